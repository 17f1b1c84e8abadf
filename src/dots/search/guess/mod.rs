//! The stages that guess: at the root's best turn, and at the chance of each line.
//!
//! ```text
//! network          who gets more boxes, by best-first search over a value network
//! nimstring        who has control, from the nimbers of the components
//! play_outs        the turn that wins most often, with three players or more
//! chance, curves   what a stage's opinion of a line is worth, as fitted to outcomes
//! ```
//!
//! The rest of the search sees them only through the [`Guesser`].

pub mod chance;
mod curves;
pub mod network;
mod nimstring;
mod play_outs;

use bytemuck::{Pod, Zeroable};
use chance::on_curve;
use nimstring::{Control, Nimstring};
use play_outs::PlayOuts;

use super::budget::{Budget, Spent};
use super::graph::Turns;
use super::root::{Child, Findings, Root};
use super::tt::Table;
use crate::dots::Rules;

/// Likely costs are rough. So a stage is tried if its nodes fall short of that by no more than this
/// factor, and is counted on only if they exceed it by as much.
pub const TOLERANCE: u64 = 16;

/// The most for a guess, so that a search with no limit ends where no proof can come.
const MOST_NODES: u64 = 1 << 23;

/// The nodes that it takes to find a line's child.
const LINE: u64 = 8;

/// A stage, with what it needs of the root.
#[derive(Clone, Copy)]
pub enum Guesser<'a> {
    Network(&'a Turns<'a>),
    Nimstring(&'a Root<'a>),
    PlayOuts(&'a Turns<'a>),
}

/// How far the stages have come, apart from what is in the table. All zeros is their start.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Guesswork {
    control: Control,
    play_outs: PlayOuts,
}

impl<'a> Guesser<'a> {
    /// None while the root is too large for the stage that suits its game.
    pub fn of(root: &'a Root<'a>, turns: Option<&'a Turns<'a>>) -> Option<Self> {
        match root.is_for_two() {
            true if network::suits(root) => turns.map(Self::Network),
            true => Some(Self::Nimstring(root)),
            false => turns.filter(|it| play_outs::suits(it)).map(Self::PlayOuts),
        }
    }

    /// Whether each node improves its guess, as against all or nothing.
    pub fn gains_steadily(self) -> bool {
        match self {
            Self::Network(_) | Self::PlayOuts(_) => true,
            Self::Nimstring(_) => false,
        }
    }

    /// As much of so many nodes as it can use to pick a turn.
    pub fn takes_to_pick(self, nodes: u64) -> u64 {
        match self {
            // It learns little from more nodes while the end is far.
            Self::Network(turns) => (nodes >> network::earliness(turns)).min(MOST_NODES),
            Self::Nimstring(root) => nimstring::takes(root, nodes.min(MOST_NODES)),
            Self::PlayOuts(_) => nodes.min(MOST_NODES),
        }
    }

    /// The same, to judge every line.
    pub fn takes_to_judge(self, nodes: u64) -> u64 {
        match self {
            Self::Network(_) => nodes.min(MOST_NODES),
            // Careful play says nothing of a game between better players.
            Self::PlayOuts(_) => 0,
            // Under the chain rule, sacrifices overturn a nimber so often that it foretells nothing.
            Self::Nimstring(root) if root.rules == Rules::Chain => 0,
            Self::Nimstring(_) => self.takes_to_pick(nodes),
        }
    }

    /// Improves on the rules of thumb without a search, where no proof will be tried.
    pub fn prepare(self, findings: &mut Findings, planned: u64) {
        match self {
            Self::Nimstring(root) => Control::prepare(root, findings, planned),
            Self::Network(_) | Self::PlayOuts(_) => {}
        }
    }

    /// Goes on until it has its answer or the budget is spent, and suggests a turn.
    pub fn advance(
        self,
        work: &mut Guesswork,
        findings: &mut Findings,
        table: &mut Table,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        match self {
            Self::Network(turns) => network::advance(turns, findings, table, budget),
            Self::Nimstring(root) => {
                work.control.advance(root, findings, &mut Nimstring::new(root, table, budget))
            }
            Self::PlayOuts(turns) => work.play_outs.advance(turns, findings, budget),
        }
    }

    /// How often each line is worth judging.
    pub fn rounds(self) -> u32 {
        match self {
            Self::Network(_) => u32::MAX,
            Self::Nimstring(_) => 1,
            Self::PlayOuts(_) => 0,
        }
    }

    /// Its opinion of a line after one more round. The work is paid for afterwards.
    /// Only nimstring's search can be cut off, and it goes on from there.
    pub fn judge(
        self,
        child: &Child,
        table: &mut Table,
        budget: &mut Budget,
    ) -> Result<Option<i32>, Spent> {
        let (opinion, nodes) = match self {
            Self::Network(turns) => {
                let (opinion, nodes) = network::judge(turns, child, table);
                (Some(opinion), nodes)
            }
            Self::Nimstring(root) => Nimstring::new(root, table, budget).judge(root, child)?,
            Self::PlayOuts(_) => (None, 0),
        };
        _ = budget.spend(LINE + nodes);
        Ok(opinion)
    }

    pub fn chance(self, opinion: i32) -> Option<i32> {
        match self {
            Self::Network(turns) => Some(network::chance(turns, opinion)),
            Self::Nimstring(_) => Some(on_curve(&curves::NIMSTRING, opinion)),
            Self::PlayOuts(_) => None,
        }
    }
}
