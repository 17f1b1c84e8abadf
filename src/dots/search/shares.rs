//! How the guess and the proof share the nodes.

use super::graph::Turns;
use super::guess::{Guesser, TOLERANCE};
use super::root::Root;
use super::solver;

/// A proof of fewer nodes is never held up by guessing.
const QUICK_PROOF: u64 = 1024;

/// Beside a proof that is likely, a guess has a token share of one node in so many.
const TOKEN_SHARE: u64 = 16;

/// A steady guess learns little from more nodes than these, while a proof is in reach.
const AMPLE: u64 = 35_000;

/// The nodes that each stage may take in all. The guess has first call on the budget.
pub struct Shares {
    pub guess: u64,
    pub proof: u64,
}

impl Shares {
    pub fn of(root: &Root, turns: Option<&Turns>, planned: u64) -> Self {
        let (guesser, cost) = (Guesser::of(root, turns), turns.and_then(solver::cost));
        let is_steady = guesser.is_some_and(Guesser::gains_steadily);
        // A steady guess leaves the proof good turns to begin with, which may soon show a win.
        let tolerance = TOLERANCE / if is_steady { 2 } else { 4 };
        let may_prove = cost.is_some_and(|cost| cost / tolerance <= planned);

        // The likelier a proof is, the less a guess may take from it.
        let guess = match cost {
            Some(cost) if cost <= QUICK_PROOF.max(planned / TOLERANCE) || planned == u64::MAX => 0,
            Some(cost) if may_prove && is_steady => {
                (planned / if cost <= planned { 6 } else { 3 }).min(steady_limit(cost))
            }
            Some(cost) if cost <= planned => planned / TOKEN_SHARE,
            _ if !may_prove && root.neutral_capture().is_some() => 0,
            _ => planned,
        };
        Self {
            guess: guesser.map_or(0, |it| it.takes_to_pick(guess)),
            proof: if may_prove { planned } else { 0 },
        }
    }
}

/// The nodes for judging every line, which is never to take longer than proving one.
pub fn for_judging(guesser: Guesser, turns: Option<&Turns>, planned: u64) -> u64 {
    let cost = turns.and_then(solver::cost).unwrap_or(u64::MAX);
    let limit = if guesser.gains_steadily() { steady_limit(cost).min(cost) } else { cost };
    guesser.takes_to_judge(planned.min(limit))
}

/// The most that a steady guess may take from a proof of this cost.
fn steady_limit(cost: u64) -> u64 {
    AMPLE.max(cost / TOKEN_SHARE)
}
