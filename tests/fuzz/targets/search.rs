//! Any position with up to 13 free lines, at any level and budget.

#![no_main]

mod support;

use support::agree;
use support::api::{Library, Options};
use support::game::{Game, two_players, workspace};
use support::oracle::dots::line_count;
use support::oracle::search::Margins;

libfuzzer_sys::fuzz_target!(|input: ([u8; 6], &[u8])| {
    let [width, height, rules, level, seed, budget] = input.0.map(u32::from);
    let board = (width % 6 + 1, height % 6 + 1);
    let setup = two_players(board, rules % 2);
    let mut free =
        Vec::from_iter(input.1.iter().take(13).map(|&it| u32::from(it) % line_count(board) + 1));
    free.sort();
    free.dedup();

    let library = Library::linked();
    let max_nodes = if budget < 128 { (budget * budget / 8).into() } else { u64::MAX };
    let options =
        Options { max_nodes, level: [0, 0, 0, 1, 2, 101 + level % 10][level as usize / 43], seed };
    let game = Game::with_free(&library, setup, &free);
    agree::on_search(&game, &Margins::new(setup, &free), options, &mut workspace(&library));
});
