//! Any set of lines, and one more number, in the dots puzzle.

#![no_main]

mod support;

use support::agree;
use support::api::Library;
use support::oracle::dots::line_count;

libfuzzer_sys::fuzz_target!(|input: (u8, u8, Option<u32>, &[u8])| {
    let (width, height, extra, bits) = input;
    let board = (u32::from(width % 70) + 1, u32::from(height % 30) + 1);
    let drawn = bits.iter().cycle().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
    let lines = (1..=line_count(board)).zip(drawn).filter(|it| it.1).map(|it| it.0);
    agree::on_lines(&Library::linked(), &Vec::from_iter(lines.chain(extra)), board);
});
