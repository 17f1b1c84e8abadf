//! The one loop over the stages. A single search is a fresh [`State`] that thinks once.
//!
//! The stages divide a *horizon*: the nodes that a root is planned for. It starts as the first
//! call's budget. An engine that is asked for more doubles it, and each stage goes on where it was.
//!
//! ```text
//! stages   the stages in their order, and what they keep
//! task     what they think about, and each one's share of the horizon
//! ```

mod stages;
mod task;

use bytemuck::{Pod, Zeroable};
use stages::{Progress, STAGES, Stage};
use task::Task;

use super::budget::{Budget, Spent};
use super::graph::Graph;
use super::lines::LineSet;
use super::root::{Findings, Root, Scores};
use super::solver::Solver;
use super::tt::{Storage, Table};
use crate::dots::Board;

/// The buckets that a table starts with: those of the least workspace, whatever its alignment.
pub const LEAST_BUCKETS: usize = 1023;

/// The table catches up with the work after so many nodes.
const GROWTH_STEP: u64 = 4096;

/// With less, a proof of a few lines would not even be tried.
const LEAST_HORIZON: u64 = 1024;

/// Stands for the nodes of a stage that has ended.
const ENDED: u64 = u64::MAX;

/// The buckets of the table after so many nodes: an entry for each, or for each set of lines.
pub fn buckets_for(board: Board, nodes: u64) -> u64 {
    (nodes / 4).min(1 << board.line_count().min(31)).max(LEAST_BUCKETS as u64)
}

/// All that is kept from call to call, but for the table's entries. All zeros is a fresh one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct State {
    table: TableUse,
    /// The root that all else is about: its width, height and rules, its scores and its lines.
    setup: [u64; 3],
    scores: Scores,
    lines: LineSet,
    horizon: u64,
    /// The nodes of each stage so far.
    spent: [u64; STAGES.len()],
    progress: Progress,
}

/// What has happened since the table was cleared.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct TableUse {
    nodes: u64,
    buckets: u32,
    /// The roots before this one. Each has fewer lines than the last, so this cannot wrap.
    generation: u32,
}

pub struct Driver<'a> {
    task: Task<'a>,
    state: &'a mut State,
    storage: &'a mut dyn Storage,
}

impl<'a> Driver<'a> {
    /// Turns to a root, and forgets what does not hold for it. `graph` is room for the root's.
    pub fn new(
        root: &'a Root,
        graph: &'a mut Graph,
        state: &'a mut State,
        storage: &'a mut dyn Storage,
    ) -> Self {
        let (board, lines) = (root.position.board, root.position.free());
        let setup = [board.width() as u64, board.height() as u64, root.rules as u64];
        if (state.setup, state.scores, &state.lines) != (setup, root.scores, lines) {
            let is_later =
                state.setup == setup && lines.is_within(&state.lines) && *lines != state.lines;
            let table = TableUse { generation: state.table.generation + 1, ..state.table };
            bytemuck::write_zeroes(state);
            state.table = if is_later { table } else { state.table };
            (state.setup, state.scores, state.lines) = (setup, root.scores, *lines);
            state.progress.findings = root.first_findings();
        }
        Self { task: Task::new(root, graph), state, storage }
    }

    pub fn root(&self) -> &'a Root<'a> {
        self.task.root
    }

    pub fn has_graph(&self) -> bool {
        self.task.graph.is_some()
    }

    /// Whether it has not thought about this root before.
    pub fn is_fresh(&self) -> bool {
        self.state.horizon == 0
    }

    /// Runs each stage as far as its share of `max_nodes` goes. A smaller `budget` only cuts the
    /// same search short.
    pub fn think(&mut self, max_nodes: u64, budget: &mut Budget) {
        let horizon = self.state.horizon.max(max_nodes).max(LEAST_HORIZON);
        if self.is_fresh()
            && let Some(turn) = self.task.first_turn(horizon)
        {
            self.state.progress.findings.turn = turn;
        }
        self.state.horizon = horizon;
        for stage in STAGES {
            let (nodes, before) = (self.nodes_due(stage, horizon), budget.left);
            let outcome = self.with_table(nodes, budget, &mut |task, progress, table, budget| {
                stage.advance(task, progress, table, budget)
            });
            let spent = &mut self.state.spent[stage as usize];
            *spent = outcome.map_or(spent.saturating_add(before - budget.left), |()| ENDED);
        }
    }

    /// Looks ever further, until the budget is spent or nothing more can be learnt.
    pub fn think_on(&mut self, budget: &mut Budget) {
        while budget.left > 0 && !self.is_finished() {
            self.think(self.state.horizon.saturating_mul(2), budget);
        }
    }

    pub fn is_finished(&self) -> bool {
        STAGES.into_iter().rev().all(|stage| self.nodes_due(stage, u64::MAX) == 0)
    }

    /// What is known, with the turn to play now.
    pub fn findings(&self) -> Findings {
        let Progress { findings, proof, .. } = &self.state.progress;
        let turn = proof.hope(self.root(), findings).unwrap_or(findings.turn);
        self.root().weigh_double_deal(Findings { turn, ..*findings })
    }

    /// Lends the solver out, once the root is proven. A job that is cut off must be the next.
    pub fn solve(
        &mut self,
        budget: &mut Budget,
        mut job: impl FnMut(&mut Solver) -> Result<(), Spent>,
    ) -> Result<(), Spent> {
        let (rules, graph) = (self.root().rules, self.task.graph.ok_or(Spent)?);
        self.with_table(u64::MAX, budget, &mut |_, Progress { stack, .. }, table, budget| {
            job(&mut Solver { rules, graph, table, stack, budget })
        })
    }

    /// The nodes that a stage has yet to get, of a horizon.
    fn nodes_due(&self, stage: Stage, horizon: u64) -> u64 {
        let State { progress, spent, .. } = &*self.state;
        match spent[stage as usize] {
            spent if spent == ENDED || progress.findings.bounds.is_exact() => 0,
            spent => stage.share(&self.task, progress, horizon).saturating_sub(spent),
        }
    }

    /// Does a job on up to `nodes` of the budget, in steps between which the table grows.
    fn with_table(
        &mut self,
        mut nodes: u64,
        budget: &mut Budget,
        job: &mut Job,
    ) -> Result<(), Spent> {
        let (State { table: usage, progress, .. }, board) =
            (&mut *self.state, self.task.root.position.board);
        let capacity = buckets_for(board, u64::MAX).min(self.storage.capacity() as u64);
        while nodes.min(budget.left) > 0 {
            let count = buckets_for(board, usage.nodes).min(capacity);
            let used = core::mem::replace(&mut usage.buckets, count as u32) as usize;
            let table =
                &mut Table::new(self.storage.buckets(count as usize), used, usage.generation);
            let allowed =
                nodes.min(budget.left).min(if count < capacity { GROWTH_STEP } else { u64::MAX });
            let step = &mut Budget { left: allowed };
            let outcome = job(&self.task, progress, table, step);
            let spent = allowed - step.left;
            (nodes, budget.left, usage.nodes) =
                (nodes - spent, budget.left - spent, usage.nodes + spent);
            if outcome.is_ok() {
                return outcome;
            }
        }
        Err(Spent)
    }
}

type Job<'a> = dyn FnMut(&Task, &mut Progress, &mut Table, &mut Budget) -> Result<(), Spent> + 'a;
