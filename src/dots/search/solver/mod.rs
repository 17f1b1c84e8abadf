//! The exact search: null-window negamax over a graph, by whole turns.
//!
//! A test asks whether a margin reaches beta, and answers with a bound: at least beta, and the
//! margin is at least that; below it, and the margin is at most that. Two kinds of test call each
//! other. In `test_offer` the mover replies to an offer. In `test_drawing` the mover must draw a
//! line, and `negamax` tries each.
//!
//! ```text
//! proof                  the stage: MTD(f) over the root's turns
//! standard, chain_rule   the lines that are worth trying, and their order
//! resume                 where a test was cut off
//! ```

mod chain_rule;
pub mod proof;
mod resume;
mod standard;

use bytemuck::{Pod, Zeroable};
pub use proof::{Proof, cost};
use resume::Frame;
pub use resume::ResumeStack;

use super::bounds::rounded_up;
use super::budget::{Budget, Spent};
use super::graph::{Graph, Node, isomorphic_hash};
use super::root::endgame::all_lost;
use super::tt::{Key, Table};
use crate::dots::rules::{Leftover, Offer, Reply, Rules, Sequel};
use crate::dots::set::each;

/// What the table keeps of a node: the bounds that its tests have found.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Known {
    least: i16,
    most: i16,
}

pub struct Solver<'a, 't> {
    pub rules: Rules,
    pub graph: &'a Graph,
    pub table: &'a mut Table<'t>,
    pub stack: &'a mut ResumeStack,
    pub budget: &'a mut Budget,
}

impl Solver<'_, '_> {
    /// Tests the margin of a player who is made an offer, with `rest` beyond it.
    #[inline(always)]
    pub fn test_offer(&mut self, rest: &Node, offer: Offer, beta: i32) -> Result<i32, Spent> {
        if self.rules.replies(offer).eq([Reply::TakeAll])
            && let (taken, Sequel::MoverDraws(leftover)) = self.rules.play(offer, Reply::TakeAll)
        {
            return Ok(taken + self.test_drawing(rest, leftover, beta - taken)?);
        }
        self.floor(offer, rest.boxes, beta).map_or_else(|| self.try_replies(rest, offer, beta), Ok)
    }

    /// A bound that reaches beta whatever the rest is, if the offer gives one.
    #[inline(always)]
    fn floor(&self, offer: Offer, rest: i32, beta: i32) -> Option<i32> {
        let floor = rounded_up(self.rules.floor(offer)?, offer.boxes + rest);
        (floor >= beta).then_some(floor)
    }

    #[inline(never)]
    fn try_replies(&mut self, rest: &Node, offer: Offer, beta: i32) -> Result<i32, Spent> {
        let mut frame = self.stack.resume().unwrap_or(Frame::NEW);
        for reply in self.rules.replies(offer).skip(frame.tried as usize) {
            let bound = match self.rules.play(offer, reply) {
                (taken, Sequel::MoverDraws(leftover)) => {
                    self.test_drawing(rest, leftover, beta - taken).map(|bound| taken + bound)
                }
                (taken, Sequel::OtherFaces(next)) => {
                    self.test_offer(rest, next, 1 + taken - beta).map(|bound| taken - bound)
                }
            };
            if frame.reaches(bound.inspect_err(|_| self.stack.suspend(frame))?, beta) {
                break;
            }
            frame.tried += 1;
        }
        Ok(frame.bound())
    }

    /// Tests the margin of a player who must draw a line of `node`. What is left over counts.
    #[inline(always)]
    fn test_drawing(&mut self, node: &Node, leftover: Leftover, beta: i32) -> Result<i32, Spent> {
        let boxes = node.boxes + leftover.boxes();
        let beta = rounded_up(beta, boxes);
        match beta {
            _ if beta <= -boxes || node.boxes == 0 => Ok(-boxes),
            _ if beta > boxes => Ok(boxes),
            _ if self.rules == Rules::Chain && node.safe(self.graph) == 0 => Ok(all_lost(boxes)),
            _ => self.negamax(node, leftover, beta),
        }
    }

