//! Each box's sides, and the chain or loop that it is in.

use super::GameRef;
use crate::dots::board::{Line, Square};

/// The sides that are drawn, the number of its chain or loop, that one's length, and 1 for a loop.
pub type Facts = [u32; 4];

impl GameRef<'_> {
    /// Fills in `facts`, which is zeros for each box. Here a chain that has been opened still
    /// counts, with its three-sided boxes.
    pub fn describe_boxes(&self, facts: &mut [Facts]) {
        let mut chains = 0;
        for square in self.board().boxes() {
            facts[square.index][0] = self.sides_drawn(square) as u32;
            if facts[square.index][1] == 0 && self.is_in_a_chain(square) {
                chains += 1;
                let mut length = 0;
                let is_loop = self.follow(square, |_| length += 1);
                self.follow(square, |link| {
                    facts[link.index][1..].copy_from_slice(&[chains, length, is_loop.into()])
                });
            }
        }
    }

    fn is_in_a_chain(&self, square: Square) -> bool {
        matches!(self.sides_drawn(square), 2 | 3)
    }

    /// Visits each box of a chain or loop once, and returns whether it is a loop.
    fn follow(&self, start: Square, mut visit: impl FnMut(Square)) -> bool {
        let board = self.board();
        let free_sides =
            |square: Square| board.sides(square.top).into_iter().filter(|&it| self.is_free(it));
        visit(start);
        for first in free_sides(start) {
            let (mut here, mut exit): (Square, Option<Line>) = (start, Some(first));
            while let Some(side) = exit
                && let Some(next) = board.across(here, side).filter(|&it| self.is_in_a_chain(it))
            {
                if next == start {
                    return true;
                }
                visit(next);
                (here, exit) = (next, free_sides(next).find(|&it| it != side));
            }
        }
        false
    }
}
