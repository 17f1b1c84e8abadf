//! Which stages suit a root, and how many of its nodes each of them is worth.

use super::root::Root;
use super::turns::Turns;
use super::{network, nimstring, play_outs, solver};
use crate::dots::Rules;

/// Likely costs are rough. So a stage is tried if its nodes fall short of that by no more than this
/// factor, and a proof is counted on only if they exceed it by as much.
const ODDS: u64 = 16;

/// A proof of fewer nodes is never held up by guessing.
const QUICK_PROOF: u64 = 1024;

/// The most for a stage that guesses, so that a search with no limit ends where no proof can come.
const MOST_FOR_GUESSING: u64 = 1 << 23;

/// On a board of up to so many boxes control is worth little, and the network judges better than
/// nimstring does.
const SMALL_BOARD: usize = 25;

/// With more strands than this the network can tell ever less, and so gets ever fewer nodes.
const OPENING: u32 = 36;

/// The nodes that each stage may take in all. The earlier stages have first call on the budget.
#[derive(Default)]
pub struct Shares {
    pub nimstring: u64,
    pub network: u64,
    pub play_outs: u64,
    pub proof: u64,
    pub is_proof_likely: bool,
}

impl Shares {
    pub fn of(root: &Root, turns: Option<&Turns>, horizon: u64) -> Self {
        let mut shares = Self::default();
        let proof_cost = turns
            .filter(|_| root.is_for_two())
            .map(|it| solver::cost(root.rules, it.graph, &it.node));
        // The chain rule's costs are closer to the mark.
        let odds = if root.rules == Rules::Chain { ODDS / 4 } else { ODDS };
        let may_prove = proof_cost.is_some_and(|cost| cost / odds <= horizon);
        shares.proof = if may_prove { horizon } else { 0 };
        shares.is_proof_likely = proof_cost.is_some_and(|cost| cost <= horizon);

        // The likelier a proof is, the less a guess may take from it.
        let guess = MOST_FOR_GUESSING.min(match proof_cost {
            Some(cost) if cost <= QUICK_PROOF.max(horizon / ODDS) || horizon == u64::MAX => 0,
            Some(cost) if cost <= horizon => horizon / ODDS,
            _ if !may_prove && root.free_capture().is_some() => 0,
            _ => horizon,
        });
        if !root.is_for_two() {
            shares.play_outs = if turns.is_some_and(play_outs::suits) { guess } else { 0 };
            return shares;
        }
        let boxes = root.position.board.box_count();
        let judged =
            turns.filter(|_| root.rules == Rules::Standard && boxes <= network::MOST_BOXES);
        if let Some(Turns { graph, .. }) = judged {
            let halvings = graph.all().count_ones().saturating_sub(OPENING) / 2;
            shares.network = (guess / 8 * if may_prove { 3 } else { 8 }) >> halvings.min(4);
        }
        if guess > 0
            && (judged.is_none() || boxes > SMALL_BOARD)
            && nimstring::cost(root.rest(), root.rules).is_some_and(|cost| cost / ODDS <= guess)
        {
            shares.nimstring = guess;
        }
        shares
    }
}
