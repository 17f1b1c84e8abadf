//! How far back a review's proofs reach, and how its guessed mistakes fare in a longer review.

use crate::matches::{opening, workspace_for};
use crate::race::{Builds, seconds, show};
use crate::support::api::{GUESSED, Library, Options, PROVEN, SKILL, STANDARD, Verdict};
use crate::support::engine::Engine;
use crate::support::game::{Game, two_players};

const GAMES: u32 = 30;

/// Games are reviewed until they have shown so many guessed mistakes.
const GUESSES: usize = 25;

/// Of the short review and of the long one.
const NODES: [u64; 2] = [1_000_000, 20_000_000];

fn is_proven(it: &Verdict) -> bool {
    it.least.signum() == it.most.signum() && it.best_least.signum() == it.best_most.signum()
}

fn game_on(library: &Library, side: u32, seed: u32) -> Game<'_> {
    let setup = two_players((side, side), STANDARD);
    let mut workspace = workspace_for(library, setup);
    let mut game = Game::after(library, setup, &opening(setup, seed));
    let options = Options { max_nodes: 0, level: SKILL + 7 + seed % 3, seed };
    while game.standing().lines_left > 0 {
        game.play(game.search(options, &mut workspace).unwrap().line).unwrap();
    }
    game
}

fn review(game: &Game, nodes: u64) -> Vec<Verdict> {
    Engine::new(game.library, nodes, 0).review(game, nodes).unwrap().0
}

fn print_fates(library: &Library, side: u32) {
    let (mut games, mut fates) = (0, Vec::new());
    while fates.len() < GUESSES {
        let game = game_on(library, side, games);
        let short = review(&game, NODES[0]);
        if short.iter().any(|it| it.mistake == GUESSED) {
            let both = short.iter().zip(review(&game, NODES[1]));
            fates.extend(both.filter(|it| it.0.mistake == GUESSED).map(|it| it.1));
        }
        games += 1;
    }
    let count = |test: &dyn Fn(&Verdict) -> bool| fates.iter().filter(|it| test(it)).count();
    println!(
        "| {side}x{side} | {games} | {} | {} | {} | {} | {} |",
        fates.len(),
        count(&|it| it.mistake == PROVEN),
        count(&|it| it.mistake == GUESSED),
        count(&|it| it.mistake == 0 && is_proven(it)),
        count(&|it| it.mistake == 0 && !is_proven(it)),
    );
}

fn print_reach(library: &Library, nodes: u64) {
    let (mut first_proven, mut time) = (0, 0.0);
    for seed in 0..GAMES {
        let (game, mut verdicts) = (game_on(library, 5, seed), Vec::new());
        time += seconds(|| verdicts = review(&game, nodes));
        first_proven += verdicts.iter().rposition(|it| !is_proven(it)).map_or(1, |it| it + 2);
    }
    let [time, first] = [time, first_proven as f64].map(|it| it / f64::from(GAMES));
    println!("| {nodes} | {} | {first:.1} |", show(time));
}

pub fn run(Builds { library, .. }: Builds) {
    println!(
        "\n| Board | Games | Guessed mistakes | Then proven | Still guessed | Proven harmless | Dropped |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for side in [5, 7] {
        print_fates(library, side);
    }
    println!("\n| Nodes | Time | Every result is proven from move |\n|--:|--:|--:|");
    for nodes in NODES {
        print_reach(library, nodes);
    }
}
