//! The search itself: a guess at the best turn, by one of three means, and then the proof.
//!
//! Each of these *stages* can stop at any node and go on later, as all that it has found is in the
//! [`State`]. An engine keeps that from call to call, and a single search starts with a new one.

use bytemuck::{Pod, Zeroable};

use super::bounds::{Bounds, Goal};
use super::budget::{Budget, Meter, Spent};
use super::graph::Turns;
use super::guess::{Guesser, Guesswork};
use super::root::{Child, Findings, LineSet, Root, Scores, Turn};
use super::shares::Shares;
use super::solver::{Proof, ResumeStack, Solver};
use super::tt::{GrowingTable, Growth, Storage, Table};
use crate::dots::board::Line;

/// With less, a proof of a few lines would not even be tried.
const LEAST_PLANNED: u64 = 1024;

pub struct Search<'a> {
    pub root: &'a Root<'a>,
    /// None if the root has too many strands for a graph.
    pub turns: Option<&'a Turns<'a>>,
    progress: &'a mut Progress,
    pub table: GrowingTable<'a>,
    is_new: bool,
}

impl<'a> Search<'a> {
    /// Turns to a root, and forgets what does not hold for it.
    pub fn new(
        root: &'a Root,
        turns: Option<&'a Turns>,
        state: &'a mut State,
        storage: &'a mut dyn Storage,
    ) -> Self {
        let is_new = state.reset_for(root);
        let table = GrowingTable::new(root.position.board, &mut state.growth, storage);
        Self { root, turns, progress: &mut state.progress, table, is_new }
    }

    /// Runs each stage as far as its share goes, of the most nodes that were ever `planned` for this
    /// root. A smaller `budget` only cuts the same search short.
    pub fn think(&mut self, goal: Goal, planned: u64, budget: &mut Budget) {
        let is_fresh = self.progress.planned == 0;
        let planned = self.progress.planned.max(planned).max(LEAST_PLANNED);
        self.progress.planned = planned;
        if self.progress.findings.meets(goal, self.root) {
            return;
        }
        let shares = Shares::of(self.root, self.turns, planned);
        let findings = &mut self.progress.findings;
        match (self.turns.filter(|_| shares.proof > 0), Guesser::of(self.root, self.turns)) {
            (Some(turns), _) if is_fresh => Proof::prepare(turns, findings, planned),
            (None, Some(guesser)) if is_fresh => guesser.prepare(findings, planned),
            _ => {}
        }
        self.guess(shares.guess, budget);
        let mut meter = self.progress.proved;
        meter.go_on(shares.proof, budget, |budget| self.prove(goal, budget));
        self.progress.proved = meter;
    }

    /// Guesses at the best turn, with so many nodes in all. Returns whether it is done with those.
    #[inline(never)]
    pub fn guess(&mut self, share: u64, budget: &mut Budget) -> bool {
        let Some(guesser) = Guesser::of(self.root, self.turns) else { return true };
        let Progress { findings, guesswork, guessed, .. } = &mut *self.progress;
        guessed.run(share, budget, |budget| {
            let advance =
                |table: &mut Table, left: &mut _| guesser.advance(guesswork, findings, table, left);
            self.table.in_steps(budget, advance)
        });
        guessed.due(share) == 0
    }

    /// Goes on with the proof. It must be that the solver [can](Self::can_prove).
    #[inline(never)]
    pub fn prove(&mut self, goal: Goal, budget: &mut Budget) -> Result<(), Spent> {
        let turns = self.turns.ok_or(Spent)?;
        let (rules, graph) = (self.root.rules, &mut turns.graph.clone());
        let Progress { findings, proof, stack, .. } = &mut *self.progress;
        self.table.in_steps(budget, |table, budget| {
            let solver = &mut Solver::new(rules, graph, table, stack, budget);
            proof.advance(turns, goal, findings, solver)
        })
    }

