//! The stage for three players or more, where no margin says who wins.
//!
//! Each of the root's turns is played out many times, with everyone playing carefully, and the one
//! that wins most often is picked.

use bytemuck::{Pod, Zeroable};

use super::budget::{Budget, Spent};
use super::graph::{Graph, Node, Sacrifice};
use super::root::Turn;
use super::scores::Scores;
use super::turns::Turns;
use crate::dots::hash::mix;
use crate::dots::rules::{Offer, Reply, Rules, Sequel};
use crate::dots::set::each;

/// With more safe lines left, play-outs cannot tell the turns apart.
const MOST_SAFE_LINES: u32 = 20;

/// The turns that are compared. Any others would make large sacrifices.
const TURNS: usize = 64;

/// Each round plays every turn out once.
const ROUNDS: u32 = 256;

/// What a win is worth, which any number of winners can share, and a box of lead over the others.
const WIN: i32 = 840;
const BOX: i32 = 20;

pub fn suits(turns: &Turns) -> bool {
    turns.node.safe(turns.graph).count_ones() <= MOST_SAFE_LINES
}

/// How far the stage has come. All zeros is its start.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct PlayOuts {
    rounds: u32,
    /// The turns that this round has played out.
    done: u32,
    /// What each turn has been worth, in all.
    totals: [i32; TURNS],
}

impl PlayOuts {
    /// Plays on, and sets `best` after each round.
    pub fn advance(
        &mut self,
        turns: &Turns,
        best: &mut Turn,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let &Turns { root, graph, .. } = turns;
        let (mut candidates, mut count) = ([*best; TURNS], 0);
        for (slot, turn) in candidates.iter_mut().zip(turns.all()) {
            (*slot, count) = (turn, count + 1);
        }
        // A play-out looks at about half of the strands for each of them.
        let cost = 8
            + u64::from(graph.all().count_ones()).pow(2) / 16
            + root.position.free().len() as u64 / 8;
        while self.rounds < ROUNDS && count > 1 {
            // All turns of a round meet the same chances.
            let chance = root.ties.rank(self.rounds as usize).into();
            for (total, &turn) in
                self.totals.iter_mut().zip(&candidates[..count]).skip(self.done as usize)
            {
                let (taken, rest, offer) = turns.after(turn);
                *total += worth(play_out(
                    root.rules,
                    graph,
                    rest,
                    offer,
                    root.scores.plus(0, taken),
                    chance,
                ));
                self.done += 1;
                budget.spend(cost)?;
            }
            (self.rounds, self.done) = (self.rounds + 1, 0);
            *best =
                (0..count).min_by_key(|&at| -self.totals[at]).map_or(*best, |at| candidates[at]);
        }
        Ok(())
    }
}

/// The final scores, if the second player is made `offer` and all play carefully from there.
fn play_out(
    rules: Rules,
    graph: &Graph,
    mut node: Node,
    mut offer: Offer,
    mut scores: Scores,
    mut chance: u64,
) -> Scores {
    let mut seat = 1;
    loop {
        let (taken, sequel) = rules.play(offer, Reply::TakeAll);
        scores = scores.plus(seat, taken);
        seat += usize::from(matches!(sequel, Sequel::OtherFaces(_)));
        chance = mix(chance.wrapping_add(1));
        let edges = if node.safe(graph) != 0 { node.safe(graph) } else { node.sacrifices(graph) };
        let start = (chance >> 58) as u32;
        let edges = each(edges.rotate_right(start)).map(|edge| (edge + start as usize) % 64);
        let mut sacrifices = edges.map(|edge| Sacrifice::through(graph, &node, edge));
        let least = if node.safe(graph) != 0 {
            sacrifices.next()
        } else {
            sacrifices.min_by_key(|it| it.boxes)
        };
        let Some(least) = least else { return scores };
        (node, offer) = (node.without(graph, least.edges, least.boxes), least.hard_hearted());
        seat += 1;
    }
}

/// What an outcome is worth to the root's mover.
fn worth(scores: Scores) -> i32 {
    let (own, others) = (scores.of(0), || (1..scores.players()).map(|seat| scores.of(seat)));
    let lead = own - others().max().unwrap_or(0);
    let winners = 1 + others().filter(|&score| score == own).count() as i32;
    BOX * lead + if lead >= 0 { WIN / winners } else { 0 }
}
