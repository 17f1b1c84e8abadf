//! The dots game.

use fastrand::Rng;

use crate::support::agree::{self, Action};
use crate::support::api::{CHAIN, STANDARD, Setup};
use crate::support::build::SHIPPED;
use crate::support::game::{Game, two_players, workspace};
use crate::support::oracle::dots::line_count;
use crate::support::oracle::game::Model;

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

fn random_setup(rng: &mut Rng) -> Setup {
    Setup {
        width: rng.u32(1..5),
        height: rng.u32(1..5),
        players: rng.u32(2..=8),
        rules: rng.u32(..2),
    }
}

/// Mostly legal, and mostly forward, so that games finish.
fn random_action(rng: &mut Rng, setup: Setup, free: &[u32], step: usize) -> Action {
    let any_line = |rng: &mut Rng| rng.u32(..=line_count((setup.width, setup.height)) + 1);
    match if step < 3 { 0 } else { rng.usize(..12) } {
        0 => Action::Preset((0..rng.usize(..5)).map(|_| any_line(rng)).collect()),
        1..4 => Action::Undo,
        4 => Action::Move(any_line(rng)),
        _ => Action::Move(rng.choice(free).copied().unwrap_or(1)),
    }
}

/// Plays random games, and shows each position to `visit`.
fn each_position(seed: u64, games: usize, mut visit: impl FnMut(&Game, &Model, &mut Rng)) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..games {
        let setup = random_setup(&mut rng);
        let (mut game, mut model) = (Game::new(&SHIPPED, setup), Model::new(setup));
        for step in 0..4 * line_count((setup.width, setup.height)) as usize {
            let action = random_action(&mut rng, setup, &game.view().free, step);
            agree::on_action(&mut game, &mut model, &action);
            visit(&game, &model, &mut rng);
        }
    }
}

#[test]
fn moves_and_undos_equal_a_replay_of_what_remains() {
    let mut finished = 0;
    each_position(1, 150, |game, _, _| finished += usize::from(game.standing().lines_left == 0));
    assert!(finished > 150, "too few positions were final: {finished}");
}

#[test]
fn a_saved_game_restores_equal() {
    each_position(2, 50, |game, _, _| {
        let saved = game.view();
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

/// Plays on and back in a damaged game, and holds its answers in range at each stage.
fn survive(mut game: Game, free: &[u32], workspace: &mut [u8]) {
    agree::on_damaged(&game, workspace);
    let _ = game.preset(free);
    free.iter().for_each(|&line| _ = game.play(line));
    agree::on_damaged(&game, workspace);
    while game.undo().is_ok() {}
    agree::on_damaged(&game, workspace);
}

#[test]
fn one_flipped_bit_is_noticed_or_changes_no_answer() {
    let (mut noticed, mut workspace) = (0, workspace(&SHIPPED));
    each_position(5, 12, |game, _, rng| {
        let view = game.view();
        for bit in (0..32 * game.block.len()).filter(|_| rng.u8(..16) == 0) {
            let mut game = game.clone();
            game.block[bit / 32] ^= 1 << (bit % 32);
            match game.try_view() {
                Ok(damaged) => assert_eq!(damaged, view, "bit {bit}"),
                Err(_) => noticed += 1,
            }
            survive(game, &view.free, &mut workspace);
        }
    });
    assert!(noticed > 1000);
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
