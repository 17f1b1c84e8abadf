//! Any bytes as the text of a game. A byte from 0xF0 to 0xF9 stands for a word of the format.

#![no_main]

mod support;

use support::agree;
use support::api::Library;

const WORDS: &str =
    "dots 2x1 ,players ,rules ,standard ,chain ,presets ,1 3 4 6 ,owners ,first ,moves ";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let word = |byte: u8| WORDS.split(',').nth(byte.wrapping_sub(0xF0).into());
    let expand = |&byte: &u8| word(byte).map_or(vec![byte], |word| word.into());
    let text = Vec::from_iter(bytes.iter().flat_map(expand));
    for text in [bytes, &text, &[b"dots 2x1 ", &text[..]].concat()] {
        agree::on_game_text(&Library::linked(), text);
    }
});
