//! Matches, with the default options and the workspace that suits them. Each opening is played from
//! every seat, and a tie is shared.

use std::ptr;

use fastrand::Rng;

use crate::race::{Builds, seconds, show, verdict};
use crate::support::api::{BEST, CAREFUL, CHAIN, Library, Options, SKILL, STANDARD, Setup};
use crate::support::game::{Game, two_players};
use crate::support::inputs;

const RULES: [(u32, &str); 2] = [(STANDARD, "standard"), (CHAIN, "chain")];

/// A build, and its level.
type Player<'a> = (&'a Library, u32);

struct Outcome {
    /// The first player's, in percent.
    points: f64,
    /// What that one took for a game, and what the others did.
    times: [f64; 2],
}

/// Four random lines.
pub fn opening(setup: Setup, seed: u32) -> Vec<u32> {
    inputs::lines(&mut Rng::with_seed(seed.into()), (setup.width, setup.height), 100)[..4].to_vec()
}

pub fn workspace_for(library: &Library, setup: Setup) -> Vec<u8> {
    // SAFETY: the options may be NULL.
    vec![1; unsafe { (library.dots_search_size_for)(setup.width, setup.height, ptr::null()) }]
}

/// The first player has one seat, and the second has all the others.
fn play(players: [Player; 2], setup: Setup, games: u32) -> Outcome {
    let mut workspaces = players.map(|(library, _)| workspace_for(library, setup));
    let (mut points, mut times) = (0.0, [0.0; 2]);
    for round in 0..games {
        // Each build has a game of its own, as their blocks may differ.
        let opening = opening(setup, round / setup.players);
        let mut copies = players.map(|(library, _)| Game::after(library, setup, &opening));
        let seat = round % setup.players;
        while let standing = copies[0].standing()
            && standing.lines_left > 0
        {
            let (mover, mut line) = (usize::from(standing.player != seat), 0);
            let options =
                Options { max_nodes: 0, level: players[mover].1, seed: 2 * round + mover as u32 };
            times[mover] += seconds(|| {
                line = copies[mover].search(options, &mut workspaces[mover]).unwrap().line
            });
            copies.iter_mut().for_each(|game| game.play(line).unwrap());
        }
        let scores = copies[0].standing().scores;
        let own = scores[seat as usize];
        if scores.iter().all(|&score| score <= own) {
            points += 100.0 / scores.iter().filter(|&&score| score == own).count() as f64;
        }
    }
    Outcome { points: points / f64::from(games), times: times.map(|it| it / f64::from(games)) }
}

pub fn against_earlier(builds: Builds, rules: u32) {
    const GAMES: u32 = 1000;
    let Some(earlier) = builds.earlier else {
        return println!("\nThe matches need an earlier build: --against LIBRARY");
    };
    println!("\n| Board | Games | Points | Our time for a game | Times the earlier build's |");
    println!("|---|--:|--:|--:|--:|");
    for side in [4, 5, 6, 7, 10] {
        let players = [(builds.library, BEST), (earlier, BEST)];
        let Outcome { points, times: [ours, its] } =
            play(players, two_players((side, side), rules), GAMES);
        println!("| {side}x{side} | {GAMES} | {points:.1}% | {} | {:.2} |", show(ours), ours / its);
    }
}

pub fn skills(Builds { library, .. }: Builds) {
    println!(
        "\n| Skill | Games on 5x5 | Points against the one below | Target |\n|--:|--:|--:|---|"
    );
    for skill in 2..=10 {
        let games = if skill < 9 { 1000 } else { 200 };
        let players = [skill, skill - 1].map(|it| (library, SKILL + it));
        let points = play(players, two_players((5, 5), STANDARD), games).points;
        let target = verdict((60.0..=90.0).contains(&points), "60 to 90%");
        println!("| {skill} | {games} | {points:.1}% | {target} |");
    }
}

pub fn against_careful_players(Builds { library, .. }: Builds) {
    const GAMES: u32 = 240;
    println!("\n| Board | Players | Rules | Points in {GAMES} games | Our time for a game |");
    println!("|---|--:|---|--:|--:|");
    for (side, players) in [(5, 2), (7, 2), (10, 2), (5, 3), (5, 4), (7, 3)] {
        for (rules, name) in RULES {
            let setup = Setup { players, ..two_players((side, side), rules) };
            let Outcome { points, times: [ours, _] } =
                play([(library, BEST), (library, CAREFUL)], setup, GAMES);
            println!("| {side}x{side} | {players} | {name} | {points:.1}% | {} |", show(ours));
        }
    }
}
