//! The one place where the caller's pointers are checked and become slices.

mod inputs;
mod outputs;

use core::ptr;

pub use inputs::{game_mut, game_ref, input, read, string};
pub use outputs::{Buffer, Output};

use crate::error::{Error, Result, error};

/// Checks a pointer to `len` elements, which may be NULL if there are none, and that they overlap
/// nothing in `input`.
#[inline(always)]
pub fn check<T>(name: &'static str, pointer: *const T, len: usize, input: Span) -> Result<()> {
    // No more than a word is asked for, as 32-bit Windows puts 64-bit fields on a 4-byte stack.
    let alignment = align_of::<T>().min(size_of::<usize>());
    check_span(&Span::new(name, pointer, len), pointer.addr(), alignment, &input)
}

/// Not generic and not inlined: an error is large, and each place that makes one costs code.
#[inline(never)]
fn check_span(span: &Span, address: usize, alignment: usize, input: &Span) -> Result<()> {
    let name = span.name;
    if address == 0 && span.end != 0 {
        Err(error!(NullPointer, "{name}: expected a pointer, found NULL"))
    } else if address & (alignment - 1) != 0 {
        Err(error!(BadArgument, "{name}: the pointer is not aligned for its type"))
    } else {
        span.apart_from(*input)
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
