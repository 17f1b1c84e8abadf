//! What the stage that guesses makes of one line.

use super::child::Child;
use crate::dots::search::budget::{Budget, Spent};
use crate::dots::search::chance::{SURE, WIN, on_curve};
use crate::dots::search::network::{self, Tree};
use crate::dots::search::nimstring::Nimstring;
use crate::dots::search::root::Root;
use crate::dots::search::shares::Guesser;
use crate::dots::search::tt::Table;
use crate::dots::search::turns::Turns;
use crate::dots::search::{curves, play_outs};

/// Nimstring's score is its guess at the final lead, of which so many boxes count as sure.
const SURE_LEAD: i32 = 16;

impl Guesser {
    /// How often each line is worth judging.
    pub fn rounds(self) -> u32 {
        match self {
            Self::Network => u32::MAX,
            Self::Nimstring => 1,
            Self::PlayOuts => play_outs::BATCHES,
        }
    }

    /// A line's score after one more round, given its `earlier` one. The work is paid for afterwards.
    /// Only nimstring's search can be cut off, and it goes on from there.
    pub fn judge(
        self,
        (root, turns): (&Root, Option<&Turns>),
        child: &Child,
        (round, earlier): (u32, i32),
        table: &mut Table,
        budget: &mut Budget,
    ) -> Result<Option<i32>, Spent> {
        let Child { captures, completed, sign } = child;
        let (score, nodes) = match (self, turns) {
            (Self::Network, Some(&Turns { graph, .. })) => {
                let ((rest, offer), mut tree) = (graph.locate(captures), Tree::new(graph, table));
                let lead = sign * (network::lead_at(root) + completed);
                (Some(sign * tree.visit_offer(&rest, offer, lead, 0).value()), tree.take_nodes())
            }
            (Self::PlayOuts, Some(turns)) => {
                let (rest, offer) = turns.graph.locate(captures);
                let seat = usize::from(*sign < 0);
                let (score, nodes) =
                    play_outs::batch(turns, (*completed, rest, offer), seat, round);
                (Some(earlier + (score - earlier) / (round as i32 + 1)), nodes)
            }
            _ => {
                let Root { rules, ties, .. } = *root;
                let margin =
                    Nimstring { rules, ties, table, budget, hope: None }.margin(captures)?;
                let lead = margin.map(|it| child.for_the_root(it) - root.to_tie());
                // It goes over the position several times.
                let nodes = 2 * captures.rest.free().len() as u64;
                (lead.map(|it| it.clamp(-SURE_LEAD, SURE_LEAD) * SURE / SURE_LEAD), nodes)
            }
        };
        _ = budget.spend(LINE + nodes);
        Ok(score)
    }

    pub fn chance(self, turns: Option<&Turns>, score: i32) -> i32 {
        match (self, turns) {
            (Self::Network, Some(turns)) => network::chance(turns, score),
            (Self::PlayOuts, _) => on_curve(&[0, WIN as u16], score),
            _ => on_curve(&curves::NIMSTRING, score),
        }
    }
}

/// The nodes that it takes to find a line's child.
const LINE: u64 = 8;
