//! Positions whose values are known, and what it may take to find them.

use crate::support::api::{BEST, CHAIN, Choice, Options, STANDARD};
use crate::support::build::SHIPPED;
use crate::support::game::{Game, NO_LIMIT, two_players, workspace};

/// With a workspace that suits the budget.
fn search(board: (u32, u32), rules: u32, moves: &[u32], max_nodes: u64, seed: u32) -> Choice {
    let game = Game::after(&SHIPPED, two_players(board, rules), moves);
    let options = Options { max_nodes, level: BEST, seed };
    game.search(options, &mut vec![1; 16 * max_nodes as usize + (1 << 17)]).unwrap()
}

#[test]
fn empty_boards_are_proven_within_their_budgets() {
    for (board, rules, max_nodes, margin) in [
        ((1, 1), STANDARD, 100, -1),
        ((2, 2), STANDARD, 1000, 2),
        ((2, 3), STANDARD, 10_000, -2),
        ((3, 2), STANDARD, 10_000, -2),
        ((3, 3), STANDARD, 100_000, -3),
        ((3, 4), STANDARD, 1_070_000, 0),
        ((2, 2), CHAIN, 1000, 0),
        ((2, 3), CHAIN, 100_000, 0),
        ((3, 3), CHAIN, 400_000, -1),
        ((3, 4), CHAIN, 10_000_000, 0),
    ] {
        for seed in 0..if board == (3, 4) { 1 } else { 4 } {
            let choice = search(board, rules, &[], max_nodes, seed);
            assert_eq!((choice.proven, choice.margin), (1, margin), "{board:?} under {rules}");
        }
    }
}

#[test]
fn the_default_options_keep_the_draw_on_the_empty_3x4_board() {
    for (board, drawing) in [((3, 4), [15, 16, 17]), ((4, 3), [7, 16, 25])] {
        let game = Game::new(&SHIPPED, two_players(board, STANDARD));
        for seed in 0..10 {
            let options = Options { seed, ..Options::default() };
            for mut workspace in [workspace(&SHIPPED), vec![0; 1 << 21]] {
                let line = game.search(options, &mut workspace).unwrap().line;
                assert!(drawing.contains(&line), "{line} on {board:?} with seed {seed}");
            }
        }
    }
}

#[test]
fn chain_rule_3x3_after_two_moves() {
    let choice = search((3, 3), CHAIN, &[1, 14], 400_000, 0);
    assert_eq!((choice.proven, choice.margin), (1, 1));
    assert_eq!(search((3, 3), CHAIN, &[1, 14, choice.line], 400_000, 0).margin, -1);
}

#[test]
fn chain_rule_7x4_is_proven_in_the_least_workspace() {
    let moves = [
        8, 3, 66, 4, 6, 5, 62, 45, 60, 23, 38, 53, 67, 65, 64, 61, 1, 2, 15, 7, 63, 30, 36, 37, 35,
        58, 41, 56, 20, 31, 17, 11, 40, 42, 25,
    ];
    let game = Game::after(&SHIPPED, two_players((7, 4), CHAIN), &moves);
    for max_nodes in [2000, 0] {
        let options = Options { max_nodes, ..NO_LIMIT };
        let choice = game.search(options, &mut workspace(&SHIPPED)).unwrap();
        assert_eq!((choice.line, choice.proven, choice.margin), (48, 1, 14));
    }
}

#[test]
fn chain_rule_5x5_where_only_one_line_wins() {
    let moves = [
        50, 38, 52, 26, 19, 2, 46, 10, 42, 33, 17, 28, 55, 1, 20, 58, 14, 25, 37, 15, 21, 7, 4, 9,
        23, 8, 3, 13, 41, 47, 53,
    ];
    let choice = search((5, 5), CHAIN, &moves, 250_000, 0);
    assert_eq!((choice.line, choice.proven, choice.margin), (60, 1, 1));
}
