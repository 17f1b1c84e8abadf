//! The exact search: null-window negamax over a graph, by whole turns.
//!
//! A test asks whether a margin reaches beta, and answers with a bound: at least beta, and the
//! margin is at least that; below it, and the margin is at most that. Two kinds of test call each
//! other. In `test_offer` the mover replies to an offer. In `test_drawing` the mover must draw a
//! line, and `negamax` tries each.
//!
//! ```text
//! proof                  the stage: MTD(f) over the root's turns
//! line                   the same for one line of the root
//! standard, chain_rule   the lines that are worth trying, and their order
//! resume                 where a test was cut off
//! ```

mod chain_rule;
mod line;
pub mod proof;
mod resume;
mod standard;

use bytemuck::{Pod, Zeroable};
pub use proof::{Proof, cost};
use resume::Frame;
pub use resume::ResumeStack;

use super::bounds::rounded_up;
use super::budget::{Budget, Spent};
use super::graph::{Graph, Hash, Hashes, MAX_EDGES};
use super::root::endgame::all_lost;
use super::tt::{Key, Table};
use crate::dots::rules::{Leftover, Offer, Reply, Rules, Sequel};
use crate::dots::set::each;

/// Looking so many moves ahead takes about as long as a node.
const MOVES_A_NODE: u32 = 8;

/// What the table keeps of a node: the bounds that its tests have found.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Known {
    least: i16,
    most: i16,
}

impl Known {
    const NOTHING: Self = Self { least: i16::MIN, most: i16::MAX };

    /// The answer to a test, if it has one.
    #[inline(always)]
    fn answer(self, beta: i32) -> Option<i32> {
        debug_assert!(self.least <= self.most, "{self:?}");
        let (least, most) = (self.least.into(), self.most.into());
        if least >= beta { Some(least) } else { (most < beta).then_some(most) }
    }
}

pub struct Solver<'a, 't> {
    rules: Rules,
    /// A test leaves it as it was.
    graph: &'a mut Graph,
    table: &'a mut Table<'t>,
    stack: &'a mut ResumeStack,
    budget: &'a mut Budget,
    /// Room for a look ahead.
    hashes: Hashes,
}

impl<'a, 't> Solver<'a, 't> {
    pub fn new(
        rules: Rules,
        graph: &'a mut Graph,
        table: &'a mut Table<'t>,
        stack: &'a mut ResumeStack,
        budget: &'a mut Budget,
    ) -> Self {
        Self { rules, graph, table, stack, budget, hashes: [Hash::default(); MAX_EDGES] }
    }

    /// Tests the margin of a player who is made an offer, with the graph beyond it.
    #[inline(always)]
    pub fn test_offer(&mut self, offer: Offer, beta: i32) -> Result<i32, Spent> {
        if self.rules.replies(offer).eq([Reply::TakeAll])
            && let (taken, Sequel::MoverDraws(leftover)) = self.rules.play(offer, Reply::TakeAll)
        {
            return Ok(taken + self.test_drawing(leftover, beta - taken)?);
        }
        self.floor(offer, self.graph.node.boxes, beta)
            .map_or_else(|| self.try_replies(offer, beta), Ok)
    }

    /// A bound that reaches beta whatever the rest is, if the offer gives one.
    #[inline(always)]
    fn floor(&self, offer: Offer, rest: i32, beta: i32) -> Option<i32> {
        let floor = rounded_up(self.rules.floor(offer)?, offer.boxes + rest);
        (floor >= beta).then_some(floor)
    }

