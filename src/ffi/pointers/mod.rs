//! The one place where the caller's pointers are checked and become slices.

mod blocks;
mod inputs;
mod lazy;
mod outputs;
mod sources;

use core::ffi::CStr;
use core::ops::Range;
use core::ptr;

pub use blocks::{check_engine, engine_mut};
pub use inputs::Strings;
use inputs::read;
pub use lazy::{Scratch, Tailed};
pub use outputs::{Buffer, Output};
pub use sources::{Array, Engine, Game, GameToChange, InPlace, Source, StringArray, Struct};

use crate::error::{Error, Result, error};

/// Checks a pointer to `len` elements, which may be NULL if there are none, and that they overlap
/// nothing in `input`.
#[inline]
pub fn check<T>(name: &'static str, pointer: *const T, len: usize, input: Span) -> Result<()> {
    // No more than a word is asked for, as 32-bit Windows puts 64-bit fields on a 4-byte stack.
    let alignment = align_of::<T>().min(size_of::<usize>());
    if pointer.is_null() && len != 0 {
        Err(null(name))
    } else if !pointer.addr().is_multiple_of(alignment) {
        Err(misaligned(name))
    } else {
        Span::new(name, pointer, len).apart_from(input)
    }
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

    pub fn of_string(string: &CStr) -> Self {
        let Range { start, end } = string.to_bytes_with_nul().as_ptr_range();
        Self { name: "the string", start: start.addr(), end: end.addr() }
    }

    /// The least span that covers both.
    pub fn hull(self, other: Self) -> Self {
        match (self.end, other.end) {
            (0, _) => other,
            (_, 0) => self,
            _ => Self { start: self.start.min(other.start), end: self.end.max(other.end), ..self },
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }

    pub fn apart_from_all<const N: usize>(self, others: [Self; N]) -> Result<()> {
        others.into_iter().try_for_each(|other| other.apart_from(self))
    }

    #[inline]
    pub fn apart_from(self, other: Self) -> Result<()> {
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
