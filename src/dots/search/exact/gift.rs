//! What opening a strand gives away, under the standard rules.

use super::graph::Graph;
use super::node::Node;
use super::piece::{BORDER, Joint};
use crate::dots::set::{each, lowest_off};

/// What drawing a piece offers. A safe line is a gift of nothing.
pub struct Gift {
    pub pieces: u64,
    pub boxes: i32,
    pub is_loop: bool,
    /// It touches no joint, so it stays as it is whatever happens elsewhere.
    pub is_apart: bool,
    /// The pieces that make the very same offer.
    pub openings: u64,
}

impl Gift {
    #[inline]
    pub fn through(graph: &Graph, node: &Node, piece: usize) -> Self {
        let (ends, links) = graph.pieces[piece].shape();
        let mut gift = Self {
            pieces: 1 << piece,
            boxes: links.into(),
            is_loop: false,
            is_apart: true,
            openings: 0,
        };
        let first = gift.extend(graph, node, ends[0]);
        if gift.is_loop {
            return Self { openings: gift.pieces, ..gift };
        }
        let second = gift.extend(graph, node, ends[1]);
        gift.is_apart = first == BORDER && second == BORDER;
        gift.openings = gift.pieces;
        // A chain that returns to its joint may take that too, and the chain behind it.
        if first == second && node.at(graph, first).count_ones() == 3 {
            gift.cross(graph, node, first).map(|next| gift.extend(graph, node, next));
        }
        gift
    }

    /// Follows the chain through joints with two pieces, and returns where it stops.
    #[inline(always)]
    fn extend(&mut self, graph: &Graph, node: &Node, mut joint: Joint) -> Joint {
        while joint != BORDER && lowest_off(lowest_off(node.at(graph, joint))) == 0 {
            let Some(next) = self.cross(graph, node, joint) else {
                self.is_loop = true;
                break;
            };
            joint = next;
        }
        joint
    }

    /// Takes a joint and its one other piece, and returns that piece's far end.
    #[inline(always)]
    fn cross(&mut self, graph: &Graph, node: &Node, joint: Joint) -> Option<Joint> {
        self.boxes += 1;
        let piece = each(node.at(graph, joint) & !self.pieces).next()?;
        let ([a, b], links) = graph.pieces[piece].shape();
        self.pieces |= 1 << piece;
        self.boxes += i32::from(links);
        Some(a ^ b ^ joint)
    }
}
