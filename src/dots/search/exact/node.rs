//! A position within the search.

use super::graph::Graph;
use super::piece::Joint;
use super::symmetry::Images;
use crate::dots::search::position::Position;
use crate::dots::set::{each, lowest_off};

#[derive(Clone, Copy)]
pub struct Node {
    /// The pieces that are left.
    images: Images,
    /// Pieces that are not safe: they have links, or are tied to a joint with two pieces or one.
    tight: u64,
    /// How many boxes are left.
    pub boxes: i32,
}

impl Node {
    /// The graph's position or a later one. Under the standard rules it must be quiet.
    pub fn of(graph: &Graph, position: &Position) -> Self {
        Self::with(graph, graph.pieces_in(position), position.boxes_left())
    }

    /// The graph's own position.
    pub fn whole(graph: &Graph) -> Self {
        Self::with(graph, graph.all(), graph.boxes)
    }

    fn with(graph: &Graph, pieces: u64, boxes: i32) -> Self {
        let mut node = Self { images: [0; 8], tight: 0, boxes };
        for piece in each(pieces) {
            node.toggle(graph, piece);
            node.tight |= u64::from(graph.pieces[piece].links > 0) << piece;
        }
        for piece in each(node.pieces()) {
            node.tight |= tightened(graph, node.pieces(), piece);
        }
        node
    }

    pub fn pieces(&self) -> u64 {
        self.images[0]
    }

    /// The pieces that are left at a joint.
    pub fn at(&self, graph: &Graph, joint: Joint) -> u64 {
        self.pieces() & graph.ties[usize::from(joint)]
    }

    /// The pieces that are worth trying: of twins, only the first.
    fn distinct(&self, graph: &Graph) -> u64 {
        self.pieces() & !(self.pieces() << 1 & graph.twins)
    }

    pub fn safe(&self, graph: &Graph) -> u64 {
        self.distinct(graph) & !self.tight
    }

    pub fn unsafe_pieces(&self, graph: &Graph) -> u64 {
        self.distinct(graph) & self.tight
    }

    /// The node after `pieces` are drawn and `boxes` are taken.
    #[inline(always)]
    pub fn without(&self, graph: &Graph, pieces: u64, boxes: i32) -> Self {
        let mut next = Self { boxes: self.boxes - boxes, ..*self };
        let left = self.pieces() ^ pieces;
        for piece in each(pieces) {
            next.toggle(graph, piece);
            next.tight |= tightened(graph, left, piece);
        }
        next
    }

    #[inline(always)]
    fn toggle(&mut self, graph: &Graph, piece: usize) {
        for (image, bit) in self.images.iter_mut().zip(graph.symmetries.images[piece]) {
            *image ^= bit;
        }
    }

    /// The set of just this piece, if it is one that is left.
    pub fn only(&self, piece: u16) -> u64 {
        1u64.unbounded_shl(piece.into()) & self.pieces()
    }

    /// The same for all symmetric nodes, and for no others.
    #[inline(always)]
    pub fn key(&self, graph: &Graph) -> u64 {
        self.key_with(graph, &[0; 8])
    }

    #[inline(always)]
    pub fn key_without(&self, graph: &Graph, piece: usize) -> u64 {
        self.key_with(graph, &graph.symmetries.images[piece])
    }

    #[inline(always)]
    fn key_with(&self, graph: &Graph, change: &Images) -> u64 {
        let images = self.images.iter().zip(change).take(graph.symmetries.count);
        images.fold(u64::MAX, |least, (image, change)| least.min(image ^ change))
    }

    /// Rounds an aim up to a margin that can occur: one as odd or even as the boxes left.
    pub fn with_parity(&self, aim: i32) -> i32 {
        aim + ((aim ^ self.boxes) & 1)
    }

    /// The answer to a test that even all the boxes left could not swing.
    pub fn trivial_bound(&self, aim: i32) -> Option<i32> {
        if aim > self.boxes {
            Some(self.boxes)
        } else {
            (aim <= -self.boxes).then_some(-self.boxes)
        }
    }
}

/// The pieces that are `left` at those ends of `piece` which have no more than two.
#[inline(always)]
fn tightened(graph: &Graph, left: u64, piece: usize) -> u64 {
    let tied = graph.pieces[piece].ends.map(|end| left & graph.ties[usize::from(end)]);
    tied.into_iter()
        .fold(0, |all, tied| all | if lowest_off(lowest_off(tied)) == 0 { tied } else { 0 })
}
