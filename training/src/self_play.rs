//! Games of the network against itself, and what they teach it.
//!
//! A position near the end is labelled by the solver. An earlier one is labelled by TD(λ), for each
//! lead on its own. Where another move looked better for a lead than the one that was played, the
//! label is that move's value instead. This is Watkins's Q(λ), which stays sound when moves are
//! picked at random.

use std::array::from_fn;

use fastrand::Rng;

use crate::dots::Rules;
use crate::dots::rules::{Offer, Sequel};
use crate::dots::search::graph::Graph;
use crate::dots::search::guess::network::layers::{LEADS, LEAST_LEAD, LOGIT, Network, output_for};
use crate::dots::search::tt::{Bucket, Table};
use crate::dots::set::each;
use crate::model::{Input, Values, value};
use crate::positions::{cost, margin, opening};

/// The boards, and each one's share of the games.
const BOARDS: [((u32, u32), usize); 7] =
    [((3, 4), 2), ((4, 4), 4), ((3, 6), 1), ((4, 5), 1), ((5, 5), 14), ((5, 6), 1), ((6, 6), 5)];

const LAMBDA: f32 = 0.7;

/// The share of moves that are picked at random.
const EXPLORATION: f32 = 0.04;

/// A move whose value is within this of the best counts as the best.
const TOLERANCE: f32 = 0.03;

/// Of more moves than the first of these, a random sample of the second is looked at.
const MOST_MOVES: usize = 32;
const SAMPLE: usize = 12;

/// Positions whose proofs are likely to take no more nodes are proven.
const PROVEN: u64 = 256;

pub struct Sample {
    pub input: Input,
    pub target: Values,
}

/// A position of a game, and the move that was played there.
pub struct Step {
    input: Input,
    pub offer: Offer,
    /// The network's values of the rest that it led to.
    rest: Values,
    /// Its values of the best move for each lead.
    best: Values,
}

pub fn play(network: &Network, rng: &mut Rng, samples: &mut Vec<Sample>) {
    let boards = Vec::from_iter(BOARDS.iter().flat_map(|&(board, share)| vec![board; share]));
    // Half of the games open with random safe lines, as an opponent may.
    let strands = rng.u32(36..92).min(64);
    let graph = &mut opening(boards[rng.usize(..boards.len())], strands, rng);
    let (mut buckets, mut steps) = ([Bucket::default(); 256], Vec::new());
    let table = &mut Table::new(&mut buckets, 0, 0);
    let mut lead = if rng.bool() { 0 } else { rng.i32(-2..=2) };
    while cost(graph) > PROVEN {
        let step = step(network, graph, lead, rng);
        lead = step.offer.boxes - lead;
        steps.push(step);
    }

    let mut target = values_of(margin(graph, table));
    for Step { input, offer, rest, best } in steps.into_iter().rev() {
        let expected = for_the_giver(offer, &rest);
        let played =
            for_the_giver(offer, &from_fn(|at| LAMBDA * target[at] + (1.0 - LAMBDA) * rest[at]));
        target =
            from_fn(|at| if best[at] > expected[at] + TOLERANCE { best[at] } else { played[at] });
        samples.push(Sample { input, target });
    }
    // The rest of the game teaches it the end, which a search looks ahead to.
    while graph.node.boxes > 0 {
        if graph.safe() != 0 || rng.u8(..5) == 0 {
            let target = values_of(margin(graph, table));
            samples.push(Sample { input: Input::of(graph), target });
        }
        let smallest = graph.cheapest(u64::MAX).filter(|_| rng.bool());
        let edge = smallest.or_else(|| rng.choice(Vec::from_iter(each(graph.useful_moves()))));
        graph.open(edge.expect("a position with boxes has a move"));
    }
}

/// Picks a move, and makes it.
pub fn step(network: &Network, graph: &mut Graph, lead: i32, rng: &mut Rng) -> Step {
    let mut edges = Vec::from_iter(each(graph.useful_moves()));
    rng.shuffle(&mut edges);
    if edges.len() > MOST_MOVES {
        edges.truncate(SAMPLE);
    }
    let (at, explores) = (output_for(lead), rng.f32() < EXPLORATION);
    let (mut best, mut pick) = ([f32::MIN; LEADS], None);
    for edge in edges {
        let (offer, undo) = (graph.sacrifice(edge).hard_hearted(), graph.open(edge));
        let evaluation = network.evaluate(graph);
        graph.undo(&undo);
        let rest = from_fn(|at| evaluation.logit(LEAST_LEAD + at as i32) as f32 / LOGIT as f32);
        let logits = for_the_giver(offer, &rest);
        if explores || logits[at] > best[at] {
            pick = Some((edge, offer, rest));
        }
        best = from_fn(|at| best[at].max(logits[at]));
    }
    let (edge, offer, rest) = pick.expect("a position with boxes has a move");
    let input = Input::of(graph);
    graph.open(edge);
    Step { input, offer, rest: rest.map(value), best: best.map(value) }
}

fn values_of(margin: i32) -> Values {
    from_fn(|at| (LEAST_LEAD + at as i32 + margin).signum() as f32)
}

/// The values, or logits, of the player who makes an offer, given those of whoever must draw in its
/// rest.
fn for_the_giver(offer: Offer, rest: &Values) -> Values {
    let mut least: Values = [f32::MAX; LEADS];
    for reply in Rules::Standard.replies(offer) {
        let (taken, sequel) = Rules::Standard.play(offer, reply);
        let takers = match sequel {
            Sequel::MoverDraws(_) => *rest,
            Sequel::OtherFaces(next) => for_the_giver(next, rest),
        };
        for (least, lead) in least.iter_mut().zip(LEAST_LEAD..) {
            *least = least.min(-takers[output_for(taken - lead)]);
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_giver_of_a_long_chain_gets_what_the_better_reply_leaves() {
        // Taking all gets 3 + 1, and double-dealing 1 - 2 + 5.
        for drawing in [1, -5] {
            assert_eq!(for_the_giver(Offer::new(3, 2), &values_of(drawing)), values_of(-4));
        }
    }
}
