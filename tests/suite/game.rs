//! The dots game.

use fastrand::Rng;

use crate::support::agree::{self, Action};
use crate::support::api::{BAD_ARGUMENT, CHAIN, Options, STANDARD, Setup};
use crate::support::build::SHIPPED;
use crate::support::game::{Game, NO_LIMIT, two_players, workspace};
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

#[test]
fn a_damaged_block_is_refused_or_survived() {
    let (mut refusals, mut workspace) = (0, workspace(&SHIPPED));
    each_position(4, 60, |game, _, rng| {
        let (mut game, view) = (game.clone(), game.view());
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..game.block.len());
            game.block[at] = [0, 1, rng.u32(..40), rng.u32(..), u32::MAX][rng.usize(..5)];
        }
        if let Err(failure) = game.try_view() {
            assert_eq!(failure.status, BAD_ARGUMENT);
            refusals += 1;
        }
        // A panic would abort the process.
        let _ = game.search(Options { max_nodes: 50, ..NO_LIMIT }, &mut workspace);
        let _ = game.preset(&view.free);
        view.free.iter().for_each(|&line| _ = game.play(line));
        while game.undo().is_ok() {}
    });
    assert!(refusals > 0);
}
