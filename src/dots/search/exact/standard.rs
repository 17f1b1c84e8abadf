//! Moves under the standard rules.
//!
//! Every node is quiet. Opening a chain and the other player's reply are one step, as the reply
//! can only be to take it all, or to leave the last few boxes of a long one.

use super::graph::Graph;
use super::node::Node;
use super::piece::{BORDER, Joint};
use super::{Best, Search, Spent};
use crate::dots::search::endgame::LongStrands;
use crate::dots::search::strand::cost_of_control;
use crate::dots::set::{each, lowest_off};

/// What drawing an unsafe piece offers.
struct Gift {
    pieces: u64,
    boxes: i32,
    is_loop: bool,
    /// It touches no joint, so it stays as it is whatever happens elsewhere.
    is_apart: bool,
    /// The pieces that make the very same offer.
    openings: u64,
}

impl Gift {
    fn through(graph: &Graph, node: &Node, piece: usize) -> Self {
        let (ends, links) = graph.pieces[piece].shape();
        let mut chain = Self {
            pieces: 1 << piece,
            boxes: links.into(),
            is_loop: false,
            is_apart: true,
            openings: 0,
        };
        let first = chain.extend(graph, node, ends[0]);
        if chain.is_loop {
            return Self { openings: chain.pieces, ..chain };
        }
        let second = chain.extend(graph, node, ends[1]);
        chain.is_apart = first == BORDER && second == BORDER;
        chain.openings = chain.pieces;
        // A chain that returns to its joint may take that too, and the chain behind it.
        if first == second && node.at(graph, first).count_ones() == 3 {
            chain.cross(graph, node, first).map(|next| chain.extend(graph, node, next));
        }
        chain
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

impl Search<'_> {
    /// Tries the safe lines, and then the chains from the smallest gift up.
    #[inline(always)]
    pub(super) fn try_standard_moves(&mut self, node: &Node, aim: i32) -> Result<Best, Spent> {
        let (graph, mut best) = (self.graph, Best::NONE);
        if self.try_safe_lines(node, aim, &mut best)? {
            return Ok(best);
        }

        // Sets with one piece for each chain that is still to be tried.
        let (mut pairs, mut long) = (0, 0);
        // Of long chains that lie apart the shortest is the best to open, and so of loops.
        let mut shortest = [(i32::MAX, 0); 2];
        let mut unseen = node.unsafe_pieces(graph);
        while let Some(piece) = each(unseen).next() {
            let chain = Gift::through(graph, node, piece);
            unseen &= !chain.openings;
            match chain.boxes {
                1 if best.reaches(aim, self.test_opening(node, &chain, aim)?, piece) => {
                    return Ok(best);
                }
                1 => {}
                2 => pairs |= 1 << piece,
                _ if chain.is_apart => {
                    let kept = &mut shortest[usize::from(chain.is_loop)];
                    *kept = (chain.boxes, 1 << piece).min(*kept);
                }
                _ => long |= 1 << piece,
            }
        }
        if best.bound == Best::NONE.bound && pairs | long == 0 {
            // Never so at the root, where `endgame` has been asked already and a move is needed.
            return Ok(Best { bound: long_strands(graph, node).margin(), ..best });
        }
        for set in [pairs, long | shortest[0].1 | shortest[1].1] {
            for piece in each(set) {
                let bound = self.test_opening(node, &Gift::through(graph, node, piece), aim)?;
                if best.reaches(aim, bound, piece) {
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }

    /// Tests whether opening a chain reaches `aim`.
    #[inline(always)]
    fn test_opening(&mut self, node: &Node, chain: &Gift, aim: i32) -> Result<i32, Spent> {
        let rest = || node.without(self.graph, chain.pieces, chain.boxes);
        if chain.boxes <= 2 {
            return self.test_after(-chain.boxes, &rest(), aim);
        }
        // The other player picks the better of two plans, so the aim must be reached against both.
        let left = cost_of_control(chain.is_loop);
        if aim > left - chain.boxes {
            return Ok(node.with_parity(left - chain.boxes - 1));
        }
        let (rest, gain) = (rest(), 2 * left - chain.boxes);
        let if_declined = gain + self.test(&rest, aim - gain)?;
        if if_declined < aim {
            return Ok(if_declined);
        }
        Ok(self.test_after(-chain.boxes, &rest, aim)?.min(if_declined))
    }
}

/// A node in which every chain is long and lies apart.
fn long_strands(graph: &Graph, node: &Node) -> LongStrands {
    let (mut all, mut unseen) = (LongStrands::default(), node.pieces());
    while let Some(piece) = each(unseen).next() {
        let chain = Gift::through(graph, node, piece);
        all.count(chain.boxes, chain.is_loop, 1);
        unseen &= !chain.pieces;
    }
    all
}
