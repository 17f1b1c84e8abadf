//! How each level and skill plays.

use std::collections::HashSet;

use fastrand::Rng;

use crate::support::api::{
    BEST, CAPTURES, CAREFUL, CHAIN, Options, RANDOM, SKILL, STANDARD, Setup,
};
use crate::support::build::SHIPPED;
use crate::support::game::{Game, NO_LIMIT, two_players, workspace};
use crate::support::oracle::dots::{self, boxes};

#[test]
fn careful_takes_else_gives_the_least() {
    let (mut rng, mut workspace) = (Rng::with_seed(4), workspace(&SHIPPED));
    for seed in 0..60 {
        let board = (rng.u32(1..7), rng.u32(1..7));
        let setup = Setup { players: rng.u32(2..5), ..two_players(board, rng.u32(..2)) };
        let mut game = Game::new(&SHIPPED, setup);
        while game.standing().lines_left > 0 {
            let (view, choice) = (
                game.view(),
                game.search(Options { level: CAREFUL, seed, ..NO_LIMIT }, &mut workspace).unwrap(),
            );
            let complete = |lines: &[u32]| {
                boxes(board).iter().filter(|it| it.iter().all(|side| lines.contains(side))).count()
            };
            let with = |line: u32| [&view.drawn[..], &[line]].concat();
            let takes = |line: &u32| complete(&with(*line)) > complete(&view.drawn);
            let gives = |line: &u32| complete(&dots::play(&with(*line), board));
            if view.free.iter().any(takes) {
                assert!(takes(&choice.line));
            } else {
                assert_eq!(Some(gives(&choice.line)), view.free.iter().map(gives).min());
            }
            assert_eq!((choice.proven, choice.nodes), (0, 0));
            game.play(choice.line).unwrap();
        }
    }
}

#[test]
fn the_seed_varies_the_pick_at_every_level() {
    let (game, mut workspace) =
        (Game::new(&SHIPPED, two_players((2, 2), STANDARD)), workspace(&SHIPPED));
    for (level, least) in [(BEST, 4), (CAREFUL, 12), (RANDOM, 12)] {
        let pick =
            |seed| game.search(Options { level, seed, ..NO_LIMIT }, &mut workspace).unwrap().line;
        assert!((0..200).map(pick).collect::<HashSet<_>>().len() >= least);
    }
}

#[test]
fn the_best_level_has_more_openings_than_one_line_has_mirror_images() {
    let (game, mut workspace) =
        (Game::new(&SHIPPED, two_players((5, 5), STANDARD)), workspace(&SHIPPED));
    let pick = |seed| {
        game.search(Options { max_nodes: 0, level: BEST, seed }, &mut workspace).unwrap().line
    };
    assert!((0..100).map(pick).collect::<HashSet<_>>().len() > 8);
}

#[test]
fn each_level_beats_the_next_even_where_little_is_proven() {
    let mut workspace = workspace(&SHIPPED);
    for (strong, weak) in [(BEST, CAREFUL), (CAREFUL, RANDOM)] {
        let wins = (0..10).filter(|&seed| {
            let options = [strong, weak].map(|level| Options { max_nodes: 1, level, seed });
            let scores = Game::new(&SHIPPED, two_players((15, 15), STANDARD))
                .play_out(options, &mut workspace);
            scores[0] > scores[1]
        });
        assert!(wins.count() >= 7);
    }
}

/// The games of a match that the first options win, with sides alternating.
fn wins(setup: Setup, options: [Options; 2], games: u32) -> usize {
    let mut workspace = workspace(&SHIPPED);
    let is_won = |&seed: &u32| {
        let side = seed as usize % 2;
        let options = [side, 1 - side].map(|at| Options { seed, ..options[at] });
        let scores = Game::new(&SHIPPED, setup).play_out(options, &mut workspace);
        scores[side] > scores[1 - side]
    };
    (0..games).filter(is_won).count()
}

#[test]
fn the_middle_game_wins_where_a_proof_comes_too_late() {
    let options = [5000, 1].map(|max_nodes| Options { max_nodes, ..NO_LIMIT });
    for rules in [STANDARD, CHAIN] {
        assert!(wins(two_players((11, 11), rules), options, 20) >= 19);
    }
}

#[test]
fn the_network_wins_where_a_proof_comes_too_late() {
    let options = [3000, 1].map(|max_nodes| Options { max_nodes, ..NO_LIMIT });
    assert!(wins(two_players((5, 5), STANDARD), options, 100) >= 95);
}

#[test]
fn each_skill_beats_the_one_below_in_most_games() {
    // The benchmark has the top two, which think for long.
    for (skill, games) in [(2, 600), (3, 600), (4, 600), (5, 600), (6, 600), (7, 300), (8, 200)] {
        let options =
            [skill, skill - 1].map(|it| Options { level: SKILL + it, ..Options::default() });
        let percent = 100 * wins(two_players((5, 5), STANDARD), options, games) / games as usize;
        assert!((60..=90).contains(&percent), "skill {skill} wins {percent}%");
    }
}

#[test]
fn skills_play_any_game_and_the_first_takes_what_it_is_offered() {
    let (mut rng, mut workspace) = (Rng::with_seed(1), workspace(&SHIPPED));
    for seed in 0..100 {
        let setup = Setup {
            players: rng.u32(2..5),
            ..two_players((rng.u32(1..8), rng.u32(1..8)), rng.u32(..2))
        };
        let mut game = Game::new(&SHIPPED, setup);
        while game.standing().lines_left > 0 {
            let mut search = |level| {
                game.search(Options { max_nodes: 300, level, seed }, &mut workspace).unwrap()
            };
            let captures = game.lines(CAPTURES).unwrap();
            assert!(captures.is_empty() || captures.contains(&search(SKILL + 1).line));
            assert_eq!(search(SKILL + 10), search(BEST));
            let choice = search(SKILL + seed % 9 + 1);
            assert!(choice.nodes <= 300 && choice.proven == 0);
            game.play(choice.line).unwrap();
        }
    }
}
