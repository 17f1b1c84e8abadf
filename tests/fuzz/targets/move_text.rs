//! Any bytes as a text of moves.

#![no_main]

mod support;

use support::api::Library;
use support::{agree, grid};

libfuzzer_sys::fuzz_target!(|input: ([u8; 3], &[u8])| {
    let (size, format) = grid(input.0);
    agree::on_move_text(&Library::linked(), input.1, size, format);
});
