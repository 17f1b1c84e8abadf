//! The one place where the caller's pointers are checked and become slices.
//!
//! ```text
//! call      the list of what a call reads and writes, and its checks
//! blocks    games and engines, whose headers give their sizes
//! strings   an array of C strings
//! outputs   values and buffers, which may be uninitialised
//! lazy      buffers that are initialised only as far as they are used
//! ```

mod blocks;
mod call;
mod lazy;
mod outputs;
mod strings;

pub use call::{Call, OnFailure};
pub use lazy::{Scratch, Tailed};
pub use outputs::Buffer;
pub use strings::Strings;

use crate::error::{Error, Result, error};

/// Checks a pointer to `len` elements, which may be NULL if there are none.
pub fn check<T>(name: &str, pointer: *const T, len: usize) -> Result<()> {
    // No more than a word is asked for, as 32-bit Windows puts 64-bit fields on a 4-byte stack.
    let alignment = align_of::<T>().min(size_of::<usize>());
    if pointer.is_null() && len != 0 {
        Err(null(name))
    } else if !pointer.addr().is_multiple_of(alignment) {
        Err(misaligned(name))
    } else {
        Ok(())
    }
}

/// A block's fields are used in place, so they need their full alignment.
pub fn check_block<Header>(name: &str, block: *const Header) -> Result<()> {
    if block.is_aligned() { Ok(()) } else { Err(misaligned(name)) }
}

/// A copy of a struct.
///
/// # Safety
/// `pointer` is NULL or can be read, and any bytes are a valid `T`.
pub unsafe fn copy<T>(name: &str, pointer: *const T) -> Result<T> {
    check(name, pointer, 1)?;
    // SAFETY: the pointer is not NULL, and the caller vouches for the memory.
    Ok(unsafe { pointer.read_unaligned() })
}

/// No array is larger than `isize::MAX` bytes, whatever its length claims.
const fn most_elements<T>() -> usize {
    isize::MAX as usize / size_of::<T>()
}

/// The addresses that an argument covers. One that is empty or NULL overlaps nothing.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Span {
    name: &'static str,
    start: usize,
    end: usize,
}

impl Span {
    pub fn new<T>(name: &'static str, pointer: *const T, len: usize) -> Self {
        let (start, size) = (pointer.addr(), len.saturating_mul(size_of::<T>()));
        let end = if start == 0 || size == 0 { 0 } else { start.saturating_add(size) };
        Self { name, start, end }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }

    fn apart_from(self, other: Self) -> Result<()> {
        if self.overlaps(other) { Err(overlap(self.name, other.name)) } else { Ok(()) }
    }
}

#[cold]
fn null(name: &str) -> Error {
    error!(NullPointer, "{name}: expected a pointer, found NULL")
}

#[cold]
fn misaligned(name: &str) -> Error {
    error!(BadArgument, "{name}: the pointer is not aligned for its type")
}

#[cold]
pub fn overlap(one: &str, other: &str) -> Error {
    error!(BadArgument, "{one} overlaps {other}, and nothing works in place")
}