    #[inline(never)]
    fn try_replies(&mut self, offer: Offer, beta: i32) -> Result<i32, Spent> {
        let mut frame = self.stack.resume().unwrap_or(Frame::NEW);
        for reply in self.rules.replies(offer).skip(frame.tried as usize) {
            let bound = match self.rules.play(offer, reply) {
                (taken, Sequel::MoverDraws(leftover)) => {
                    self.test_drawing(leftover, beta - taken).map(|bound| taken + bound)
                }
                (taken, Sequel::OtherFaces(next)) => {
                    self.test_offer(next, 1 + taken - beta).map(|bound| taken - bound)
                }
            };
            if frame.reaches(bound.inspect_err(|_| self.stack.suspend(frame))?, beta) {
                break;
            }
            frame.tried += 1;
        }
        Ok(frame.bound())
    }

    /// Tests the margin of a player who must draw a line of the graph. What is left over counts.
    #[inline(always)]
    fn test_drawing(&mut self, leftover: Leftover, beta: i32) -> Result<i32, Spent> {
        let node = &self.graph.node;
        let boxes = node.boxes + leftover.boxes();
        let beta = rounded_up(beta, boxes);
        match beta {
            _ if beta <= -boxes || node.boxes == 0 => Ok(-boxes),
            _ if beta > boxes => Ok(boxes),
            _ if self.rules == Rules::Chain && node.safe_lines() == 0 => Ok(all_lost(boxes)),
            _ => {
                let facing = self.graph.face(self.graph.best_facing());
                let outcome = self.negamax(leftover, beta);
                self.graph.face(facing);
                outcome
            }
        }
    }

    /// Takes a test to its end and stores the result, or else pushes its frame. The move generators
    /// are inlined into this, so that a search 64 moves deep keeps to the stack limit.
    #[inline(never)]
    fn negamax(&mut self, leftover: Leftover, beta: i32) -> Result<i32, Spent> {
        if let Some(all) = self.graph.long_strands() {
            return Ok(all.margin());
        }
        let (key, resumed) = (self.graph.hash_with(leftover).key(), self.stack.resume());
        if resumed.is_none() {
            // What the table knows is given even if it cannot be paid for.
            let payment = self.budget.spend(1);
            if let Some(bound) = self.table.probe(key).and_then(|it: Known| it.answer(beta)) {
                return Ok(bound);
            }
            payment?;
        }

        let (mut frame, before) = (resumed.unwrap_or(Frame::NEW), self.budget.left);
        let outcome = match self.rules {
            Rules::Standard => self.try_standard_moves(beta, &mut frame),
            Rules::Chain => self.try_chain_rule_moves(leftover, beta, &mut frame),
        };
        let effort = (before - self.budget.left).saturating_add(frame.effort.max(1).into());
        frame.effort = effort.try_into().unwrap_or(u32::MAX);
        let bound = outcome.inspect_err(|_| self.stack.suspend(frame))?;
        self.store(key, bound, beta, effort);
        Ok(bound)
    }

    /// Whether the table already shows that one of some edges reaches beta (enhanced transposition
    /// cutoff). Those that it refutes count as tried. None may be long.
    #[inline(never)]
    fn looks_ahead(&mut self, edges: u64, beta: i32, frame: &mut Frame) -> bool {
        _ = self.budget.spend((edges.count_ones() / MOVES_A_NODE).into());
        self.graph.hashes_after(edges, &mut self.hashes);
        each(edges).for_each(|edge| self.table.prefetch(self.hashes[edge].key::<Known>()));
        each(edges).any(|edge| {
            let given = i32::from(self.graph.edge(edge).links);
            let known = self.table.probe::<Known>(self.hashes[edge].key());
            known.and_then(|it| it.answer(1 - beta - given)).is_some_and(|bound| {
                frame.tried |= 1 << edge;
                frame.reaches(-given - bound, beta)
            })
        })
    }

    #[inline(never)]
    fn store(&mut self, key: Key<Known>, bound: i32, beta: i32, effort: u64) {
        self.table.store(key, effort, |known| {
            let known = known.unwrap_or(Known::NOTHING);
            match bound >= beta {
                true => Known { least: bound as i16, ..known },
                false => Known { most: bound as i16, ..known },
            }
        });
    }
}
