//! What a line does, in the terms of the game's books. It takes no search, and no rule matters.

use super::position::Position;
use crate::dots::board::Line;
use crate::dots::set::has;

#[derive(Clone, Copy)]
pub enum Kind {
    Safe,
    Capture,
    DoubleDeal,
    /// It leaves a box that could be taken, and is no double-deal.
    Decline,
    /// It offers boxes that cannot be double-dealt.
    Sacrifice,
    /// It offers boxes that can.
    Loony,
}

impl Kind {
    /// Of a free line. `can_capture` is whether any box of the position is three-sided.
    pub fn of(position: &Position, line: Line, can_capture: bool) -> Self {
        // The degrees of the boxes behind the links that the line offers, as a set. The border's is 0.
        let mut behind = 0;
        for first in position.board.boxes_beside(line) {
            if let Some((link, exit)) = position.links(line, first).next() {
                behind |=
                    1 << position.board.across(link, exit).map_or(0, |it| position.degree(it));
            }
        }
        match (can_capture, position.least_degree(line)) {
            (_, 1) => Self::Capture,
            (true, 2) if behind == 1 << 1 => Self::DoubleDeal,
            (true, _) => Self::Decline,
            (false, 2) if has(behind, 2) => Self::Loony,
            (false, 2) => Self::Sacrifice,
            (false, _) => Self::Safe,
        }
    }
}
