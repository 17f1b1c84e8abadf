//! Any run of arrangements, presets, moves and undos, and then the same run on a damaged block.

#![no_main]

mod support;

use support::agree::{self, Action};
use support::api::{Library, Setup};
use support::game::{Game, workspace};
use support::oracle::game::Model;

/// The place of a word, a small change to it, and a new value for it.
type Damage = (u8, i8, u32);

fn action(byte: u8) -> Action {
    let line = u32::from(byte % 32);
    match byte / 32 {
        0 => Action::Undo,
        1 => Action::Preset(vec![line, line / 2 + 1]),
        2 if line < 24 => Action::Preset(vec![line]),
        2 => Action::Arrange(
            Vec::from_iter(1..line - 23),
            vec![byte % 2; usize::from(line > 27)],
            line % 3,
        ),
        _ => Action::Move(line),
    }
}

libfuzzer_sys::fuzz_target!(|input: ([u8; 4], [Damage; 4], &[u8])| {
    let ([width, height, players, rules], damage) = (input.0.map(u32::from), input.1);
    let setup = Setup {
        width: width % 4 + 1,
        height: height % 3 + 1,
        players: players % 7 + 2,
        rules: rules % 2,
    };
    let actions = Vec::from_iter(input.2.iter().take(100).copied().map(action));
    let library = Library::linked();
    let (mut game, mut model) = (Game::new(&library, setup), Model::new(setup));
    actions.iter().for_each(|action| agree::on_action(&mut game, &mut model, action));

    // Several words at once, and some only by a little, as such changes might cancel in a checksum.
    for (at, nudge, word) in damage {
        let at = usize::from(at) % game.block.len();
        let nudged = game.block[at].wrapping_add_signed(i32::from(nudge) << (word % 4 * 8));
        game.block[at] = if nudge == i8::MIN || word % 8 == 7 { word } else { nudged };
    }
    let mut workspace = workspace(&library);
    agree::on_damaged(&game, &mut workspace);
    actions.iter().for_each(|action| _ = action.apply(&mut game));
    agree::on_damaged(&game, &mut workspace);
});
