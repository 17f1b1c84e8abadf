//! The one place where the caller's pointers are checked and become slices.

mod inputs;
mod outputs;

use core::ptr;

pub use inputs::{game_mut, game_ref, input, read, string};
pub use outputs::{Buffer, Output};

use crate::error::{Error, Result, error};

/// Is `pointer` aligned as C would align it? No more than a word is asked for, because 32-bit
/// Windows puts 64-bit fields on a 4-byte stack.
fn is_aligned<T>(pointer: *const T) -> bool {
    pointer.addr().is_multiple_of(align_of::<T>().min(size_of::<usize>()))
}

/// Checks a pointer to `len` elements. It may be NULL if there are none.
#[inline]
fn check<T>(name: &str, pointer: *const T, len: usize) -> Result<()> {
    if pointer.is_null() && len != 0 {
        Err(null(name))
    } else if !is_aligned(pointer) {
        Err(misaligned(name))
    } else {
        Ok(())
    }
}

/// Checks the alignment alone.
pub fn aligned<T>(name: &str, pointer: *mut T) -> Result<*mut T> {
    check(name, pointer, 0).map(|()| pointer)
}

#[cold]
fn null(name: &str) -> Error {
    error!(NullPointer, "{name}: expected a pointer, found NULL")
}

#[cold]
fn misaligned(name: &str) -> Error {
    error!(BadArgument, "{name}: the pointer is not aligned for its type")
}

/// The addresses that an argument covers. An empty one is put at 0, where it overlaps nothing.
#[derive(Clone, Copy)]
pub struct Span {
    name: &'static str,
    start: usize,
    end: usize,
}

impl Span {
    pub const NOTHING: Self = Self { name: "", start: 0, end: 0 };

    pub fn new<T>(name: &'static str, pointer: *const T, len: usize) -> Self {
        let start = if len == 0 { 0 } else { pointer.addr() };
        Self { name, start, end: start.saturating_add(len.saturating_mul(size_of::<T>())) }
    }

    pub fn of<T: ?Sized>(name: &'static str, value: &T) -> Self {
        let start = ptr::from_ref(value).addr();
        match size_of_val(value) {
            0 => Self::NOTHING,
            size => Self { name, start, end: start + size },
        }
    }

    #[inline]
    pub fn apart_from(self, other: Self) -> Result<()> {
        if self.start < other.end && other.start < self.end {
            return Err(overlap(self.name, other.name));
        }
        Ok(())
    }
}

#[cold]
fn overlap(one: &str, other: &str) -> Error {
    error!(BadArgument, "{one} overlaps {other}, and nothing works in place")
}
