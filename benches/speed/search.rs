//! Proofs, under the standard rules.

use crate::race::{Builds, seconds, show};
use crate::support::api::{Library, STANDARD};
use crate::support::game::{Game, NO_LIMIT, two_players};

fn prove(library: &Library, board: (u32, u32), workspace: &mut [u8]) -> String {
    let (game, mut nodes) = (Game::new(library, two_players(board, STANDARD)), 0);
    let time = seconds(|| {
        let choice = game.search(NO_LIMIT, workspace).unwrap();
        assert_eq!((choice.proven, choice.margin), (1, 0));
        nodes = choice.nodes;
    });
    format!("{}, {:.1}M nodes", show(time), nodes as f64 / 1e6)
}

fn compare(builds: Builds, board @ (width, height): (u32, u32), megabytes: usize) {
    let mut workspace = vec![1; megabytes * 1_000_000];
    let ours = prove(builds.library, board, &mut workspace);
    let earlier = builds.earlier.map_or(String::new(), |it| prove(it, board, &mut workspace));
    println!("\n| Work | Result | The earlier build |\n|---|---|---|");
    println!("| Prove empty {width}x{height}, {megabytes} MB | {ours} | {earlier} |");
}

pub fn run(builds: Builds) {
    compare(builds, (3, 4), 64);
}

pub fn prove_4x4(builds: Builds) {
    compare(builds, (4, 4), 1000);
}
