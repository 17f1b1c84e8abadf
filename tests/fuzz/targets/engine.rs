//! Any run of moves, undos and slices with up to 12 free lines, and then the same with damage.

#![no_main]

mod support;

use support::agree;
use support::api::Library;
use support::engine::Engine;
use support::game::{Game, two_players};
use support::oracle::dots::line_count;
use support::oracle::search::Margins;

/// Words to overwrite, and with what.
type Damage = Vec<(u16, u64)>;

libfuzzer_sys::fuzz_target!(|input: ([u8; 3], [u8; 12], Damage, &[u8])| {
    let ([width, height, rules], lines, damage) = (input.0.map(u32::from), input.1, input.2);
    let board = (width % 4 + 1, height % 4 + 1);
    let setup = two_players(board, rules % 2);
    let mut free = lines.map(|it| u32::from(it) % line_count(board) + 1).to_vec();
    free.sort();
    free.dedup();

    let (library, margins) = (Library::linked(), Margins::new(setup, &free));
    let mut engine = Engine::new(&library, 0, 0);
    for is_damaged in [false, true] {
        let (mut game, mut played) = (Game::with_free(&library, setup, &free), 0);
        for (step, &byte) in input.3.iter().take(24).enumerate() {
            let nodes = u64::from(byte % 64) + 1;
            match byte / 64 {
                0 if played > 0 => (_, played) = (game.undo(), played - 1),
                1 => played += usize::from(game.play(free[usize::from(byte) % free.len()]).is_ok()),
                kind if !is_damaged => {
                    _ = agree::on_thought(&mut engine, &game, &margins, nodes, kind == 3)
                }
                _ => {
                    // The engine's own memory is within the first thousand words, and the tables
                    // follow.
                    if let Some(&(at, word)) = damage.get(step) {
                        let words = if at % 2 == 0 { 1000 } else { engine.block.len() };
                        engine.block[usize::from(at / 2) % words] = word;
                    }
                    agree::on_damaged_engine(&mut engine, &game, nodes * nodes);
                }
            }
        }
    }
});
