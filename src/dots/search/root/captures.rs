//! The boxes that the mover can take in a row, and the lines that each reply to them spares.

use super::position::Position;
use crate::dots::board::{Line, Square};
use crate::dots::rules::{Leftover, Offer, Reply};

/// Which line serves a reply does not change while other boxes of the offer are taken. So all calls
/// of one turn agree on it.
pub struct Captures {
    /// It lacks the boxes that can be left hanging, which [`Self::offer_with`] adds.
    pub offer: Offer,
    /// The quiet position once they are all taken.
    pub rest: Position,
    /// The line that double-deals most cheaply.
    double_deal: Option<Line>,
    /// The last side of a border box that can be left over, or else of a domino.
    loose: Option<Line>,
    /// For each box of the rest on which one can be left hanging, the line between the two.
    hanging: [Option<u16>; Leftover::JOINTS],
}

impl Captures {
    pub fn of(position: &Position) -> Self {
        Self::beside(position, &mut position.captures())
    }

    /// Takes time for the offer alone, but every three-sided box must be beside one of `lines`.
    pub fn beside(position: &Position, lines: &mut dyn Iterator<Item = Line>) -> Self {
        let (board, mut rest, mut domino) = (position.board, position.clone(), None);
        for line in lines {
            rest.take_beside(line, |before, capture| {
                if board.boxes_beside(capture).filter(|&it| before.degree(it) == 1).count() == 2 {
                    domino = Some(capture);
                }
                true
            });
        }
        let taken = position.free().without(rest.free());
        // Each box that is taken beside a double-deal is left instead, along with one neighbour.
        let cost = |line| 2 * board.boxes_beside(line).filter(|&it| rest.degree(it) == 0).count();
        let double_deals = taken.iter().filter(|&it| position.least_degree(it) > 1);
        let double_deal = double_deals.min_by_key(|&it| cost(it));
        let domino = double_deal.filter(|&it| cost(it) == 4).or(domino);
        let border_box = taken.iter().find(|&it| board.boxes_beside(it).count() == 1);

        let boxes = position.boxes_left() - rest.boxes_left();
        let offer = Offer::new(boxes, double_deal.map_or(0, cost) as i32)
            .with(border_box.map_or(Leftover::Nothing, |_| Leftover::BorderBox))
            .with(domino.map_or(Leftover::Nothing, |_| Leftover::Domino));
        let (loose, hanging) = (border_box.or(domino), [None; Leftover::JOINTS]);
        let mut captures = Self { offer, rest, double_deal, loose, hanging };
        taken.iter().for_each(|line| captures.add_if_hanging(line));
        captures
    }

    fn add_if_hanging(&mut self, line: Line) {
        if let Some(holder) = self.holder_of(line)
            && self.holders().all(|it| it != holder)
            && let Some(slot) = self.hanging.iter_mut().find(|it| it.is_none())
        {
            *slot = Some(line as u16);
        }
    }

    /// The box of the rest beside a line that is taken.
    fn holder_of(&self, line: Line) -> Option<Square> {
        self.rest.board.boxes_beside(line).find(|&it| self.rest.degree(it) > 0)
    }

    fn holders(&self) -> impl Iterator<Item = Square> {
        self.hanging.iter().map_while(|&line| self.holder_of(line?.into()))
    }

    /// The whole offer. `number` names each box on which one can hang, given its place among those.
    pub fn offer_with(&self, number: impl Fn(u8, Square) -> Option<u8>) -> Offer {
        let joints = (0..).zip(self.holders()).filter_map(|(place, it)| number(place, it));
        joints.map(Leftover::Hanging).fold(self.offer, Offer::with)
    }

    /// The line of the offer that a reply does not capture with. A hanging box goes by its place.
    pub fn spared_by(&self, reply: Reply) -> Option<Line> {
        match reply {
            Reply::TakeAll => None,
            Reply::DoubleDeal => self.double_deal,
            Reply::Leave(Leftover::Hanging(place)) => {
                self.hanging[usize::from(place)].map(Line::from)
            }
            Reply::Leave(_) => self.loose,
        }
    }

    /// Whether a reply can still be made after a capture. A double-deal must complete no box.
    pub fn allows(&self, reply: Reply, position: &Position, capture: Line) -> bool {
        let is_exposed = |square: Square| {
            position.degree(square) == 2 && position.free_sides(square).any(|it| it == capture)
        };
        self.spared_by(reply).is_none_or(|spared| match reply {
            Reply::DoubleDeal => !position.board.boxes_beside(spared).any(is_exposed),
            _ => capture != spared,
        })
    }

    /// The order in which captures give up replies. It does not depend on where a domino is left.
    pub fn order(&self, capture: Line) -> impl Ord {
        (self.holder_of(capture).is_some(), self.loose == Some(capture))
    }
}