    /// Takes a test to its end and stores the result, or else pushes its frame. The move generators
    /// are inlined into this, so that a search 64 moves deep keeps to the stack limit.
    #[inline(never)]
    fn negamax(&mut self, node: &Node, leftover: Leftover, beta: i32) -> Result<i32, Spent> {
        let (key, resumed) = (self.key(node, leftover), self.stack.resume());
        if resumed.is_none() {
            self.budget.spend(1)?;
            if let Some(bound) = self.probe(key, beta) {
                return Ok(bound);
            }
        }
        let shared_key = self.isomorphic_key(node, leftover);
        if let Some(bound) =
            shared_key.filter(|_| resumed.is_none()).and_then(|it| self.probe(it, beta))
        {
            self.store(key, bound, beta, 0);
            return Ok(bound);
        }

        let (mut frame, before) = (resumed.unwrap_or(Frame::NEW), self.budget.left);
        let outcome = match self.rules {
            Rules::Standard => self.try_standard_moves(node, beta, &mut frame),
            Rules::Chain => self.try_chain_rule_moves(node, leftover, beta, &mut frame),
        };
        let effort = (before - self.budget.left).saturating_add(frame.effort.max(1).into());
        frame.effort = effort.try_into().unwrap_or(u32::MAX);
        let bound = outcome.inspect_err(|_| self.stack.suspend(frame))?;
        debug_assert!(bound.abs() <= node.boxes + leftover.boxes());
        shared_key.into_iter().chain([key]).for_each(|key| self.store(key, bound, beta, effort));
        Ok(bound)
    }

    /// Whether the table already shows that a safe line reaches beta (enhanced transposition
    /// cutoff). Those that it refutes count as tried.
    #[inline(always)]
    fn looks_ahead(&mut self, node: &Node, beta: i32, frame: &mut Frame) -> bool {
        let safe = node.safe(self.graph) & !frame.tried;
        let key =
            |edge| self.exact_key(node.least_image_without(self.graph, edge), Leftover::Nothing);
        each(safe).for_each(|edge| self.table.prefetch(key(edge)));
        each(safe).any(|edge| {
            self.probe(key(edge), 1 - beta).is_some_and(|bound| {
                frame.tried |= 1 << edge;
                frame.reaches(-bound, beta)
            })
        })
    }

    #[inline(always)]
    fn key(&self, node: &Node, leftover: Leftover) -> Key<Known> {
        let is_fixed = matches!(leftover, Leftover::Hanging(_));
        self.exact_key(if is_fixed { node.edges() } else { node.least_image(self.graph) }, leftover)
    }

    #[inline(always)]
    fn exact_key(&self, edges: u64, leftover: Leftover) -> Key<Known> {
        Key::exact(edges, self.table.generation() << 6 | leftover.index() as u32)
    }

    /// A key for all nodes of one shape, in this graph or a later one. With few safe lines a node is
    /// searched in less time than the key takes, unless the table has outgrown the cache. Later
    /// roots need the nodes near this one in any case.
    #[inline(always)]
    fn isomorphic_key(&self, node: &Node, leftover: Leftover) -> Option<Key<Known>> {
        let least = match self.rules {
            Rules::Standard if self.table.fits_the_cache() => 6,
            Rules::Standard => 3,
            Rules::Chain => 2,
        };
        let depth = (self.graph.all() ^ node.edges()).count_ones();
        (node.safe(self.graph).count_ones() >= least || depth <= 4)
            .then(|| Key::hashed(isomorphic_hash(self.graph, node, leftover)))
    }

    /// The answer to a test, if the table has it.
    #[inline(always)]
    fn probe(&self, key: Key<Known>, beta: i32) -> Option<i32> {
        let known = self.table.probe(key)?;
        debug_assert!(known.least <= known.most, "{known:?}");
        let (least, most) = (known.least.into(), known.most.into());
        if least >= beta { Some(least) } else { (most < beta).then_some(most) }
    }

    #[inline(never)]
    fn store(&mut self, key: Key<Known>, bound: i32, beta: i32, effort: u64) {
        self.table.store(key, effort, |known| {
            let known = known.unwrap_or(Known { least: i16::MIN, most: i16::MAX });
            match bound >= beta {
                true => Known { least: bound as i16, ..known },
                false => Known { most: bound as i16, ..known },
            }
        });
    }
}
