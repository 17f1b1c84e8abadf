//! The boxes that the mover can take in a row.

use super::position::Position;
use crate::dots::board::Line;

pub struct Offer {
    pub boxes: i32,
    /// The cheapest way to leave some of them, if there is one.
    pub decline: Option<Decline>,
    /// The quiet position once they are all taken.
    pub rest: Position,
}

/// A line that completes nothing and leaves `boxes` for the other player: the last two of a chain,
/// or the last four of a loop.
#[derive(Clone, Copy)]
pub struct Decline {
    pub line: Line,
    pub boxes: i32,
}

impl Offer {
    pub fn of(position: &Position) -> Self {
        Self::beside(position, position.captures())
    }

    /// Takes time for the offer alone, but every three-sided box must be beside one of `lines`.
    pub fn beside(position: &Position, lines: impl Iterator<Item = Line>) -> Self {
        let mut rest = position.clone();
        lines.for_each(|line| rest.take_beside(line));
        // Each box that is taken beside such a line can be left, along with one neighbour.
        let decline = |line| {
            let beside = position.board.boxes_beside(line);
            Decline { line, boxes: 2 * beside.filter(|&it| rest.degree(it) == 0).count() as i32 }
        };
        let taken = position.free().without(rest.free());
        let lines = taken.iter().filter(|&line| position.least_degree(line) > 1);
        let decline = lines.map(decline).min_by_key(|decline| decline.boxes);
        Self { boxes: position.boxes_left() - rest.boxes_left(), decline, rest }
    }

    /// The mover's margin under the standard rules, given that of whoever moves in the rest.
    pub fn margin(&self, rest: i32) -> i32 {
        self.decline.map_or(self.boxes + rest, |it| better_plan(self.boxes, it.boxes, rest))
    }

    /// As [`Self::margin`], for a rest that is only known to lie within bounds.
    pub fn bounds(&self, [least, most]: [i32; 2]) -> [i32; 2] {
        let worst = self.decline.map_or(least, |it| (-it.boxes).max(least).min(most));
        [self.margin(worst), self.margin(least).max(self.margin(most))]
    }

    /// The mover's margin under the chain rule, if the rest has no safe line. A player who takes
    /// all that is offered then passes the turn, so the other must make a new offer, and so on to
    /// the end: one player gets every box.
    pub fn margin_under_the_chain_rule(&self) -> i32 {
        let all = self.boxes + self.rest.boxes_left();
        if self.boxes > 0 { all } else { -all }
    }
}

/// The margin of a player who is offered `boxes` and may leave `left` of them: the greater of
/// `boxes + rest` and `boxes - 2 * left - rest`.
pub fn better_plan(boxes: i32, left: i32, rest: i32) -> i32 {
    boxes - left + (rest + left).abs()
}
