//! The stage that proves the root's margin, and finds a turn that gets it.

use bytemuck::{Pod, Zeroable};

use super::{Solver, Spent};
use crate::dots::rules::{Reply, Rules};
use crate::dots::search::bounds::Goal;
use crate::dots::search::budget::{BOXES_A_NODE, PROMISING, from_sixteenths};
use crate::dots::search::graph::{Graph, Node, Turns};
use crate::dots::search::root::{Findings, Root, RunnersUp, Turn};

/// About how many nodes a proof takes, if there can be one.
pub fn cost(Turns { root, graph }: &Turns) -> Option<u64> {
    let images = root.rest().symmetries().count_ones();
    root.is_for_two().then(|| cost_of(root.rules, graph) / u64::from(images))
}

/// The figures are a fit to positions from games, and are usually right within a factor of two.
pub fn cost_of(rules: Rules, graph: &Graph) -> u64 {
    let Node { edges, joints, threes, .. } = graph.node;
    let [useful, safe, sacrifices, fours] =
        [graph.useful_moves(), graph.safe(), edges ^ graph.node.safe_lines(), joints ^ threes]
            .map(u64::count_ones);
    from_sixteenths(match rules {
        Rules::Standard => 32 + 9 * useful + 5 * fours,
        Rules::Chain => 52 + 12 * safe + 11 * sacrifices,
    })
}

/// The test of the root that is in progress. All zeros is none.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Proof {
    /// The nodes that `turn` has withstood.
    effort: u64,
    /// The turn that is being tested.
    turn: Turn,
    /// The best turn at the start of the test, which goes first.
    first: Turn,
    /// Those that go next.
    runners_up: RunnersUp,
    /// How many turns have been begun.
    begun: u32,
    /// The most that those before `turn` can get.
    bound: i32,
}

impl Proof {
    /// Where a proof is likely, it is quickest to begin with the most central safe line.
    pub fn prepare(turns: &Turns, findings: &mut Findings, planned: u64) {
        let draws_safely = turns.graph.safe() != 0 && turns.root.draws_after(Reply::TakeAll);
        if draws_safely && cost(turns).is_some_and(|cost| cost <= planned) {
            findings.turn = turns.all().next().unwrap_or(findings.turn);
        }
    }

    /// Narrows the margin as far as the goal and the budget go, and first finds whether the game is lost.
    pub fn advance(
        &mut self,
        turns: &Turns,
        goal: Goal,
        findings: &mut Findings,
        solver: &mut Solver,
    ) -> Result<(), Spent> {
        let before = *findings;
        let is_enough = |bounds| Findings { bounds, ..before }.meets(goal, turns.root);
        let Findings { bounds, turn: best, runners_up, .. } = findings;
        bounds.narrow_until(is_enough, turns.root.to_tie(), |beta| {
            if self.begun == 0 {
                let (turn, runners_up) = (*best, *runners_up);
                *self =
                    Self { effort: 0, turn, first: turn, runners_up, begun: 1, bound: i32::MIN };
            }
            self.test(turns, best, beta, solver)
        })
    }

    /// The turn to play while nothing is proven of any: this one, if the best so far is refuted.
    pub fn hope(&self, root: &Root, findings: &Findings) -> Option<Turn> {
        let is_open = findings.is_turn_undecided(root) && findings.bounds.most >= root.to_tie();
        let is_safe = self.turn.line().is_some_and(|line| root.rest().least_degree(line) > 2);
        let is_guessed = self.turn.line().is_some() && self.runners_up.contains(&self.turn);
        let is_promising = is_safe && self.effort >= PROMISING || is_guessed;
        (is_open && self.begun > 1 && is_promising).then_some(self.turn)
    }

    /// Tests the root. `best` is tried first, so it gives way only to a turn that is proven better.
    fn test(
        &mut self,
        turns: &Turns,
        best: &mut Turn,
        beta: i32,
        solver: &mut Solver,
    ) -> Result<i32, Spent> {
        let Self { first, runners_up, begun, .. } = *self;
        let guessed = || runners_up.into_iter().filter(|it| it.line().is_some());
        let unguessed = turns.all().filter(|&turn| guessed().all(|it| it != turn));
        let after_the_first = guessed().chain(unguessed).filter(|&it| it != first);
        let mut others = after_the_first.skip(begun as usize - 1);
        loop {
            let before = solver.budget.left;
            let outcome = self.test_turn(turns, beta, solver);
            self.effort += before - solver.budget.left;
            self.bound = self.bound.max(outcome?);
            if self.bound >= beta {
                *best = self.turn;
            } else if let Some(turn) = others.next() {
                (self.turn, self.effort, self.begun) = (turn, 0, self.begun + 1);
                continue;
            }
            self.begun = 0;
            return Ok(self.bound);
        }
    }

    fn test_turn(&self, turns: &Turns, beta: i32, solver: &mut Solver) -> Result<i32, Spent> {
        let (taken, offer) = turns.after(self.turn, solver.graph);
        if self.effort == 0 {
            solver.budget.spend(offer.boxes as u64 / BOXES_A_NODE)?;
        }
        Ok(taken - solver.test_offer(offer, 1 + taken - beta)?)
    }
}
