//! Any bytes as the text of a game. A byte from 0xF0 to 0xFD stands for a word of the format.

#![no_main]

mod support;

use support::agree;
use support::api::Library;

const WORDS: &str = "dots 2x1 ,players ,rules ,standard ,chain ,presets ,\
    1 3 4 6 ,owners ,first ,moves ,a1-b1 ,b2,1. ,×";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = support::expand(bytes, WORDS);
    for text in [bytes, &text, &[b"dots 2x1 ", &text[..]].concat()] {
        agree::on_game_text(&Library::linked(), text);
    }
});
