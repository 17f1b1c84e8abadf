//! Moves under the standard rules.

use super::{Frame, Solver, Spent};
use crate::dots::rules::Leftover;
use crate::dots::search::graph::{Node, Sacrifice};
use crate::dots::set::each;

impl Solver<'_, '_> {
    /// Tries the safe lines, and then the sacrifices. The order never changes: that makes more
    /// paths meet than an order that learns as it goes.
    #[inline(always)]
    pub(super) fn try_standard_moves(
        &mut self,
        node: &Node,
        beta: i32,
        frame: &mut Frame,
    ) -> Result<i32, Spent> {
        let graph = self.graph;
        if let Some(all) = node.long_strands(graph) {
            return Ok(all.margin());
        }
        if frame.is_new() && self.looks_ahead(node, beta, frame) {
            return Ok(frame.bound());
        }
        for edge in each(node.safe(graph) & !frame.tried) {
            let next = node.without(graph, 1 << edge, 0);
            if frame.reaches(-self.test_drawing(&next, Leftover::Nothing, 1 - beta)?, beta) {
                return Ok(frame.bound());
            }
            frame.tried |= 1 << edge;
        }
        for sacrifice in node.useful_sacrifices(graph) {
            if frame.tried & sacrifice.strand != 0 {
                continue;
            }
            let (offer, Sacrifice { edges, boxes, .. }) = (sacrifice.hard_hearted(), sacrifice);
            let bound = match self.floor(offer, node.boxes - boxes, 1 - beta) {
                Some(floor) => floor,
                None => self.test_offer(&node.without(graph, edges, boxes), offer, 1 - beta)?,
            };
            if frame.reaches(-bound, beta) {
                break;
            }
            frame.tried |= sacrifice.strand;
        }
        Ok(frame.bound())
    }
}
