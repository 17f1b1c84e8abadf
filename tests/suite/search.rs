//! The search: its proofs, its budget and its workspace.

use fastrand::Rng;

use crate::support::api::{BEST, CHAIN, FREE, Options, STANDARD};
use crate::support::build::SHIPPED;
use crate::support::game::{Game, NO_LIMIT, two_players, workspace};
use crate::support::oracle::dots::{self, boxes, line_count};
use crate::support::oracle::search::Margins;
use crate::support::{agree, inputs};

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
                for max_nodes in [u64::MAX, rng.u64(1..60), rng.u64(200..2000)] {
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
        let setup = two_players(board, if case % 2 == 0 { CHAIN } else { STANDARD });
        // The inner lines of a board make the most loops.
        let is_inner = |line: &u32| boxes(board).iter().filter(|it| it.contains(line)).count() == 2;
        let mut free = match case % 3 {
            0 => Game::careful(&SHIPPED, setup, 16, case).view().free,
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
        let game = Game::careful(&SHIPPED, two_players((6, 6), STANDARD), 40, seed);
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
        let game = Game::careful(&SHIPPED, two_players((4, 4), rules), 27, 0);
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
fn memory_is_touched_only_as_the_work_needs_it() {
    let mut workspace = vec![7; 16 << 20];
    let horizontal = Vec::from_iter((1..=30).chain(62..=91));
    for (game, max_nodes) in [
        (Game::with_free(&SHIPPED, two_players((30, 1), STANDARD), &horizontal), u64::MAX),
        (Game::new(&SHIPPED, two_players((2, 3), STANDARD)), 1000),
        (Game::careful(&SHIPPED, two_players((5, 5), STANDARD), 42, 0), 100_000),
    ] {
        let choice = game.search(Options { max_nodes, ..NO_LIMIT }, &mut workspace).unwrap();
        let most = (16 * choice.nodes as usize + 128).max(65 << 10);
        assert!(choice.nodes > 0 && workspace[most..].iter().all(|&byte| byte == 7), "{choice:?}");
    }
}

#[test]
fn no_budget_is_spent_where_no_stage_can_use_it() {
    let mut workspace = workspace(&SHIPPED);
    for (side, rules, max_nodes) in [(5, CHAIN, 0), (7, STANDARD, 0), (64, CHAIN, u64::MAX)] {
        let game = Game::new(&SHIPPED, two_players((side, side), rules));
        assert_eq!(
            game.search(Options { max_nodes, ..NO_LIMIT }, &mut workspace).unwrap().nodes,
            0
        );
    }
}

/// Plays on with the same options, and holds each proof to last for its turn. Counts those that had
/// to.
fn proofs_kept(mut game: Game, options: Options, workspace: &mut [u8]) -> usize {
    let (mut promise, mut kept) = (None, 0);
    while game.standing().lines_left > 0 {
        let (choice, now) = (game.search(options, workspace).unwrap(), game.standing());
        let result = choice.margin + now.scores[now.player as usize] as i32;
        if let Some((_, promised)) = promise.filter(|&(player, _)| player == now.player) {
            assert_eq!((choice.proven, result), (1, promised), "{options:?} in {:?}", game.view());
            kept += usize::from(choice.nodes > 0);
        }
        promise = (choice.proven == 1).then_some((now.player, result));
        game.play(choice.line).unwrap();
    }
    kept
}

#[test]
fn a_proof_lasts_for_its_turn() {
    let moves = [57, 38, 34, 26, 39, 19, 37, 10, 52, 33, 43, 50, 58, 1, 25, 18, 15, 8, 55, 54, 53];
    let game = Game::after(&SHIPPED, two_players((5, 5), STANDARD), &moves);
    let options = Options { max_nodes: 300_000, level: BEST, seed: 1 };
    assert!(proofs_kept(game, options, &mut vec![0; 4_800_000]) > 0);

    let (mut rng, mut workspace) = (Rng::with_seed(5), workspace(&SHIPPED));
    for rules in [STANDARD, CHAIN] {
        let play = |seed| {
            let lines = inputs::lines(&mut rng, (4, 4), 55);
            let game = Game::with_free(&SHIPPED, two_players((4, 4), rules), &lines);
            proofs_kept(
                game,
                Options { max_nodes: 1 << rng.u32(3..14), level: BEST, seed },
                &mut workspace,
            )
        };
        assert!((0..1500).map(play).sum::<usize>() > 500);
    }
    // Few free lines on a larger board make many offers at once.
    let play = |seed| {
        let lines = inputs::lines(&mut rng, (6, 6), 40);
        let game = Game::with_free(&SHIPPED, two_players((6, 6), CHAIN), &lines);
        proofs_kept(
            game,
            Options { max_nodes: 1 << rng.u32(5..12), level: BEST, seed },
            &mut workspace,
        )
    };
    assert!((0..1500).map(play).sum::<usize>() > 500);
}

/// A chain through all rows of 64x64 but the last, opened at one line. That row has a few safe
/// lines, and shorter chains.
fn long_offer(rules: u32, opened_at: u32) -> Game<'static> {
    let mut free = Game::snake(&SHIPPED, 64, rules).lines(FREE).unwrap();
    free.retain(|&line| line != opened_at && line != dots::sides((64, 64), 63, 62)[3]);
    free.extend([0, 1, 2, 3, 20, 63].map(|x| dots::sides((64, 64), x, 63)[3]));
    Game::with_free(&SHIPPED, two_players((64, 64), rules), &free)
}

#[test]
fn a_long_offer_is_proven_in_few_nodes_and_for_its_whole_turn() {
    let mut workspace = workspace(&SHIPPED);
    for rules in [STANDARD, CHAIN] {
        for opened_at in [1, dots::sides((64, 64), 30, 30)[1]] {
            let game = long_offer(rules, opened_at);
            let options = Options { max_nodes: 5000, ..NO_LIMIT };
            let choice = game.search(options, &mut workspace).unwrap();
            assert!(choice.proven == 1 && choice.nodes > 0 && choice.margin > 3900, "{choice:?}");
            assert_eq!(choice.margin, game.search(NO_LIMIT, &mut workspace).unwrap().margin);
        }
    }
}

#[test]
fn a_little_more_budget_never_gives_boxes_away() {
    let (mut rng, mut workspace) = (Rng::with_seed(6), workspace(&SHIPPED));
    let setup = two_players((2, 3), STANDARD);
    let margins = Margins::new(setup, &Vec::from_iter(1..=17));
    let mut cases = vec![(Game::after(&SHIPPED, setup, &[1, 9, 2, 3, 8]), 3_487_370_525)];
    cases.extend((0..300).map(|seed| (Game::careful(&SHIPPED, setup, rng.u32(6..15), seed), seed)));
    for (game, seed) in cases {
        let free = game.lines(FREE).unwrap();
        let worth = |max_nodes| {
            let choice =
                game.search(Options { max_nodes, level: BEST, seed }, &mut workspace).unwrap();
            margins.after(&free, choice.line)
        };
        let all = Vec::from_iter((1..200).map(worth));
        assert!(all.iter().all(|&it| it >= all[0]), "{all:?} in {free:?} with seed {seed}");
    }
}

#[test]
fn a_line_that_is_shown_to_win_is_played_without_a_whole_proof() {
    let (mut workspace, mut improved) = (workspace(&SHIPPED), 0);
    let setup = two_players((2, 3), STANDARD);
    let margins = Margins::new(setup, &Vec::from_iter(1..=17));
    for seed in 0..400 {
        let game = Game::careful(&SHIPPED, setup, 11, seed);
        let free = game.lines(FREE).unwrap();
        let choices = (1..200).map(|max_nodes| {
            game.search(Options { max_nodes, level: BEST, seed }, &mut workspace).unwrap()
        });
        let unproven = Vec::from_iter(choices.filter(|choice| choice.proven == 0));
        let wins =
            Vec::from_iter(unproven.iter().map(|choice| margins.after(&free, choice.line) > 0));
        improved += usize::from(wins.first() == Some(&false) && wins.last() == Some(&true));
    }
    assert!(improved > 10, "{improved}");
}
