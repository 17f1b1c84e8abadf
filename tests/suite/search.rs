//! The opponent.

use std::collections::HashSet;

use fastrand::Rng;

use crate::support::api::{BEST, CAREFUL, CHAIN, Options, RANDOM, STANDARD, Setup};
use crate::support::build::SHIPPED;
use crate::support::game::{Game, NO_LIMIT, two_players, workspace};
use crate::support::oracle::dots::{self, boxes, line_count};
use crate::support::oracle::search::Margins;
use crate::support::{agree, inputs};

/// Plays carefully until `left` lines are free, which leaves chains, loops and joints.
fn careful_position(setup: Setup, left: u32, seed: u32) -> Game<'static> {
    let (mut game, mut workspace) = (Game::new(&SHIPPED, setup), workspace(&SHIPPED));
    while game.standing().lines_left > left {
        let options = Options { level: CAREFUL, seed, ..NO_LIMIT };
        game.play(game.search(options, &mut workspace).unwrap().line).unwrap();
    }
    game
}

#[test]
fn margins_of_empty_boards() {
    let standard = [((1, 1), -1), ((2, 2), 2), ((2, 3), -2), ((3, 2), -2), ((3, 3), -3)]
        .map(|it| (STANDARD, it));
    for (rules, (board, margin)) in
        standard.into_iter().chain([(CHAIN, ((2, 2), 0)), (CHAIN, ((2, 3), 0))])
    {
        let choice = Game::new(&SHIPPED, two_players(board, rules))
            .search(NO_LIMIT, &mut vec![1; 1 << 22])
            .unwrap();
        assert_eq!((choice.proven, choice.margin), (1, margin), "{board:?}");
    }
}

#[test]
fn equals_the_plain_table_on_small_boards() {
    let (mut rng, mut workspace) = (Rng::with_seed(1), workspace(&SHIPPED));
    for board in [(1, 1), (2, 1), (1, 5), (2, 2), (3, 2), (2, 4)] {
        for rules in [STANDARD, CHAIN] {
            let setup = two_players(board, rules);
            let margins = Margins::new(setup, &Vec::from_iter(1..=line_count(board)));
            for _ in 0..1500 {
                let percent = rng.usize(..=100);
                let game =
                    Game::with_free(&SHIPPED, setup, &inputs::lines(&mut rng, board, percent));
                for max_nodes in [u64::MAX, rng.u64(1..60)] {
                    let options = Options { max_nodes, level: BEST, seed: rng.u32(..) };
                    agree::on_search(&game, &margins, options, &mut workspace);
                }
            }
        }
    }
}

#[test]
fn equals_the_plain_table_late_on_larger_boards() {
    let (mut rng, mut workspace) = (Rng::with_seed(2), workspace(&SHIPPED));
    for case in 0..400 {
        let board = (rng.u32(2..7), rng.u32(3..7));
        let setup = two_players(board, if case % 4 == 0 { CHAIN } else { STANDARD });
        // The inner lines of a board make the most loops.
        let is_inner = |line: &u32| boxes(board).iter().filter(|it| it.contains(line)).count() == 2;
        let mut free = match case % 3 {
            0 => careful_position(setup, 16, case).view().free,
            _ => (1..=line_count(board))
                .filter(|it| rng.u8(..8) < if is_inner(it) { 7 } else { 1 })
                .collect(),
        };
        free.truncate(16);
        let margins = Margins::new(setup, &free);
        for _ in 0..8 {
            let options = Options { seed: rng.u32(..), ..NO_LIMIT };
            let choice = agree::on_search(
                &Game::with_free(&SHIPPED, setup, &free),
                &margins,
                options,
                &mut workspace,
            );
            let drawn =
                if rng.bool() { choice.line } else { rng.choice(&free).copied().unwrap_or(0) };
            free.retain(|&line| line != drawn);
        }
    }
}

