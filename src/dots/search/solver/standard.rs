//! Moves under the standard rules.

use super::{Frame, MAX_EDGES, Solver, Spent};
use crate::dots::set::{has, lowest_off};

impl Solver<'_, '_> {
    /// Tries the safe lines, and then the sacrifices, the smaller first. A fixed order makes more paths
    /// meet, so the killer move goes ahead only once two others have failed.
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
            let killer = usize::from(*self.stack.killer(self.graph.node.edges)) % MAX_EDGES;
            let edge = match lowest_off(frame.tried) != 0 && has(moves, killer) {
                true => Some(killer),
                false => self.graph.cheapest(moves),
            };
            let Some(edge) = edge else { return Ok(frame.bound()) };
            if frame.reaches(-self.test_opening(edge, 1 - beta)?, beta) {
                *self.stack.killer(self.graph.node.edges) = edge as u8;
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
