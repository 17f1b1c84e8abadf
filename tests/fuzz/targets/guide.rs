//! Any bytes as a guide, after some clean lines that bring the vector code into play.

#![no_main]

mod support;

use support::agree;
use support::api::Library;

libfuzzer_sys::fuzz_target!(|input: (u8, u8, &[u8])| {
    let (count, form, bytes) = input;
    let clean =
        ["C X\n", "B Z\r\n", "a,y\r", "'A' 'Z'\n"][usize::from(form % 4)].repeat(count.into());
    agree::on_guide(&Library::linked(), bytes);
    agree::on_guide(&Library::linked(), &[clean.as_bytes(), bytes, clean.as_bytes()].concat());
});
