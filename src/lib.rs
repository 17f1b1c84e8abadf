//! Three small games behind a C ABI. The manual is `include/puzzles.h`.
//!
//! ```text
//! ffi                   pointers to slices, errors to statuses
//!  |
//! sketch   rps   dots   the puzzles, in safe Rust; none knows C or another puzzle
//!  |
//! text   error   cpu    what they share
//! ```
//!
//! Input is first checked into a value that cannot be wrong, and then computed on without
//! failing. That is how a failed call leaves the caller's buffers untouched.

#![no_std]
#![deny(unsafe_code)]

// Tests and debug builds unwind, which takes `std`. The release library has none.
#[cfg(panic = "unwind")]
extern crate std;

mod cpu;
mod dots;
mod error;
#[allow(unsafe_code)]
pub mod ffi;
mod rps;
mod sketch;
mod text;
