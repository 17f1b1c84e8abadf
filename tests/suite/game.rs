//! The dots game.

use fastrand::Rng;

use crate::support::agree::{self};
use crate::support::api::{BAD_ARGUMENT, CHAIN, FREE, STANDARD, Setup};
use crate::support::build::{SHIPPED, every_cpu_path};
use crate::support::game::{Game, two_players, workspace};
use crate::support::oracle::dots::line_count;
use crate::support::positions::{each_position, random_action};

#[test]
fn turns_under_both_rules() {
    let player = |rules, moves: &[u32]| {
        Game::after(&SHIPPED, two_players((2, 2), rules), moves).standing().player
    };
    for rules in [STANDARD, CHAIN] {
        assert_eq!(player(rules, &[1, 3, 4, 10, 12, 7, 6]), 0);
    }
    assert_eq!((player(STANDARD, &[1, 3, 4, 6]), player(CHAIN, &[1, 3, 4, 6])), (1, 0));
}

#[test]
fn one_line_can_win_two_boxes_and_be_undone() {
    let mut game = Game::after(&SHIPPED, two_players((2, 1), CHAIN), &[1, 2, 3, 5, 6, 7]);
    let before = game.view();
    game.play(4).unwrap();
    let after = game.view();
    assert_eq!((after.standing.player, after.standing.scores[0], after.owners), (0, 2, vec![0, 0]));
    game.undo().unwrap();
    assert_eq!(game.view(), before);
}

#[test]
fn moves_and_undos_equal_a_replay_of_what_remains() {
    let mut finished = 0;
    each_position(1, 150, |game, _, _| finished += usize::from(game.standing().lines_left == 0));
    assert!(finished > 150, "too few positions were final: {finished}");
}

#[test]
fn a_game_that_was_not_arranged_is_its_settings_presets_and_moves() {
    each_position(2, 80, |game, _, _| {
        let saved = game.view();
        if saved.text.contains("owners") || saved.text.contains("first") {
            return;
        }
        let mut restored = Game::new(&SHIPPED, saved.setup);
        restored.preset(&saved.presets).unwrap();
        saved.moves.iter().for_each(|&line| restored.play(line).unwrap());
        assert_eq!(restored.block, game.block);
    });
}

#[test]
fn a_clone_plays_on_by_itself() {
    each_position(3, 30, |game, model, rng| {
        let before = game.view();
        let (mut clone, mut clone_model) = (game.clone(), model.clone());
        for step in 3..6 {
            agree::on_action(
                &mut clone,
                &mut clone_model,
                &random_action(rng, before.setup, &before.free, step),
            );
        }
        assert_eq!(game.view(), before);
    });
}

#[test]
fn free_lines_are_listed_on_every_cpu_path() {
    for (library, board) in every_cpu_path().into_iter().zip([(8, 8), (5, 9), (26, 3)]) {
        let mut free = Vec::from_iter(1..=line_count(board));
        let (mut game, mut rng) =
            (Game::new(library, two_players(board, STANDARD)), Rng::with_seed(6));
        while !free.is_empty() {
            game.play(free.remove(rng.usize(..free.len()))).unwrap();
            assert_eq!(game.lines(FREE).unwrap(), free);
        }
    }
}

/// Plays on and back in a damaged game, and holds its answers in range at each stage.
fn survive(mut game: Game, free: &[u32], workspace: &mut [u8]) {
    agree::on_damaged(&game, workspace);
    let _ = game.arrange(free, &[], 1);
    let _ = game.preset(free);
    free.iter().for_each(|&line| _ = game.play(line));
    agree::on_damaged(&game, workspace);
    while game.undo().is_ok() {}
    agree::on_damaged(&game, workspace);
}

#[test]
fn a_flipped_bit_is_refused_or_survived() {
    let (mut noticed, mut workspace) = (0, workspace(&SHIPPED));
    each_position(5, 12, |game, _, rng| {
        let free = game.view().free;
        for bit in (0..32 * game.block.len()).filter(|_| rng.u8(..16) == 0) {
            let mut game = game.clone();
            game.block[bit / 32] ^= 1 << (bit % 32);
            noticed += usize::from(game.try_view().is_err());
            survive(game, &free, &mut workspace);
        }
    });
    assert!(noticed > 1000);
}

/// The bytes that vouch for the size of the block.
const HEADER: usize = 64;

#[test]
fn no_two_small_changes_to_the_header_cancel() {
    let game = Game::new(&SHIPPED, Setup { players: 3, ..two_players((2, 2), STANDARD) });
    let changes =
        Vec::from_iter((0..HEADER).flat_map(|at| [-9, -2, -1, 1, 2, 9].map(|by| (at, by))));
    for (one, other) in changes.iter().flat_map(|one| changes.iter().map(move |it| (one, it))) {
        let mut damaged = game.clone();
        for &(at, by) in [one, other] {
            damaged.block[at / 4] = damaged.block[at / 4].wrapping_add_signed(by << (at % 4 * 8));
        }
        if damaged.block != game.block {
            assert_eq!(damaged.play(50).unwrap_err().status, BAD_ARGUMENT, "{one:?}, {other:?}");
        }
    }
}

#[test]
fn overwritten_words_are_refused_or_survived() {
    let mut workspace = workspace(&SHIPPED);
    each_position(4, 60, |game, _, rng| {
        let (mut game, view) = (game.clone(), game.view());
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..game.block.len());
            game.block[at] =
                [0, 1, 0x0303_0303, rng.u32(..40), rng.u32(..), u32::MAX][rng.usize(..6)];
        }
        survive(game, &view.free, &mut workspace);
    });
}
