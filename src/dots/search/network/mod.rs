//! The stage that judges boxes, with a small value network. It is for the standard rules.
//!
//! ```text
//! alpha_beta   the search over its values
//! layers       its weights, and its value of a position
//! features     what it sees
//! ```

mod alpha_beta;
pub mod features;
pub mod layers;

pub use alpha_beta::AlphaBeta;
use alpha_beta::{NO_EDGE, WIN};
use bytemuck::{Pod, Zeroable};
use layers::{LEADS, LEAST_LEAD, Weights};

use super::bounds::rounded_up;
use super::budget::Spent;
use super::findings::Findings;
use super::graph::{Graph, Node};
use super::root::Turn;
use super::turns::Turns;
use crate::dots::rules::Reply;

/// The boxes of the largest board that it was trained on.
pub const MOST_BOXES: usize = 36;

/// The moves that are searched at the root.
const BREADTH: usize = 16;

/// With four moves at each step, more than this takes far too long. It also bounds the stack.
const MOST_DEPTH: u32 = 16;

/// A greater lead is played as this, which leaves the network room to tell what a sacrifice costs.
const MOST_LEAD: i32 = 8;

/// How far iterative deepening has come. All zeros is its start.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Deepening {
    /// The root's moves, the best so far first.
    edges: [u8; BREADTH],
    /// The moves that are looked ahead, or 0 before the root's are ranked.
    depth: u32,
    /// The moves that are done at this depth, and the value of the best.
    done: u16,
    value: i16,
}

impl Deepening {
    /// Looks ever deeper, and suggests each new best move.
    pub fn advance(
        &mut self,
        turns: &Turns,
        findings: &mut Findings,
        search: &mut AlphaBeta,
    ) -> Result<(), Spent> {
        let &Turns { root, graph, node } = turns;
        let lead = (root.captures.offer.boxes - root.to_draw()).clamp(-MOST_LEAD, MOST_LEAD);
        if self.depth == 0 {
            (self.edges, self.depth) = (search.rank(&node, node.useful_moves(graph), lead)?, 1);
            self.suggest(turns, findings);
        }
        while self.depth < MOST_DEPTH && self.edges[1] != NO_EDGE {
            let at = usize::from(self.done);
            let Some(&edge) = self.edges.get(at).filter(|&&edge| edge != NO_EDGE) else {
                if i32::from(self.value).abs() == WIN {
                    break;
                }
                (self.depth, self.done) = (self.depth + 1, 0);
                continue;
            };
            let alpha = if at == 0 { -WIN } else { self.value.into() };
            let value = search.after(&node, edge, lead, self.depth, [alpha, WIN])?;
            if at == 0 || value > alpha {
                self.edges[..=at].rotate_right(1);
                self.value = value as i16;
                self.suggest(turns, findings);
            }
            self.done += 1;
        }
        Ok(())
    }

    fn suggest(&self, turns: &Turns, findings: &mut Findings) {
        let edge = |rank: usize| Some(self.edges[rank]).filter(|&it| it != NO_EDGE);
        let line = |rank| edge(rank).map(|edge| turns.strand_of(edge.into()).line);
        let Some(best) = line(0) else { return };
        findings.suggest(
            turns.root,
            turns.root.taking_all(margin(turns.graph, &turns.node), Some(best)),
        );
        findings.runners_up = core::array::from_fn(|at| Turn::new(Reply::TakeAll, line(at + 1)));
    }
}

/// About the greatest deficit that the mover is likely to make up.
fn margin(graph: &Graph, node: &Node) -> i32 {
    let wins = Weights::trained().evaluate(graph, node).iter().filter(|&&logit| logit > 0).count();
    rounded_up(wins as i32 - LEADS as i32 - LEAST_LEAD, node.boxes)
}
