//! The engine, under the standard rules, on positions from careful games.

use crate::race::{Builds, median, seconds, show, verdict};
use crate::support::api::{CAREFUL, FREE, Library, Options, STANDARD};
use crate::support::engine::Engine;
use crate::support::game::{Game, NO_LIMIT, two_players, workspace};

/// What the engine and the workspace are sized for.
const NODES: u64 = 1 << 20;

fn row(work: &str, result: f64, most: f64) {
    println!("| {work} | {result:.2} | {} |", verdict(result <= most, &format!("at most {most}")));
}

/// 5x5, with 30 to 38 free lines.
fn positions(library: &Library, count: u32) -> impl Iterator<Item = Game<'_>> {
    (0..count)
        .map(move |seed| Game::careful(library, two_players((5, 5), STANDARD), 30 + seed % 9, seed))
}

fn in_slices(library: &Library) {
    let (mut workspace, mut nodes, mut times) = (vec![1; 16 * NODES as usize], [0; 2], [0.0; 2]);
    for game in positions(library, 270) {
        let (mut engine, mut is_finished) = (Engine::new(library, NODES, 0), false);
        times[0] += seconds(|| {
            while !is_finished {
                let thought = engine.think(&game, 5000).unwrap();
                (nodes[0], is_finished) = (nodes[0] + thought.nodes, thought.finished == 1);
            }
        });
        times[1] += seconds(|| nodes[1] += game.search(NO_LIMIT, &mut workspace).unwrap().nodes);
    }
    row(
        "Proofs in slices of 5,000: nodes, against one search",
        nodes[0] as f64 / nodes[1] as f64,
        1.25,
    );
    row("The same: time", times[0] / times[1], 1.5);
}

fn ratings(library: &Library) {
    let (mut workspace, mut nodes) = (vec![1; 16 * NODES as usize], [0; 2]);
    for game in positions(library, 45) {
        nodes[0] += Engine::new(library, NODES, 0).rate(&game, u64::MAX).unwrap().0.nodes;
        for line in game.lines(FREE).unwrap() {
            let mut next = game.clone();
            next.play(line).unwrap();
            nodes[1] += next.search(NO_LIMIT, &mut workspace).unwrap().nodes;
        }
    }
    row(
        "Rating every move: nodes, against a search for each",
        nodes[0] as f64 / nodes[1] as f64,
        0.6,
    );
}

/// Ten slices of 10,000 nodes in each position of some games. The same games are played three
/// times, and each slice counts with its median.
fn slowest_slice(library: &Library, side: u32, nodes: u64) {
    let (mut engine, mut workspace) = (Engine::new(library, nodes, 0), workspace(library));
    let mut time_slices = || {
        let mut times = Vec::new();
        for seed in 0..3 {
            let mut game = Game::new(library, two_players((side, side), STANDARD));
            while game.standing().lines_left > 0 {
                times.extend((0..10).map(|_| seconds(|| _ = engine.think(&game, 10_000).unwrap())));
                let options = Options { level: CAREFUL, seed, ..NO_LIMIT };
                game.play(game.search(options, &mut workspace).unwrap().line).unwrap();
            }
        }
        times
    };
    let runs = [(); 3].map(|()| time_slices());
    let medians =
        (0..runs[0].len()).filter_map(|at| median(runs.iter().map(|run| run[at]).collect()));
    let (slowest, kib) = (medians.fold(0.0, f64::max), engine.block.len() / 128);
    let target = verdict(slowest <= 4e-3, "at most 4 ms");
    println!(
        "| The slowest slice of 10,000, {side}x{side}, {kib} KiB | {} | {target} |",
        show(slowest)
    );
}

/// The worst case of rating with one node, in which every line is part of one chain.
fn snake(library: &Library) {
    let game = Game::snake(library, 64, STANDARD);
    let times = [(); 5]
        .map(|()| Engine::new(library, 0, 0))
        .map(|mut it| seconds(|| _ = it.rate(&game, 1).unwrap()));
    let time = median(times.into()).unwrap();
    let target = verdict(time <= 20e-3, "at most 20 ms");
    println!("| Rating a chain through all of 64x64, with one node | {} | {target} |", show(time));
}

pub fn run(Builds { library, .. }: Builds) {
    println!("\n| Work | Result | Target |\n|---|--:|---|");
    in_slices(library);
    ratings(library);
    snake(library);
    for nodes in [0, NODES, u64::MAX] {
        slowest_slice(library, 5, nodes);
        slowest_slice(library, 10, nodes);
    }
}
