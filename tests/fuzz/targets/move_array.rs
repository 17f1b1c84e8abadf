//! Any bytes, parted at each NUL, as an array of moves.

#![no_main]

mod support;

use support::api::Library;
use support::{agree, grid};

libfuzzer_sys::fuzz_target!(|input: ([u8; 3], &[u8])| {
    let ((size, format), strings) = (grid(input.0), input.1.split(|&byte| byte == 0));
    agree::on_move_array(&Library::linked(), &Vec::from_iter(strings), size, format);
});
