//! Any bytes as a text of line numbers.

#![no_main]

mod support;

use support::agree;
use support::api::Library;

libfuzzer_sys::fuzz_target!(|input: ([u8; 2], &[u8])| {
    let [width, height] = input.0.map(|side| u32::from(side) + 1);
    agree::on_line_text(&Library::linked(), input.1, (width, height));
});
