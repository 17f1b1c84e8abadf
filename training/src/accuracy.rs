//! Holds the library's own integer network against the solver, on games that it has not seen.

use fastrand::Rng;

use crate::dots::search::guess::network::layers::Network;
use crate::dots::search::tt::{Bucket, Table};
use crate::positions::{self, margin, opening};
use crate::self_play::step;

/// In what percentage of positions the winner is named.
#[derive(Debug)]
pub struct Accuracy {
    pub network: f64,
    /// By always naming the mover, or always the other, whichever does better.
    pub guess: f64,
}

pub fn report(network: &Network) {
    println!(
        "\n| Board | Likely nodes of a proof | Network | Best constant guess |\n|---|--:|--:|--:|"
    );
    for side in 4..=6 {
        for cost in [256, 4096] {
            let Accuracy { network, guess } = measure(network, (side, side), cost, 2000);
            println!("| {side}x{side} | {cost} | {network:.0}% | {guess:.0}% |");
        }
    }
}

/// Takes from each game of self-play the first position whose proof is likely to take no more than
/// `cost` nodes. The mover leads by 0 or 1, whichever rules a draw out.
pub fn measure(network: &Network, board: (u32, u32), cost: u64, games: u32) -> Accuracy {
    let (rng, mut buckets) = (&mut Rng::with_seed(crate::SEED + 1), vec![Bucket::default(); 4096]);
    let (mut right, mut wins) = (0, 0);
    for _ in 0..games {
        let (graph, mut lead) = (&mut opening(board, 64, rng), 0);
        while positions::cost(graph) > cost {
            lead = step(network, graph, lead, rng).offer.boxes - lead;
        }
        let lead = (graph.node.boxes + 1) % 2;
        let is_won = margin(graph, &mut Table::new(&mut buckets, 0, 0)) + lead > 0;
        right += u32::from((network.evaluate(graph).logit(lead) > 0) == is_won);
        wins += u32::from(is_won);
    }
    let percent = |count: u32| 100.0 * f64::from(count) / f64::from(games);
    Accuracy { network: percent(right), guess: percent(wins.max(games - wins)) }
}
