//! Proofs in 5x5 games, against an earlier build. The two take turns on each position, and must agree.

use std::ops::RangeInclusive;

use crate::matches::opening;
use crate::race::{Builds, seconds, show, verdict};
use crate::support::api::{CAPTURES, CHAIN, Library, MOVES, Options, SKILL, STANDARD, Setup};
use crate::support::engine::Engine;
use crate::support::game::{Game, NO_LIMIT, two_players};

/// What the margin of each position takes the earlier build.
const NODES: RangeInclusive<u64> = 200_000..=5_000_000;

/// What the workspaces and the engines are sized for.
const ROOM: u64 = 1 << 23;

/// From each game the moves up to its last quiet position that is hard enough, if that is not too hard.
fn positions(earlier: &Library, setup: Setup, workspace: &mut [u8]) -> Vec<Vec<u32>> {
    let position = |seed| {
        let mut game = Game::after(earlier, setup, &opening(setup, seed));
        let options = Options { max_nodes: 0, level: SKILL + 9, seed };
        while game.standing().lines_left > 0 {
            game.play(game.search(options, workspace).unwrap().line).unwrap();
        }
        let least = NODES.start() << (seed % 3);
        let nodes = loop {
            game.undo().ok()?;
            if game.lines(CAPTURES).unwrap().is_empty()
                && let nodes = game.search(NO_LIMIT, workspace).unwrap().nodes
                && nodes >= least
            {
                break nodes;
            }
        };
        NODES.contains(&nodes).then(|| game.lines(MOVES).unwrap())
    };
    (0..).filter_map(position).take(48).collect()
}

/// Prints one row. `work` gives what it has proven, and the time that this took.
fn compare<T: PartialEq + std::fmt::Debug>(
    (name, most): (&str, f64),
    (builds, setup, positions): ([&Library; 2], Setup, &[Vec<u32>]),
    mut work: impl FnMut(&Game) -> (T, f64),
) {
    let (mut ours, mut theirs) = (0.0, 0.0);
    for moves in positions {
        let [new, old] = builds.map(|library| work(&Game::after(library, setup, moves)));
        assert_eq!(new.0, old.0, "{moves:?}");
        (ours, theirs) = (ours + new.1, theirs + old.1);
    }
    let (ratio, rules) = (ours / theirs, if setup.rules == CHAIN { "chain" } else { "standard" });
    let target = verdict(ratio <= most, &format!("at most {most}"));
    println!("| {name} | {rules} | {} | {} | {ratio:.2} | {target} |", show(ours), show(theirs));
}

/// Gives a new engine one slice after another, until one has an answer.
fn in_slices<T>(game: &Game, mut slice: impl FnMut(&mut Engine) -> Option<T>) -> (T, f64) {
    let (mut engine, mut answer) = (Engine::new(game.library, ROOM, 0), None);
    let time = seconds(|| answer = std::iter::repeat_with(|| slice(&mut engine)).flatten().next());
    (answer.unwrap(), time)
}

fn margin_in_slices(game: &Game) -> (i32, f64) {
    in_slices(game, |engine| {
        let thought = engine.think(game, 5000).unwrap();
        (thought.finished == 1).then_some(thought.margin)
    })
}

fn results_of_every_line(game: &Game) -> (Vec<i32>, f64) {
    in_slices(game, |engine| {
        let ratings = engine.rate(game, 50_000).unwrap().1;
        let result = |margin: i32| (game.lead() + margin).signum();
        let results = ratings.iter().map(|it| [it.least, it.most].map(result));
        results.map(|[worst, best]| (worst == best).then_some(best)).collect()
    })
}

pub fn run(Builds { library, earlier, .. }: Builds) {
    let Some(earlier) = earlier else {
        return println!("\nThe proofs need an earlier build: --against LIBRARY");
    };
    let mut workspace = vec![1; 16 * ROOM as usize];
    println!("\n| Work | Rules | Time | The earlier build's | Ratio | Target |");
    println!("|---|---|--:|--:|--:|---|");
    for (rules, targets) in [(STANDARD, [0.5, 1.0, 0.25]), (CHAIN, [1.0; 3])] {
        let setup = two_players((5, 5), rules);
        let positions = positions(earlier, setup, &mut workspace);
        let all = ([library, earlier], setup, &positions[..]);
        compare(("The margin", targets[0]), all, |game| {
            let mut margin = 0;
            let time = seconds(|| margin = game.search(NO_LIMIT, &mut workspace).unwrap().margin);
            (margin, time)
        });
        compare(("The margin, in slices of 5,000", targets[1]), all, margin_in_slices);
        compare(("The result of every line", targets[2]), all, results_of_every_line);
    }
}
