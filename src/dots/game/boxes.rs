//! Each box's sides, and the chain or loop that it is in.

use super::GameRef;
use crate::dots::board::Square;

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
        visit(start);
        for side in board.sides(start.top).into_iter().filter(|&it| self.is_free(it)) {
            let Some(first) = board.across(start, side) else { continue };
            let mut end = Some(first);
            for (link, exit) in board.links(side, first, |line| self.is_free(line)) {
                if link == start {
                    return true;
                }
                visit(link);
                end = board.across(link, exit);
            }
            end.into_iter().filter(|&it| self.is_in_a_chain(it)).for_each(&mut visit);
        }
        false
    }
}
