//! Moves under the standard rules.
//!
//! Every node is quiet. Opening a chain and the other player's reply are one step, as the reply
//! can only be to take it all, or to leave the last few boxes of a long one.

use super::gift::Gift;
use super::graph::Graph;
use super::node::Node;
use super::trail::Frame;
use super::{Search, Spent};
use crate::dots::search::endgame::LongStrands;
use crate::dots::search::strand::{LONG, cost_of_control};
use crate::dots::set::each;

impl Search<'_> {
    /// Tries the frame's own move, then the safe lines, then the gifts, the smaller first.
    #[inline(always)]
    pub(super) fn try_standard_moves(
        &mut self,
        node: &Node,
        frame: &mut Frame,
    ) -> Result<i32, Spent> {
        if let Some(piece) = each(node.only(frame.piece)).next()
            && self.try_gift(node, frame, piece, &Gift::through(self.graph, node, piece))?
        {
            return Ok(frame.bound());
        }
        if self.try_safe_lines(node, frame)? {
            return Ok(frame.bound());
        }

        // Sets with one piece for each gift that is still to be tried: of two boxes, and of more.
        let (mut pairs, mut long, mut is_all_apart) = (0, 0, node.safe(self.graph) == 0);
        // Of the short chains that lie apart the shortest is the best to open. So it is of the long
        // ones, and of the loops.
        let mut shortest = [(i32::MAX, 0); 3];
        let mut unseen = node.unsafe_pieces(self.graph);
        while let Some(piece) = each(unseen).next() {
            let gift = Gift::through(self.graph, node, piece);
            unseen &= !gift.openings;
            is_all_apart &= gift.is_apart;
            match gift.boxes {
                boxes if gift.is_apart => {
                    let kept =
                        &mut shortest[usize::from(boxes >= LONG) + usize::from(gift.is_loop)];
                    *kept = (boxes, 1 << piece).min(*kept);
                }
                1 if self.try_gift(node, frame, piece, &gift)? => return Ok(frame.bound()),
                1 => {}
                2 => pairs |= 1 << piece,
                _ => long |= 1 << piece,
            }
        }
        let [short_apart, chain_apart, loop_apart] = shortest.map(|it| it.1);
        if is_all_apart && short_apart == 0 {
            return Ok(long_strands(self.graph, node).margin());
        }
        for pieces in [pairs, short_apart, long | chain_apart | loop_apart] {
            for piece in each(pieces) {
                if self.try_gift(node, frame, piece, &Gift::through(self.graph, node, piece))? {
                    return Ok(frame.bound());
                }
            }
        }
        Ok(frame.bound())
    }

    #[inline(always)]
    fn try_gift(
        &mut self,
        node: &Node,
        frame: &mut Frame,
        piece: usize,
        gift: &Gift,
    ) -> Result<bool, Spent> {
        if frame.tried & gift.openings != 0 {
            return Ok(false);
        }
        frame.piece = piece as u16;
        let bound = self.test_opening(node, gift, frame)?;
        Ok(frame.reaches(bound, piece))
    }

    /// Tests whether making a gift reaches the frame's aim.
    #[inline(always)]
    fn test_opening(&mut self, node: &Node, gift: &Gift, frame: &mut Frame) -> Result<i32, Spent> {
        let (aim, graph) = (i32::from(frame.aim), self.graph);
        let rest = || node.without(graph, gift.pieces, gift.boxes);
        if gift.boxes < LONG {
            return self.test_after(-gift.boxes, &rest(), aim);
        }
        // The other player picks the better of two plans, so the aim must be reached against both.
        let left = cost_of_control(gift.is_loop);
        if aim > left - gift.boxes {
            return Ok(node.with_parity(left - gift.boxes - 1));
        }
        let (rest, gain) = (rest(), 2 * left - gift.boxes);
        if frame.declined == Frame::UNKNOWN {
            frame.declined = (gain + self.test(&rest, aim - gain)?) as i16;
        }
        let if_declined = i32::from(frame.declined);
        if if_declined < aim {
            return Ok(if_declined);
        }
        Ok(self.test_after(-gift.boxes, &rest, aim)?.min(if_declined))
    }
}

/// A node in which every chain is long and lies apart.
fn long_strands(graph: &Graph, node: &Node) -> LongStrands {
    let (mut all, mut unseen) = (LongStrands::default(), node.pieces());
    while let Some(piece) = each(unseen).next() {
        let gift = Gift::through(graph, node, piece);
        all.count(gift.boxes, gift.is_loop, 1);
        unseen &= !gift.pieces;
    }
    all
}
