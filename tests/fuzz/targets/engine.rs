//! Any run of moves, undos and slices with up to 12 free lines, and then the same with damage.

#![no_main]

mod support;

use support::agree;
use support::api::Library;
use support::engine::Engine;
use support::game::{Game, two_players};
use support::oracle::dots::line_count;
use support::oracle::search::Margins;

/// For each step, three words to change at once, and what to add to each.
type Damage = Vec<[(u16, i8, u8); 3]>;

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
                    // The header is the first words, the search's state follows, and the table is last.
                    for &(at, nudge, shift) in damage.get(step).into_iter().flatten() {
                        let words = [8, 1000, 1000, engine.block.len()][usize::from(at % 4)];
                        let word = &mut engine.block[usize::from(at / 4) % words];
                        *word = word.wrapping_add_signed(i64::from(nudge) << (shift % 64));
                    }
                    agree::on_damaged_engine(&mut engine, &game, nodes * nodes);
                }
            }
        }
    }
});
