//! Any bytes as a list of lines. A byte from 0xF0 to 0xF7 stands for a part of a player's record.

#![no_main]

mod support;

use support::agree;
use support::api::Library;

const WORDS: &str = "a1-b1 ,b2,b1,z1,aa1,–,1. ,#";

libfuzzer_sys::fuzz_target!(|input: ([u8; 2], &[u8])| {
    let [width, height] = input.0.map(|side| u32::from(side) + 1);
    for text in [input.1, &support::expand(input.1, WORDS)] {
        agree::on_line_text(&Library::linked(), text, (width, height));
    }
});