#[test]
fn a_late_position_on_the_largest_board_is_proven() {
    let mut workspace = workspace(&SHIPPED);
    let corner = |x, y| dots::sides((64, 64), x, y);
    let mut free =
        [corner(0, 0), corner(1, 0), corner(63, 63), corner(63, 62), corner(30, 30)].concat();
    free.sort();
    free.dedup();
    for rules in [STANDARD, CHAIN] {
        let setup = two_players((64, 64), rules);
        agree::on_search(
            &Game::with_free(&SHIPPED, setup, &free),
            &Margins::new(setup, &free),
            NO_LIMIT,
            &mut workspace,
        );
    }
    // With all horizontal lines drawn there are 64 chains of 64, and control costs 4 a chain.
    let upright = Vec::from_iter((1..=line_count((64, 64))).filter(|line| (line - 1) % 129 >= 64));
    for (rules, margin) in [(STANDARD, -(4096 - 4 * 63)), (CHAIN, -4096)] {
        let options = Options { max_nodes: 1, ..NO_LIMIT };
        let choice = Game::with_free(&SHIPPED, two_players((64, 64), rules), &upright)
            .search(options, &mut workspace)
            .unwrap();
        assert_eq!((choice.proven, choice.margin), (1, margin));
    }
}

#[test]
fn a_proven_margin_is_what_best_play_brings() {
    let mut workspace = vec![0; 1 << 20];
    for seed in 0..20 {
        let game = careful_position(two_players((6, 6), STANDARD), 40, seed);
        let (choice, before) = (game.search(NO_LIMIT, &mut workspace).unwrap(), game.standing());
        let after = game.play_out([NO_LIMIT; 2], &mut workspace);
        let gain = |player: u32| (after[player as usize] - before.scores[player as usize]) as i32;
        assert_eq!(gain(before.player) - gain(1 - before.player), choice.margin);
    }
}

#[test]
fn the_workspace_s_contents_and_alignment_never_matter() {
    let (mut rng, size) = (Rng::with_seed(3), workspace(&SHIPPED).len());
    let mut memory = vec![0; size + 64];
    for rules in [STANDARD, CHAIN] {
        let game = careful_position(two_players((4, 4), rules), 27, 0);
        let options = Options { max_nodes: 20_000, ..NO_LIMIT };
        let first = game.search(options, &mut memory[..size]).unwrap();
        for offset in 0..64 {
            // The entries of the last search are the likeliest to mislead, and then noise.
            if offset % 2 == 1 {
                rng.fill(&mut memory);
            }
            assert_eq!(game.search(options, &mut memory[offset..][..size]), Ok(first));
        }
    }
}

#[test]
fn a_budget_is_kept_and_clears_only_what_it_can_fill() {
    let mut workspace = vec![7; 4 << 20];
    for (max_nodes, nodes) in [(1, 1), (1000, 1000), (0, 100_000)] {
        let game = Game::new(&SHIPPED, two_players((5, 5), STANDARD));
        let choice = game.search(Options { max_nodes, ..NO_LIMIT }, &mut workspace).unwrap();
        assert_eq!((choice.nodes, choice.proven), (nodes, 0));
        assert!(workspace[16 * nodes as usize + 128..].iter().all(|&byte| byte == 7));
    }
}

#[test]
fn careful_takes_else_gives_the_least() {
    let (mut rng, mut workspace) = (Rng::with_seed(4), workspace(&SHIPPED));
    for seed in 0..60 {
        let board = (rng.u32(1..7), rng.u32(1..7));
        let setup = Setup { players: rng.u32(2..5), ..two_players(board, rng.u32(..2)) };
        let level = if setup.players > 2 { BEST } else { CAREFUL };
        let mut game = Game::new(&SHIPPED, setup);
        while game.standing().lines_left > 0 {
            let (view, choice) = (
                game.view(),
                game.search(Options { level, seed, ..NO_LIMIT }, &mut workspace).unwrap(),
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
