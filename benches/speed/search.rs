//! The opponent, under the standard rules.

use crate::race::{Builds, median, seconds, show, verdict};
use crate::support::api::{CAREFUL, Library, Options, STANDARD};
use crate::support::game::{Game, NO_LIMIT, two_players, workspace};

fn row(work: &str, result: &str, is_met: bool, target: &str) {
    println!("| {work} | {result} | {} |", verdict(is_met, target));
}

fn heading() {
    println!("\n| Work | Result | Target |\n|---|---|---|");
}

fn prove(library: &Library, board: (u32, u32), megabytes: usize, margin: i32, most: f64) {
    let (game, mut workspace) =
        (Game::new(library, two_players(board, STANDARD)), vec![1; megabytes * 1_000_000]);
    let mut nodes = 0;
    let time = seconds(|| {
        let choice = game.search(NO_LIMIT, &mut workspace).unwrap();
        assert_eq!((choice.proven, choice.margin), (1, margin));
        nodes = choice.nodes;
    });
    let work = format!("Prove empty {}x{} (margin {margin}), {megabytes} MB", board.0, board.1);
    let result = format!("{}, {:.1}M nodes", show(time), nodes as f64 / 1e6);
    row(&work, &result, time <= most, &format!("{most} s"));
}

pub fn prove_4x4(library: &Library) {
    heading();
    prove(library, (4, 4), 1000, 0, 120.0);
}

/// The time of the slowest position in some careful games, each as the median of five searches.
fn slowest(library: &Library, side: u32, games: u32, max_nodes: u64) -> f64 {
    let (mut workspace, mut slowest) = (vec![1; 2 << 20], 0.0f64);
    for seed in 0..games {
        let mut game = Game::new(library, two_players((side, side), STANDARD));
        while game.standing().lines_left > 0 {
            let mut search = |options| game.search(options, &mut workspace).unwrap().line;
            let times =
                (0..5).map(|_| seconds(|| _ = search(Options { max_nodes, seed, ..NO_LIMIT })));
            slowest = slowest.max(median(times.collect()).unwrap());
            let line = search(Options { level: CAREFUL, seed, ..NO_LIMIT });
            game.play(line).unwrap();
        }
    }
    slowest
}

/// Games of 100 that the default options win against the careful level, with the least workspace.
fn wins(library: &Library) -> usize {
    let mut workspace = workspace(library);
    let is_won = |&seed: &u32| {
        let (side, mut options) =
            (seed as usize % 2, [Options { level: CAREFUL, seed, ..Options::default() }; 2]);
        options[side] = Options::default();
        let scores =
            Game::new(library, two_players((5, 5), STANDARD)).play_out(options, &mut workspace);
        scores[side] > scores[1 - side]
    };
    (0..100).filter(is_won).count()
}

pub fn run(Builds { library, .. }: Builds) {
    heading();
    prove(library, (3, 4), 64, 0, 0.5);
    let time = slowest(library, 5, 20, 10_000);
    row("5x5, 10,000 nodes: the slowest position of 20 games", &show(time), time <= 2e-3, "2 ms");
    let time = slowest(library, 5, 2, 0);
    println!("| 5x5, the default budget: the slowest position of 2 games | {} | |", show(time));
    let wins = wins(library);
    row(
        "5x5, default options against `CAREFUL`, sides alternating",
        &format!("wins {wins} of 100"),
        wins >= 95,
        "95",
    );
}