    /// Plans for twice the nodes, again and again, until the budget is spent or nothing more can be learnt.
    pub fn think_on(&mut self, goal: Goal, budget: &mut Budget) {
        while budget.left > 0 && !self.is_finished(goal) {
            self.think(goal, self.progress.planned.saturating_mul(2), budget);
        }
    }

    /// Whether the last search was about another root.
    pub fn is_new(&self) -> bool {
        self.is_new
    }

    /// 0 if it has not thought about this root before.
    pub fn planned(&self) -> u64 {
        self.progress.planned
    }

    pub fn is_finished(&self, goal: Goal) -> bool {
        let Progress { findings, guessed, proved, .. } = &*self.progress;
        findings.meets(goal, self.root) || {
            let shares = Shares::of(self.root, self.turns, u64::MAX);
            guessed.due(shares.guess) == 0 && proved.due(shares.proof) == 0
        }
    }

    /// What is known, with the turn to play now.
    pub fn findings(&self) -> Findings {
        let mut findings = self.progress.findings;
        findings.turn = self.progress.proof.hope(self.root, &findings).unwrap_or(findings.turn);
        findings.with_double_deal(self.root)
    }

    /// As [`Findings::proven_turns`], with the turn to play now among them.
    pub fn proven_turns(&self) -> impl Iterator<Item = (Turn, i32)> + use<> {
        let Findings { turn, bounds, .. } = self.findings();
        self.progress.findings.proven_turns(self.root).chain([(turn, bounds.least)])
    }

    /// Whether the solver can work on this root, given the nodes.
    pub fn can_prove(&self) -> bool {
        self.turns.is_some() && self.root.is_for_two()
    }

    /// As [`Solver::prove_line`]. It must be that the solver [can](Self::can_prove).
    pub fn prove_line(
        &mut self,
        line: (Line, &Child),
        goal: Goal,
        bounds: &mut Bounds,
        stack: &mut ResumeStack,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let turns = self.turns.ok_or(Spent)?;
        let (rules, graph) = (self.root.rules, &mut turns.graph.clone());
        self.table.in_steps(budget, |table, budget| {
            Solver::new(rules, graph, table, stack, budget).prove_line(turns, line, goal, bounds)
        })
    }

    /// Tightens a line's bounds toward its result, as far as that takes no node.
    #[inline(never)]
    pub fn recall(&mut self, line: (Line, &Child), mut bounds: Bounds) -> Bounds {
        let Some(turns) = self.turns else { return bounds };
        let (graph, stack) = (&mut turns.graph.clone(), &mut ResumeStack::zeroed());
        let (table, budget) = (&mut self.table.as_it_is(), &mut Budget { left: 0 });
        let solver = &mut Solver::new(self.root.rules, graph, table, stack, budget);
        _ = solver.prove_line(turns, line, Goal::Result, &mut bounds);
        bounds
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
    /// Turns to any position of the same game, and keeps all of the table for it.
    pub fn turn_to(&mut self, root: &Root) {
        let (setup, growth) = (self.setup, self.growth);
        self.reset_for(root);
        if self.setup == setup {
            self.growth = growth;
        }
    }

    /// Unless the root is the same as before, this starts from what can be said at a glance. Returns
    /// whether it did.
    fn reset_for(&mut self, root: &Root) -> bool {
        let (board, lines) = (root.position.board, root.position.free());
        let setup = [board.width() as u64, board.height() as u64, root.rules as u64];
        if (self.setup, self.scores, &self.lines) == (setup, root.scores, lines) {
            return false;
        }
        let is_later = self.setup == setup && lines.is_within(&self.lines) && *lines != self.lines;
        self.growth = if is_later { self.growth.next_generation() } else { Growth::zeroed() };
        self.setup = setup;
        self.scores = root.scores;
        self.lines = *lines;
        bytemuck::write_zeroes(&mut self.progress);
        self.progress.findings = Findings::at_a_glance(root);
        true
    }
}
