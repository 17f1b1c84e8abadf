//! Moves under the chain rule.
//!
//! What a line offers is added to what is left over. The taker can leave the last box of a chain, so
//! it matters at which end the chain is opened. Any other line of it would give the taker both
//! choices, and is no better, except that the middle of two links prevents a double-deal.

use super::{Frame, Solver, Spent};
use crate::dots::rules::{Leftover, Offer, double_deal_cost};
use crate::dots::search::graph::{BORDER, Graph, Sacrifice, Vertex};
use crate::dots::search::root::LONG;

impl Solver<'_, '_> {
    /// Tries the safe lines, and then the sacrifices, the smaller first.
    #[inline(always)]
    pub(super) fn try_chain_rule_moves(
        &mut self,
        leftover: Leftover,
        beta: i32,
        frame: &mut Frame,
    ) -> Result<i32, Spent> {
        if frame.is_new()
            && leftover == Leftover::Nothing
            && self.looks_ahead(self.graph.safe(), beta, frame)
        {
            return Ok(frame.bound());
        }
        while let Some(edge) = self.graph.cheapest(!frame.tried) {
            let sacrifice = self.graph.sacrifice(edge);
            let undo = self.graph.open(edge);
            let outcome = self.try_openings(&sacrifice, leftover, beta, frame);
            self.graph.undo(&undo);
            if outcome? {
                break;
            }
            frame.tried |= 1 << edge;
            frame.opening = 0;
        }
        Ok(frame.bound())
    }

    /// Whether some way to make a sacrifice reaches beta. The graph is its rest.
    #[inline(always)]
    fn try_openings(
        &mut self,
        sacrifice: &Sacrifice,
        leftover: Leftover,
        beta: i32,
        frame: &mut Frame,
    ) -> Result<bool, Spent> {
        while let Some(offer) = offer(self.graph, sacrifice, leftover, frame.opening) {
            if frame.reaches(-self.test_offer(offer, 1 - beta)?, beta) {
                return Ok(true);
            }
            frame.opening += 1;
        }
        Ok(false)
    }
}

/// The offer that one of the ways to make a sacrifice gives, or None after the last way.
#[inline(always)]
fn offer(rest: &Graph, sacrifice: &Sacrifice, leftover: Leftover, opening: u16) -> Option<Offer> {
    let boxes = sacrifice.boxes + leftover.boxes();
    // A box that hangs on the strand is one more box of it.
    let (length, leftover) = match leftover {
        Leftover::Hanging(vertex) if !rest.is_left(vertex) => (boxes, Leftover::Nothing),
        _ => (sacrifice.boxes, leftover),
    };
    let last_box = |end: Vertex| match end {
        _ if sacrifice.is_loop => Leftover::Domino,
        BORDER => Leftover::BorderBox,
        _ => Leftover::Hanging(end),
    };
    let [one, other] = sacrifice.ends;
    let double_deal = if length >= 2 { double_deal_cost(sacrifice.is_loop) } else { 0 };
    let at_an_end = Offer::new(boxes, double_deal).with(leftover);
    let has_middle = sacrifice.boxes == LONG - 1 && length == sacrifice.boxes;
    // The ways are 0 for the middle of two links, and 1 and 2 for the ends.
    match opening + u16::from(!has_middle) {
        0 => Some(Offer::new(boxes, 0).with(leftover).with(last_box(one)).with(last_box(other))),
        1 if length == 0 => Some(at_an_end),
        // Between equal ends, the middle offers nothing more.
        _ if length == 0 || has_middle && one == other => None,
        1 => Some(at_an_end.with(last_box(one))),
        2 if one != other => Some(at_an_end.with(last_box(other))),
        _ => None,
    }
}
