//! The stages, in their order.
//!
//! A new stage needs a variant, a place in [`STAGES`], a field of [`Progress`], and an arm each in
//! [`Stage::share`] and [`Stage::advance`].

use bytemuck::{Pod, Zeroable};

use super::task::Task;
use crate::dots::search::budget::{Budget, Spent};
use crate::dots::search::network::{AlphaBeta, Deepening};
use crate::dots::search::nimstring::{Control, Nimstring};
use crate::dots::search::play_outs::PlayOuts;
use crate::dots::search::root::{Findings, Root};
use crate::dots::search::solver::{Proof, ResumeStack, Solver};
use crate::dots::search::tt::Table;

#[derive(Clone, Copy)]
pub enum Stage {
    /// Who has control.
    Nimstring,
    /// Who is likely to get more boxes.
    Network,
    /// The margin itself.
    Proof,
    /// With three players or more, which turn wins most often.
    PlayOuts,
}

/// In the order in which they run. Each may overrule those before it.
pub const STAGES: [Stage; 4] = [Stage::Nimstring, Stage::Network, Stage::Proof, Stage::PlayOuts];

/// What the stages have found of a root, and how far each has come.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Progress {
    pub findings: Findings,
    control: Control,
    deepening: Deepening,
    pub proof: Proof,
    pub stack: ResumeStack,
    play_outs: PlayOuts,
}

impl Stage {
    /// The nodes that it may take in all, of a horizon. Those before it have first call on them.
    pub fn share(self, task: &Task, progress: &Progress, horizon: u64) -> u64 {
        match (self, task.root.is_for_two()) {
            (Self::Nimstring, true) => task.for_nimstring(horizon),
            (Self::Network, true) => task.for_network(horizon, progress.control.is_held()),
            (Self::Proof, true) if task.may_prove(horizon) => horizon,
            (Self::PlayOuts, false) => task.for_play_outs(horizon),
            (Self::Nimstring | Self::Network | Self::Proof | Self::PlayOuts, _) => 0,
        }
    }

    /// Goes on from where it was, until it ends or the budget is spent.
    pub fn advance(
        self,
        task: &Task,
        progress: &mut Progress,
        table: &mut Table,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let Progress { findings, control, deepening, proof, stack, play_outs } = progress;
        let (root @ &Root { rules, ties, .. }, graph) = (task.root, task.graph);
        match (self, graph) {
            (Self::Nimstring, _) => control.advance(
                root,
                findings,
                &mut Nimstring { rules, ties, table, budget, hope: None },
            ),
            (Self::Network, Some(graph)) => {
                deepening.advance(root, findings, &mut AlphaBeta { graph, table, budget })
            }
            (Self::Proof, Some(graph)) => {
                proof.advance(root, findings, &mut Solver { rules, graph, table, stack, budget })
            }
            (Self::PlayOuts, Some(graph)) => {
                play_outs.advance(root, graph, &mut findings.turn, budget)
            }
            (Self::Network | Self::Proof | Self::PlayOuts, None) => Ok(()),
        }
    }
}
