//! The exact search: null-window tests over a graph of up to 64 pieces, with a table of results.
//!
//! A test asks whether a margin reaches an aim, and answers with a bound: at least the aim, and
//! the margin is at least that; below it, and the margin is at most that.

mod chain_rule;
mod gift;
mod graph;
mod node;
mod piece;
mod standard;
mod symmetry;
mod table;
mod trail;

pub use gift::Gift;
pub use graph::Graph;
pub use node::Node;
pub use piece::MAX_PIECES;
pub use table::{ENTRY, LAST_ERA, Table};
use trail::Frame;
pub use trail::Trail;

use super::budget::{Budget, Spent};
use crate::dots::game::Rules;
use crate::dots::set::each;

/// About how many nodes a proof takes. The figures are a fit to positions from games, and are
/// usually right within a factor of four.
pub fn cost(graph: &Graph, node: &Node) -> u64 {
    let (safe, others) = (node.safe(graph).count_ones(), node.unsafe_pieces(graph).count_ones());
    let sixteenths = match graph.rules {
        Rules::Standard => 12 * (safe + others),
        Rules::Chain => 32 + 20 * safe + 7 * others,
    };
    // A small board has not that many positions.
    let bits = (sixteenths / 16).min(node.pieces().count_ones().saturating_sub(2));
    (1 << bits) / graph.symmetries.count.max(1) as u64
}

pub struct Search<'a> {
    pub graph: &'a Graph,
    pub table: Table<'a>,
    pub trail: &'a mut Trail,
    pub budget: &'a mut Budget,
    /// What each node takes from the budget.
    pub toll: u64,
}

impl Search<'_> {
    /// Narrows `bounds` on a node's margin until they meet or the budget is spent, starting at
    /// `aim`.
    ///
    /// With a `best` move, that one is always tried first, so it gives way only to a move that is
    /// proven better. The node must then be none that has a closed form.
    pub fn narrow(
        &mut self,
        node: &Node,
        aim: i32,
        bounds: &mut [i32; 2],
        mut best: Option<&mut usize>,
    ) {
        while let [least, most] = *bounds
            && least < most
        {
            let aim = node.with_parity(aim.clamp(least + 1, most));
            let Ok(bound) = self.test_from(node, aim, best.as_deref_mut()) else { return };
            // Only from a damaged engine comes a bound that is beyond the others, or no tighter.
            bounds[usize::from(bound < aim)] = bound.clamp(least, most);
            if *bounds == [least, most] {
                *bounds = [least; 2];
            }
        }
    }

    /// The safe move that a search for a move was cut off in, if much work has refuted the others.
    pub fn unrefuted(&self, node: &Node) -> Option<usize> {
        let frame = self.trail.top().filter(|frame| frame.effort >= 1000)?;
        each(node.only(frame.piece) & node.safe(self.graph)).next()
    }

    /// What the table knows of a node's margin.
    pub fn known_bounds(&self, node: &Node) -> Option<[i32; 2]> {
        self.table.bounds(node.key(self.graph))
    }

    /// Tests whether the mover's margin reaches `aim`.
    #[inline(always)]
    fn test(&mut self, node: &Node, aim: i32) -> Result<i32, Spent> {
        let aim = node.with_parity(aim);
        node.trivial_bound(aim).map_or_else(|| self.test_from(node, aim, None), Ok)
    }

    /// A `best` move is tried first, and becomes the one that reaches the aim, if any does.
    #[inline(always)]
    fn test_from(&mut self, node: &Node, aim: i32, best: Option<&mut usize>) -> Result<i32, Spent> {
        match self.graph.rules {
            Rules::Standard => self.test_by(Self::try_standard_moves, node, aim, best),
            Rules::Chain => self.test_by(Self::try_chain_rule_moves, node, aim, best),
        }
    }

    /// Takes a test to its end and records it, or else leaves its frame on the trail. All else is
    /// inlined into this, so that a search 64 moves deep keeps to the stack limit.
    #[inline(never)]
    fn test_by(
        &mut self,
        try_moves: impl FnOnce(&mut Self, &Node, &mut Frame) -> Result<i32, Spent>,
        node: &Node,
        aim: i32,
        best: Option<&mut usize>,
    ) -> Result<i32, Spent> {
        let key = node.key(self.graph);
        let mut frame = match self.trail.take(node.pieces(), aim) {
            Some(frame) => frame,
            None => {
                self.budget.spend(self.toll)?;
                // The table has no moves.
                if let Some(bound) =
                    self.table.bound(key, aim).filter(|&it| best.is_none() || it < aim)
                {
                    return Ok(bound);
                }
                Frame::new(node.pieces(), aim, best.as_deref().copied())
            }
        };
        let before = self.budget.left;
        let outcome = try_moves(self, node, &mut frame);
        let effort = (before - self.budget.left).saturating_add(frame.effort.into());
        let Ok(bound) = outcome else {
            frame.effort = effort.try_into().unwrap_or(u32::MAX);
            self.trail.leave(frame);
            return Err(Spent);
        };
        self.table.record(key, aim, bound, effort);
        if let Some(best) = best.filter(|_| bound >= aim) {
            *best = usize::from(frame.piece) % MAX_PIECES;
        }
        Ok(bound)
    }

    /// Tests whether `gain`, less the margin of the other player in `next`, reaches `aim`.
    #[inline(always)]
    fn test_after(&mut self, gain: i32, next: &Node, aim: i32) -> Result<i32, Spent> {
        Ok(gain - self.test(next, gain - aim + 1)?)
    }

    /// Tries the safe lines: first by what the table knows of each, and then in earnest. Their
    /// order never changes: that makes more paths meet than any order that learns as it goes.
    #[inline(always)]
    fn try_safe_lines(&mut self, node: &Node, frame: &mut Frame) -> Result<bool, Spent> {
        let (graph, aim) = (self.graph, i32::from(frame.aim));
        let safe = node.safe(graph) & !frame.tried;
        for piece in each(safe) {
            self.table.prefetch(node.key_without(graph, piece));
        }
        for piece in each(safe) {
            if let Some(bound) = self.table.bound(node.key_without(graph, piece), 1 - aim)
                && frame.reaches(-bound, piece)
            {
                return Ok(true);
            }
        }
        for piece in each(safe & !frame.tried) {
            frame.piece = piece as u16;
            let bound = self.test_after(0, &node.without(graph, 1 << piece, 0), aim)?;
            if frame.reaches(bound, piece) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
