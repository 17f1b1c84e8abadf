//! Which stage guesses about a root, and how it shares the nodes with the proof.

use super::root::Root;
use super::turns::Turns;
use super::{network, nimstring, play_outs, solver};
use crate::dots::Rules;

/// Likely costs are rough. So a stage is tried if its nodes fall short of that by no more than this
/// factor, and a proof is counted on only if they exceed it by as much.
const ODDS: u64 = 16;

/// A proof of fewer nodes is never held up by guessing.
const QUICK_PROOF: u64 = 1024;

/// The most for a guess, so that a search with no limit ends where no proof can come.
const MOST_FOR_GUESSING: u64 = 1 << 23;

#[derive(Clone, Copy, PartialEq)]
pub enum Guesser {
    Network,
    Nimstring,
    PlayOuts,
}

impl Guesser {
    pub fn of(root: &Root) -> Self {
        match root.is_for_two() {
            true if network::suits(root) => Self::Network,
            true => Self::Nimstring,
            false => Self::PlayOuts,
        }
    }

    /// As much of so many nodes as it can use.
    fn takes(self, root: &Root, turns: Option<&Turns>, nodes: u64) -> u64 {
        let nodes = nodes.min(MOST_FOR_GUESSING);
        let is_of_use = nodes > 0
            && match self {
                Self::Network => turns.is_some(),
                Self::Nimstring => nimstring::cost(root.rest(), root.rules)
                    .is_some_and(|cost| cost / ODDS <= nodes),
                Self::PlayOuts => turns.is_some_and(play_outs::suits),
            };
        if is_of_use { nodes } else { 0 }
    }

    /// The nodes for judging every line, which is never to take longer than proving one.
    pub fn share_for_judging(self, root: &Root, turns: Option<&Turns>, planned: u64) -> u64 {
        // Under the chain rule, sacrifices overturn a nimber so often that it foretells no result.
        if self == Self::Nimstring && root.rules == Rules::Chain {
            return 0;
        }
        self.takes(root, turns, planned.min(turns.and_then(solver::cost).unwrap_or(u64::MAX)))
    }
}

/// The nodes that each stage may take in all. The guess has first call on the budget.
pub struct Shares {
    pub guess: u64,
    pub proof: u64,
}

impl Shares {
    pub fn of(root: &Root, turns: Option<&Turns>, planned: u64) -> Self {
        let (guesser, cost) = (Guesser::of(root), turns.and_then(solver::cost));
        let is_network = guesser == Guesser::Network;
        // The chain rule's costs are closer to the mark, and the network makes good use of nodes.
        let odds = match root.rules {
            Rules::Chain => ODDS / 4,
            Rules::Standard if is_network => ODDS / 2,
            Rules::Standard => ODDS,
        };
        let may_prove = cost.is_some_and(|cost| cost / odds <= planned);

        // The likelier a proof is, the less a guess may take from it.
        let mut guess = match cost {
            Some(cost) if cost <= QUICK_PROOF.max(planned / ODDS) || planned == u64::MAX => 0,
            Some(cost) if cost <= planned => planned / if is_network { 6 } else { ODDS },
            _ if may_prove && is_network => planned / 3,
            _ if !may_prove && root.neutral_capture().is_some() => 0,
            _ => planned,
        };
        // The network learns little from more nodes while the end is far.
        if let Some(turns) = turns.filter(|_| is_network) {
            guess >>= network::earliness(turns);
        }
        Self {
            guess: guesser.takes(root, turns, guess),
            proof: if may_prove { planned } else { 0 },
        }
    }
}
