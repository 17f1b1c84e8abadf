//! The stage for three players or more, where no margin says who wins.
//!
//! Each of the root's turns is played out many times, with everyone playing carefully, and the one
//! that wins most often is picked.

use bytemuck::{Pod, Zeroable};

use crate::dots::hash::mix;
use crate::dots::rules::{Offer, Reply, Sequel};
use crate::dots::search::budget::{Budget, Spent};
use crate::dots::search::graph::{Graph, Turns};
use crate::dots::search::root::{Findings, Root, Scores};
use crate::dots::set::each;

/// With more safe lines left, play-outs cannot tell the turns apart.
const MOST_SAFE_LINES: u32 = 20;

/// The turns that are compared. Any others would make large sacrifices.
const TURNS: usize = 64;

/// Each round plays every turn out once.
const ROUNDS: u32 = 256;

/// What the game's point is worth, which any number of winners can share, and a box of lead over the others.
const POINT: i32 = 840;
const BOX: i32 = 20;

pub fn suits(turns: &Turns) -> bool {
    turns.graph.safe().count_ones() <= MOST_SAFE_LINES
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
    /// Plays on, and sets the best turn after each round.
    pub fn advance(
        &mut self,
        turns: &Turns,
        Findings { turn: best, .. }: &mut Findings,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let (mut candidates, mut count) = ([*best; TURNS], 0);
        for (slot, turn) in candidates.iter_mut().zip(turns.all()) {
            (*slot, count) = (turn, count + 1);
        }
        let graph = &mut turns.graph.clone();
        while self.rounds < ROUNDS && count > 1 {
            for (total, &turn) in
                self.totals.iter_mut().zip(&candidates[..count]).skip(self.done as usize)
            {
                let start = turns.after(turn, graph);
                let scores = play_out(turns.root, start, graph, self.rounds);
                *total += BOX * lead(scores) + points(scores);
                self.done += 1;
                budget.spend(cost(turns))?;
            }
            (self.rounds, self.done) = (self.rounds + 1, 0);
            *best =
                (0..count).min_by_key(|&at| -self.totals[at]).map_or(*best, |at| candidates[at]);
        }
        Ok(())
    }
}

/// A play-out looks at about half of the strands for each of them.
fn cost(Turns { root, graph, .. }: &Turns) -> u64 {
    8 + u64::from(graph.node.edges.count_ones()).pow(2) / 16 + root.position.free().len() as u64 / 8
}

/// The final scores if all play carefully, once the root's mover has taken some boxes and made the
/// next player an offer. All play-outs of a round meet the same luck.
fn play_out(
    root: &Root,
    (taken, mut offer): (i32, Offer),
    graph: &mut Graph,
    round: u32,
) -> Scores {
    let Root { rules, scores, ties, .. } = *root;
    let (mut scores, mut seat) = (scores.plus(0, taken), 1);
    let mut luck = u64::from(ties.rank(round as usize));
    loop {
        let (taken, sequel) = rules.play(offer, Reply::TakeAll);
        scores = scores.plus(seat, taken);
        seat += usize::from(matches!(sequel, Sequel::OtherFaces(_)));
        luck = mix(luck.wrapping_add(1));
        let cost = |&edge: &usize| (graph.sacrifice(edge).boxes, mix(luck ^ 1 << edge));
        let least = match (luck >> 32).checked_rem(graph.safe().count_ones().into()) {
            Some(at) => each(graph.safe()).nth(at as usize),
            None => each(graph.node.edges).min_by_key(cost),
        };
        let Some(edge) = least else { return scores };
        offer = graph.sacrifice(edge).hard_hearted();
        graph.open(edge);
        seat += 1;
    }
}

/// The boxes of the root's mover, less those of the best of the others.
fn lead(scores: Scores) -> i32 {
    scores.of(0) - (1..scores.players()).map(|seat| scores.of(seat)).max().unwrap_or(0)
}

/// That player's share of the win.
fn points(scores: Scores) -> i32 {
    let equals = (0..scores.players()).filter(|&seat| scores.of(seat) == scores.of(0)).count();
    if lead(scores) >= 0 { POINT / equals as i32 } else { 0 }
}
