//! Any bytes as a guide, after some plain lines that bring the vector code into play.

#![no_main]

mod support;

use support::agree;
use support::api::Library;

libfuzzer_sys::fuzz_target!(|input: (u8, bool, &[u8])| {
    let (count, is_crlf, bytes) = input;
    let plain = if is_crlf { "B Z\r\n" } else { "C X\n" }.repeat(count.into());
    agree::on_guide(&Library::linked(), bytes);
    agree::on_guide(&Library::linked(), &[plain.as_bytes(), bytes, plain.as_bytes()].concat());
});
