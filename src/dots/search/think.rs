//! The search itself: a guess at the best turn, and then the proof.
//!
//! Each of these *stages* can stop at any node and go on later, as all that it has found is in the
//! [`State`]. An engine keeps that from call to call, and a single search starts with a new one.

use bytemuck::{Pod, Zeroable};

use super::budget::{Budget, Meter, Spent};
use super::findings::Findings;
use super::graph::Graph;
use super::lines::LineSet;
use super::network::{AlphaBeta, Deepening};
use super::nimstring::{Control, Nimstring};
use super::play_outs::PlayOuts;
use super::root::Root;
use super::scores::Scores;
use super::shares::Shares;
use super::solver::{Proof, ResumeStack, Solver};
use super::tt::{GrowingTable, Growth, Storage};
use super::turns::Turns;

/// With less, a proof of a few lines would not even be tried.
const LEAST_HORIZON: u64 = 1024;

pub struct Search<'a> {
    pub root: &'a Root<'a>,
    /// None if the root has too many strands for a graph.
    pub turns: Option<Turns<'a>>,
    progress: &'a mut Progress,
    table: GrowingTable<'a>,
}

impl<'a> Search<'a> {
    /// Turns to a root, and forgets what does not hold for it. `room` is an empty graph.
    pub fn new(
        root: &'a Root,
        room: &'a mut Graph,
        state: &'a mut State,
        storage: &'a mut dyn Storage,
    ) -> Self {
        state.turn_to(root);
        let table = GrowingTable::new(root.position.board, &mut state.growth, storage);
        Self { root, turns: Turns::of(root, room), progress: &mut state.progress, table }
    }

    /// Runs each stage as far as its share of the *horizon* goes, which is the most nodes that this
    /// root was ever planned for. A smaller `budget` only cuts the same search short.
    pub fn think(&mut self, horizon: u64, budget: &mut Budget) {
        let (root, is_fresh) = (self.root, self.is_fresh());
        let (&Root { rules, ties, .. }, turns) = (root, self.turns.as_ref());
        self.progress.horizon = self.progress.horizon.max(horizon).max(LEAST_HORIZON);
        let Progress { horizon, findings, spent, control, deepening, play_outs, proof, stack } =
            self.progress;
        if findings.bounds.is_exact() {
            return;
        }
        let shares = Shares::of(root, turns, *horizon);
        if let Some(turns) = turns.filter(|_| is_fresh && shares.is_proof_likely) {
            Proof::prepare(turns, findings);
        }

        spent.nimstring.run(shares.nimstring, budget, |budget| {
            self.table.lend(budget, |table, budget| {
                control.advance(
                    root,
                    findings,
                    &mut Nimstring { rules, ties, table, budget, hope: None },
                )
            })
        });
        let Some(turns @ &Turns { graph, .. }) = turns else { return };
        spent.play_outs.run(shares.play_outs, budget, |budget| {
            play_outs.advance(turns, &mut findings.turn, budget)
        });
        if control.is_held() {
            spent.network = Meter::ENDED;
        }
        spent.network.run(shares.network, budget, |budget| {
            self.table.lend(budget, |table, budget| {
                deepening.advance(turns, findings, &mut AlphaBeta { graph, table, budget })
            })
        });
        spent.proof.run(shares.proof, budget, |budget| {
            self.table.lend(budget, |table, budget| {
                proof.advance(turns, findings, &mut Solver { rules, graph, table, stack, budget })
            })
        });
    }

    /// Doubles the horizon, until the budget is spent or nothing more can be learnt.
    pub fn think_on(&mut self, budget: &mut Budget) {
        while budget.left > 0 && !self.is_finished() {
            self.think(self.progress.horizon.saturating_mul(2), budget);
        }
    }

    /// Whether it has not thought about this root before.
    pub fn is_fresh(&self) -> bool {
        self.progress.horizon == 0
    }

    pub fn is_finished(&self) -> bool {
        let Meters { nimstring, network, play_outs, proof } = self.progress.spent;
        self.progress.findings.bounds.is_exact() || {
            let shares = Shares::of(self.root, self.turns.as_ref(), u64::MAX);
            nimstring.due(shares.nimstring) == 0
                && network.due(shares.network) == 0
                && play_outs.due(shares.play_outs) == 0
                && proof.due(shares.proof) == 0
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
        budget: &mut Budget,
        mut job: impl FnMut(&mut Solver) -> Result<(), Spent>,
    ) -> Result<(), Spent> {
        let (rules, graph) = (self.root.rules, self.turns.ok_or(Spent)?.graph);
        let stack = &mut self.progress.stack;
        self.table
            .lend(budget, |table, budget| job(&mut Solver { rules, graph, table, stack, budget }))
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
    horizon: u64,
    findings: Findings,
    spent: Meters,
    control: Control,
    deepening: Deepening,
    play_outs: PlayOuts,
    proof: Proof,
    stack: ResumeStack,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Meters {
    nimstring: Meter,
    network: Meter,
    play_outs: Meter,
    proof: Meter,
}

impl State {
    fn turn_to(&mut self, root: &Root) {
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
