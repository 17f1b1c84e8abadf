//! What opening an edge offers, and which edges are worth opening.

use super::{BORDER, Graph, Vertex, slot};
use crate::dots::rules::{Offer, double_deal_cost};
use crate::dots::search::root::LONG;
use crate::dots::search::root::endgame::LongStrands;
use crate::dots::set::{each, first_of, has};

/// An edge, and whatever falls with it. A safe line is a sacrifice of nothing.
#[derive(Clone, Copy)]
pub struct Sacrifice {
    pub boxes: i32,
    /// The joints, or the border, where the captures stop. A loop has the border twice.
    pub ends: [Vertex; 2],
    pub is_loop: bool,
}

impl Sacrifice {
    /// The least that it can offer: two links are opened in the middle, and cannot be double-dealt.
    #[inline(always)]
    pub fn hard_hearted(&self) -> Offer {
        Offer::new(self.boxes, if self.boxes >= LONG { double_deal_cost(self.is_loop) } else { 0 })
    }
}

impl Graph {
    #[inline(always)]
    pub fn sacrifice(&self, edge: usize) -> Sacrifice {
        let it = self.edge(edge);
        let (boxes, joint) = (i32::from(it.links), it.ends[0]);
        // A knot may take its joint too, and the strand behind that.
        if has(self.node.knots, edge) && has(self.node.threes, slot(joint)) {
            let stalk = self.edge((self.at(joint) ^ 1 << edge).trailing_zeros() as usize);
            let boxes = boxes + 1 + i32::from(stalk.links);
            return Sacrifice { boxes, ends: [stalk.far_from(joint); 2], is_loop: false };
        }
        Sacrifice { boxes, ends: it.ends.map(|end| end.min(BORDER)), is_loop: it.is_loop() }
    }

    /// The first of the edges `among` some that offer the least.
    #[inline(always)]
    pub fn cheapest(&self, among: u64) -> Option<usize> {
        let short = [self.safe(), self.node.of_length(1), self.node.of_length(2)];
        let first = short.into_iter().find_map(|set| each(set & among).next());
        first.or_else(|| each(self.node.long() & among).min_by_key(|&it| self.sacrifice(it).boxes))
    }

    /// The short chains whose opening can be best under the standard rules. Of those that lie apart
    /// only the shortest can be.
    #[inline(always)]
    pub fn useful_short_chains(&self) -> u64 {
        let (node, live) = (&self.node, self.unpaired());
        let [ones, twos] = [1, 2].map(|links| node.of_length(links) & live);
        (ones | twos) & !node.apart | first_of([ones, twos].map(|it| it & node.apart))
    }

    /// The same for the long strands. Of the chains that lie apart only the shortest can be, and so
    /// it is of the loops.
    #[inline(always)]
    pub fn useful_long_strands(&self) -> u64 {
        let mut shortest = [(u16::MAX, 0); 2];
        for edge in each(self.node.long() & self.node.apart) {
            let (it, bit) = (self.edge(edge), 1 << edge);
            let kept = &mut shortest[usize::from(it.is_loop())];
            *kept = if it.links < kept.0 { (it.links, bit) } else { *kept };
        }
        self.node.long() & !self.node.apart | shortest[0].1 | shortest[1].1
    }

    /// All moves that can be best under the standard rules. If only pairs are left, one is opened.
    #[inline(never)]
    pub fn useful_moves(&self) -> u64 {
        let useful = self.safe() | self.useful_short_chains() | self.useful_long_strands();
        let of_a_pair = first_of([1, 2].map(|links| self.node.of_length(links)));
        if useful == 0 { of_a_pair } else { useful }
    }

    /// Its strands, if all that matter are long and lie apart.
    #[inline(always)]
    pub fn long_strands(&self) -> Option<LongStrands> {
        (self.node.joints == 0 && self.unpaired() == self.node.long()).then(|| {
            let mut all = LongStrands::default();
            let strands = each(self.node.long()).map(|edge| self.edge(edge));
            strands.for_each(|it| all.count(it.links.into(), it.is_loop(), 1));
            all
        })
    }
}
