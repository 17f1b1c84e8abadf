//! The search itself: a guess at the best turn, by one of three means, and then the proof.
//!
//! Each of these *stages* can stop at any node and go on later, as all that it has found is in the
//! [`State`]. An engine keeps that from call to call, and a single search starts with a new one.

use bytemuck::{Pod, Zeroable};

use super::budget::{Budget, Meter, Spent};
use super::graph::{Graph, Turns};
use super::guess::{Guesser, Guesswork};
use super::root::{Findings, LineSet, Root, Scores};
use super::shares::Shares;
use super::solver::{Proof, ResumeStack, Solver};
use super::tt::{GrowingTable, Growth, Storage};

/// With less, a proof of a few lines would not even be tried.
const LEAST_PLANNED: u64 = 1024;

pub struct Search<'a> {
    pub root: &'a Root<'a>,
    /// None if the root has too many strands for a graph.
    pub turns: Option<Turns<'a>>,
    progress: &'a mut Progress,
    pub table: GrowingTable<'a>,
}

impl<'a> Search<'a> {
    /// Turns to a root, and forgets what does not hold for it. `room` is an empty graph.
    pub fn new(
        root: &'a Root,
        room: &'a mut Graph,
        state: &'a mut State,
        storage: &'a mut dyn Storage,
    ) -> Self {
        state.reset_for(root);
        let table = GrowingTable::new(root.position.board, &mut state.growth, storage);
        Self { root, turns: Turns::of(root, room), progress: &mut state.progress, table }
    }

    /// Runs each stage as far as its share goes, of the most nodes that were ever `planned` for this
    /// root. A smaller `budget` only cuts the same search short.
    pub fn think(&mut self, planned: u64, budget: &mut Budget) {
        let (root @ &Root { rules, .. }, turns) = (self.root, self.turns.as_ref());
        let progress = &mut *self.progress;
        let Progress { findings, guesswork, proof, stack, .. } = progress;
        let is_fresh = progress.planned == 0;
        progress.planned = progress.planned.max(planned).max(LEAST_PLANNED);
        if findings.bounds.is_exact() {
            return;
        }
        let (guesser, shares) =
            (Guesser::of(root, turns), Shares::of(root, turns, progress.planned));
        if is_fresh {
            match turns.filter(|_| shares.proof > 0) {
                Some(turns) => Proof::prepare(turns, findings, progress.planned),
                None => guesser.into_iter().for_each(|it| it.prepare(findings, progress.planned)),
            }
        }

        if let Some(guesser) = guesser {
            progress.guessed.run(shares.guess, budget, |budget| {
                self.table.in_steps(budget, |table, budget| {
                    guesser.advance(guesswork, findings, table, budget)
                })
            });
        }
        let Some(turns @ &Turns { graph, .. }) = turns else { return };
        progress.proved.run(shares.proof, budget, |budget| {
            self.table.in_steps(budget, |table, budget| {
                proof.advance(turns, findings, &mut Solver { rules, graph, table, stack, budget })
            })
        });
    }

    /// Plans for twice the nodes, again and again, until the budget is spent or nothing more can be learnt.
    pub fn think_on(&mut self, budget: &mut Budget) {
        while budget.left > 0 && !self.is_finished() {
            self.think(self.progress.planned.saturating_mul(2), budget);
        }
    }

    /// 0 if it has not thought about this root before.
    pub fn planned(&self) -> u64 {
        self.progress.planned
    }

    pub fn is_finished(&self) -> bool {
        let Progress { findings, guessed, proved, .. } = &*self.progress;
        findings.bounds.is_exact() || {
            let shares = Shares::of(self.root, self.turns.as_ref(), u64::MAX);
            guessed.due(shares.guess) == 0 && proved.due(shares.proof) == 0
        }
    }

    /// What is known, with the turn to play now.
    pub fn findings(&self) -> Findings {
        let mut findings = self.progress.findings;
        findings.turn = self.progress.proof.hope(self.root, &findings).unwrap_or(findings.turn);
        findings.with_double_deal(self.root)
    }

    /// Lends the solver out, once the root is proven. A job that is cut off must be the next.
    pub fn solve(
        &mut self,
        graph: &Graph,
        budget: &mut Budget,
        mut job: impl FnMut(&mut Solver) -> Result<(), Spent>,
    ) -> Result<(), Spent> {
        let (rules, stack) = (self.root.rules, &mut self.progress.stack);
        self.table.in_steps(budget, |table, budget| {
            job(&mut Solver { rules, graph, table, stack, budget })
        })
    }
}

/// All that is kept from call to call, but for the table's entries. All zeros is a fresh one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct State {
    /// The root that all else is about: its width, height and rules, its scores and its lines.
    setup: [u64; 3],
    scores: Scores,
    lines: LineSet,
    growth: Growth,
    progress: Progress,
}

/// What the stages have found of a root, and how far each has come.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Progress {
    planned: u64,
    findings: Findings,
    guessed: Meter,
    proved: Meter,
    guesswork: Guesswork,
    proof: Proof,
    stack: ResumeStack,
}

impl State {
    /// Unless the root is the same as before, this starts from what can be said at a glance.
    fn reset_for(&mut self, root: &Root) {
        let (board, lines) = (root.position.board, root.position.free());
        let setup = [board.width() as u64, board.height() as u64, root.rules as u64];
        if (self.setup, self.scores, &self.lines) == (setup, root.scores, lines) {
            return;
        }
        let is_later = self.setup == setup && lines.is_within(&self.lines) && *lines != self.lines;
        self.growth = if is_later { self.growth.next_generation() } else { Growth::zeroed() };
        self.setup = setup;
        self.scores = root.scores;
        self.lines = *lines;
        bytemuck::write_zeroes(&mut self.progress);
        self.progress.findings = Findings::at_a_glance(root);
    }
}
