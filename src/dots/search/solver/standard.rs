//! Moves under the standard rules.

use super::{Frame, Solver, Spent};

impl Solver<'_, '_> {
    /// Tries the safe lines, and then the sacrifices, the smaller first. The order never changes:
    /// that makes more paths meet than an order that learns as it goes.
    #[inline(always)]
    pub(super) fn try_standard_moves(
        &mut self,
        beta: i32,
        frame: &mut Frame,
    ) -> Result<i32, Spent> {
        let quiet = self.graph.safe() | self.graph.useful_short_chains();
        if frame.is_new() && self.looks_ahead(quiet, beta, frame) {
            return Ok(frame.bound());
        }
        loop {
            let moves = match quiet & !frame.tried {
                0 => self.graph.useful_long_strands() & !frame.tried,
                moves => moves,
            };
            let Some(edge) = self.graph.cheapest(moves) else { return Ok(frame.bound()) };
            if frame.reaches(-self.test_opening(edge, 1 - beta)?, beta) {
                return Ok(frame.bound());
            }
            frame.tried |= 1 << edge;
        }
    }

    /// Tests the margin of the player for whom an edge is opened.
    #[inline(always)]
    fn test_opening(&mut self, edge: usize, beta: i32) -> Result<i32, Spent> {
        let offer = self.graph.sacrifice(edge).hard_hearted();
        if let Some(floor) = self.floor(offer, self.graph.node.boxes - offer.boxes, beta) {
            return Ok(floor);
        }
        let undo = self.graph.open(edge);
        let outcome = self.test_offer(offer, beta);
        self.graph.undo(&undo);
        outcome
    }
}
