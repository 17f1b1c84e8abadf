//! Random games, each held against the oracle at every step.

use fastrand::Rng;

use super::agree::{self, Action};
use super::api::{NO_OWNER, Setup};
use super::build::SHIPPED;
use super::game::Game;
use super::oracle::dots::{boxes, line_count};
use super::oracle::game::Model;

fn random_setup(rng: &mut Rng) -> Setup {
    Setup {
        width: rng.u32(1..5),
        height: rng.u32(1..5),
        players: rng.u32(2..=8),
        rules: rng.u32(..2),
    }
}

/// Of any density, and with a fault now and then.
fn random_arrangement(rng: &mut Rng, Setup { width, height, players, .. }: Setup) -> Action {
    let (all, share) = (line_count((width, height)), rng.u8(..=10));
    let mut lines = Vec::from_iter((1..=all).filter(|_| rng.u8(..10) < share));
    rng.shuffle(&mut lines);
    let mut owners = Vec::from_iter(boxes((width, height)).iter().map(|sides| {
        if sides.iter().all(|it| lines.contains(it)) { rng.u8(..players as u8) } else { NO_OWNER }
    }));
    let at = rng.usize(..owners.len());
    match rng.u8(..12) {
        0 => lines.insert(rng.usize(..=lines.len()), rng.u32(..=all + 1)),
        1 => owners[at] = [NO_OWNER, 0, players as u8][rng.usize(..3)],
        2 => owners.truncate(at),
        3 => owners.clear(),
        _ => {}
    }
    Action::Arrange(lines, owners, rng.u32(..players) + u32::from(rng.u8(..10) == 0))
}

/// Mostly legal, and mostly forward, so that games finish.
pub fn random_action(rng: &mut Rng, setup: Setup, free: &[u32], step: usize) -> Action {
    let any_line = |rng: &mut Rng| rng.u32(..=line_count((setup.width, setup.height)) + 1);
    match if step < 3 { 0 } else { rng.usize(..12) } {
        0 if rng.u8(..4) == 0 || step == 0 && rng.bool() => random_arrangement(rng, setup),
        0 => Action::Preset((0..rng.usize(..5)).map(|_| any_line(rng)).collect()),
        1..4 => Action::Undo,
        4 => Action::Move(any_line(rng)),
        _ => Action::Move(rng.choice(free).copied().unwrap_or(1)),
    }
}

/// Plays random games, and shows each position to `visit`.
pub fn each_position(seed: u64, games: usize, mut visit: impl FnMut(&Game, &Model, &mut Rng)) {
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
