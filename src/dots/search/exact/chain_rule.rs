//! Moves under the chain rule. The theory of the standard game does not carry over, so every line
//! is tried, up to where no safe line is left.

use super::graph::Graph;
use super::node::Node;
use super::piece::BORDER;
use super::{Best, Search, Spent};
use crate::dots::set::{each, lowest_off};

impl Search<'_> {
    /// Tries captures, then safe lines, then the rest.
    pub(super) fn try_chain_rule_moves(&mut self, node: &Node, aim: i32) -> Result<Best, Spent> {
        let (graph, mut best) = (self.graph, Best::NONE);
        let captures = captures(graph, node);
        if node.safe(graph) == 0 {
            // See `Offer::margin_under_the_chain_rule`.
            let bound = if captures != 0 { node.boxes } else { -node.boxes };
            return Ok(Best { bound, piece: each(captures).next().unwrap_or(0) });
        }
        for piece in each(captures) {
            let ends = graph.pieces[piece].ends;
            let gain =
                ends.into_iter().filter(|&end| node.at(graph, end) == 1 << piece).count() as i32;
            let next = node.without(graph, 1 << piece, gain);
            let bound = match self::captures(graph, &next) {
                0 => self.test_after(gain, &next, aim)?,
                _ => gain + self.test(&next, aim - gain)?,
            };
            if best.reaches(aim, bound, piece) {
                return Ok(best);
            }
        }
        if self.try_safe_lines(node, aim, &mut best)? {
            return Ok(best);
        }
        for piece in each(node.unsafe_pieces(graph) & !captures) {
            let bound = self.test_after(0, &node.without(graph, 1 << piece, 0), aim)?;
            if best.reaches(aim, bound, piece) {
                break;
            }
        }
        Ok(best)
    }
}

/// The pieces that are the last of a joint.
fn captures(graph: &Graph, node: &Node) -> u64 {
    let is_last = |end| end != BORDER && lowest_off(node.at(graph, end)) == 0;
    let pieces = each(node.unsafe_pieces(graph));
    pieces
        .filter(|&piece| graph.pieces[piece].ends.into_iter().any(is_last))
        .map(|piece| 1 << piece)
        .sum()
}
