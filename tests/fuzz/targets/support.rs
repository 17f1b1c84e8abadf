//! The test suite's oracles, and the library to hold against them.

// Each target needs only a part.
#![allow(dead_code)]

extern crate puzzles;

#[path = "../../support/agree.rs"]
pub mod agree;
#[path = "../../support/api.rs"]
pub mod api;
#[path = "../../support/calls.rs"]
pub mod calls;
#[path = "../../support/engine.rs"]
pub mod engine;
#[path = "../../support/game.rs"]
pub mod game;
#[path = "../../support/oracle/mod.rs"]
pub mod oracle;

/// A sketch's size and format from three bytes. Half of the widths and heights count as small.
pub fn grid([width, height, format]: [u8; 3]) -> ((u32, u32), u32) {
    ((u32::from(width % 130) + 1, u32::from(height % 130) + 1), u32::from(format % 3))
}

/// Replaces each byte from 0xF0 up with one of `words`, which commas part.
pub fn expand(bytes: &[u8], words: &str) -> Vec<u8> {
    let word = |byte: u8| words.split(',').nth(byte.wrapping_sub(0xF0).into());
    bytes.iter().flat_map(|&byte| word(byte).map_or(vec![byte], Vec::from)).collect()
}
