//! Moves under the chain rule. The theory of the standard game does not carry over, so every line
//! is tried, up to where no safe line is left.

use super::graph::Graph;
use super::node::Node;
use super::piece::BORDER;
use super::trail::Frame;
use super::{Search, Spent};
use crate::dots::set::{each, lowest_off};

impl Search<'_> {
    /// Tries the frame's own move, then captures, then safe lines, then the rest.
    #[inline(always)]
    pub(super) fn try_chain_rule_moves(
        &mut self,
        node: &Node,
        frame: &mut Frame,
    ) -> Result<i32, Spent> {
        let captures = captures(self.graph, node);
        if node.safe(self.graph) == 0 {
            // See `Offer::margin_under_the_chain_rule`.
            return Ok(if captures != 0 { node.boxes } else { -node.boxes });
        }
        let sets = [node.only(frame.piece), captures, node.unsafe_pieces(self.graph)];
        for (stage, pieces) in sets.into_iter().enumerate() {
            if stage == 2 && self.try_safe_lines(node, frame)?
                || self.try_lines(node, frame, pieces)?
            {
                break;
            }
        }
        Ok(frame.bound())
    }

    #[inline(always)]
    fn try_lines(&mut self, node: &Node, frame: &mut Frame, pieces: u64) -> Result<bool, Spent> {
        let (graph, aim) = (self.graph, i32::from(frame.aim));
        for piece in each(pieces & !frame.tried) {
            frame.piece = piece as u16;
            let ends = graph.pieces[piece].ends.into_iter();
            let gain = ends.filter(|&end| node.at(graph, end) == 1 << piece).count() as i32;
            let next = node.without(graph, 1 << piece, gain);
            let bound = match gain > 0 && captures(graph, &next) != 0 {
                true => gain + self.test(&next, aim - gain)?,
                false => self.test_after(gain, &next, aim)?,
            };
            if frame.reaches(bound, piece) {
                return Ok(true);
            }
        }
        Ok(false)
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
