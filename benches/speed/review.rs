//! How far back a review's proofs reach, and how its guessed mistakes fare in a longer review.

use crate::matches::{opening, workspace_for};
use crate::race::{Builds, seconds, show};
use crate::support::api::{GUESSED, Options, PROVEN, SKILL, STANDARD, Verdict};
use crate::support::engine::Engine;
use crate::support::game::{Game, two_players};

const GAMES: u32 = 30;

/// Of the short review and of the long one.
const NODES: [u64; 2] = [1_000_000, 20_000_000];

fn is_proven(it: &Verdict) -> bool {
    it.least.signum() == it.most.signum() && it.best_least.signum() == it.best_most.signum()
}

pub fn run(Builds { library, .. }: Builds) {
    let setup = two_players((5, 5), STANDARD);
    let mut workspace = workspace_for(library, setup);
    let (mut first_proven, mut times, mut fates) = ([0; 2], [0.0; 2], Vec::new());
    for seed in 0..GAMES {
        let mut game = Game::after(library, setup, &opening(setup, seed));
        let options = Options { max_nodes: 0, level: SKILL + 7 + seed % 3, seed };
        while game.standing().lines_left > 0 {
            game.play(game.search(options, &mut workspace).unwrap().line).unwrap();
        }
        let [short, long] = [0, 1].map(|at| {
            let (mut engine, mut verdicts) = (Engine::new(library, NODES[at], 0), Vec::new());
            times[at] += seconds(|| verdicts = engine.review(&game, NODES[at]).unwrap().0);
            first_proven[at] +=
                verdicts.iter().rposition(|it| !is_proven(it)).map_or(1, |it| it + 2);
            verdicts
        });
        fates.extend(short.iter().zip(long).filter(|it| it.0.mistake == GUESSED).map(|it| it.1));
    }

    println!("\n| Nodes | Time | Every result is proven from move |\n|--:|--:|--:|");
    for at in 0..2 {
        let [time, first] = [times[at], first_proven[at] as f64].map(|it| it / f64::from(GAMES));
        println!("| {} | {} | {first:.1} |", NODES[at], show(time));
    }
    let count = |test: &dyn Fn(&Verdict) -> bool| fates.iter().filter(|it| test(it)).count();
    println!("\n| Guessed mistakes | Then proven | Still guessed | Proven harmless | Dropped |");
    println!(
        "|--:|--:|--:|--:|--:|\n| {} | {} | {} | {} | {} |",
        fates.len(),
        count(&|it| it.mistake == PROVEN),
        count(&|it| it.mistake == GUESSED),
        count(&|it| it.mistake == 0 && is_proven(it)),
        count(&|it| it.mistake == 0 && !is_proven(it)),
    );
}
