//! The boxes that the mover can take in a row, and the turns that answer such an offer.

use bytemuck::{Pod, Zeroable};

use super::position::Position;
use crate::dots::board::{Line, Square};
use crate::dots::rules::{Offer, Standing};

pub struct Captures {
    /// It lacks the boxes that can be left hanging, as only a graph has numbers for joints.
    pub offer: Offer,
    /// The quiet position once they are all taken.
    pub rest: Position,
    /// The line that double-deals most cheaply.
    pub double_deal: Option<Line>,
    /// The last side of a border box that can be left standing, or else of a domino.
    pub loose: Option<Line>,
}

impl Captures {
    pub fn of(position: &Position) -> Self {
        Self::beside(position, &mut position.captures())
    }

    /// Takes time for the offer alone, but every three-sided box must be beside one of `lines`.
    pub fn beside(position: &Position, lines: &mut dyn Iterator<Item = Line>) -> Self {
        let (board, mut rest) = (position.board, position.clone());
        let (mut border_box, mut domino) = (None, None);
        for line in lines {
            rest.take_beside(line, |before, last| {
                match board.boxes_beside(last).map(|it| before.degree(it)).sum() {
                    1 => border_box = Some(last),
                    2 => domino = Some(last),
                    _ => {}
                }
                true
            });
        }
        // Each box that is taken beside such a line can be left, along with one neighbour.
        let cost = |line| 2 * board.boxes_beside(line).filter(|&it| rest.degree(it) == 0).count();
        let taken = position.free().without(rest.free());
        let double_deal =
            taken.iter().filter(|&it| position.least_degree(it) > 1).min_by_key(|&it| cost(it));
        let boxes = position.boxes_left() - rest.boxes_left();
        let offer = Offer::new(boxes, double_deal.map_or(0, cost) as i32)
            .with(border_box.map_or(Standing::Nothing, |_| Standing::BorderBox))
            .with(domino.map_or(Standing::Nothing, |_| Standing::Domino));
        Self { offer, rest, double_deal, loose: border_box.or(domino) }
    }

    /// The lines by which a box can be left hanging on the rest.
    pub fn hanging<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = Line> + 'a {
        position.free().iter().filter(|&line| self.is_hanging(line))
    }

    /// Whether a line that is free before the captures ties one of their boxes to the rest.
    pub fn is_hanging(&self, line: Line) -> bool {
        let is_left = |square: Square| self.rest.degree(square) > 0;
        !self.rest.is_free(line) && self.rest.board.boxes_beside(line).any(is_left)
    }
}

/// A whole turn: the mover takes all that can be taken with one line spared, and draws a last line.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Turn {
    /// Each is a line plus one, or 0 for none.
    spared: u16,
    last: u16,
}

impl Turn {
    pub fn new(spared: Option<Line>, last: Option<Line>) -> Self {
        let [spared, last] = [spared, last].map(|it| it.map_or(0, |line| line as u16 + 1));
        Self { spared, last }
    }

    pub fn double_deal(line: Line) -> Self {
        Self::new(Some(line), Some(line))
    }

    pub fn last(self) -> Option<Line> {
        Line::from(self.last).checked_sub(1)
    }

    /// Every box that it leaves three-sided is beside one of these.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        [self.spared, self.last].into_iter().filter_map(|it| Line::from(it).checked_sub(1))
    }

    /// Whether a capture belongs to this turn. A double-deal must still complete no box after it.
    pub fn takes(self, position: &Position, capture: Line) -> bool {
        let Some(spared) = Line::from(self.spared).checked_sub(1) else { return true };
        let is_exposed = |square: Square| {
            position.degree(square) == 2 && position.free_sides(square).any(|it| it == capture)
        };
        match self.spared == self.last {
            true => !position.board.boxes_beside(spared).any(is_exposed),
            false => capture != spared,
        }
    }

    /// The position that the other player is left with.
    pub fn played_in(self, position: &Position, rest: &Position) -> Position {
        let mut next = position.clone();
        for line in position.free().without(rest.free()).iter() {
            next.take_beside(line, |before, capture| self.takes(before, capture));
        }
        if let Some(line) = self.last() {
            let completed = next.draw(line);
            debug_assert_eq!(completed, 0);
        }
        next
    }
}
