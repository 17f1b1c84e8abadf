//! An array of C strings, each of which is checked only when it is read.

use core::ffi::CStr;
use core::ops::Range;

use super::{Buffer, Span};
use crate::error::{Error, error};
use crate::ffi::c::c_char;
use crate::sketch;

/// A string and what it covers, unless it is NULL.
///
/// # Safety
/// `pointer` is NULL, or a C string that does not change during `'a`.
#[inline(always)]
pub unsafe fn string<'a>(pointer: *const c_char) -> Option<(&'a CStr, Span)> {
    // SAFETY: the caller vouches for the string.
    let string = (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) })?;
    let Range { start, end } = string.to_bytes_with_nul().as_ptr_range();
    Some((string, Span { name: "the string", start: start.addr(), end: end.addr() }))
}

/// Strings that must not overlap a buffer or its length.
#[derive(Clone, Copy)]
pub struct Strings<'a> {
    pointers: &'a [*const c_char],
    outputs: [Span; 2],
    /// Covers both outputs. Most strings lie outside it, which one test shows.
    hull: Span,
}

impl<'a> Strings<'a> {
    /// # Safety
    /// Each pointer is as [`string`] needs it.
    pub unsafe fn new(pointers: &'a [*const c_char], out: &Buffer<u8>) -> Self {
        let outputs @ [buffer, len] = out.spans();
        let start = if len.end == 0 { buffer.start } else { buffer.start.min(len.start) };
        Self { pointers, outputs, hull: Span { start, end: buffer.end.max(len.end), ..buffer } }
    }

    #[inline(always)]
    fn string(&self, index: usize) -> Option<(&'a CStr, Span)> {
        // SAFETY: the maker of `self` vouched for the strings.
        unsafe { string(self.pointers[index]) }
    }
}

impl sketch::Strings for Strings<'_> {
    fn len(&self) -> usize {
        self.pointers.len()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<&CStr> {
        let ((string, span), [buffer, len]) = (self.string(index)?, self.outputs);
        let overlaps = self.hull.overlaps(span) && (buffer.overlaps(span) || len.overlaps(span));
        (!overlaps).then_some(string)
    }

    fn refusal(&self, index: usize) -> Error {
        let overlapped = |(_, span)| self.outputs.iter().find_map(|it| it.apart_from(span).err());
        let error = self.string(index).and_then(overlapped);
        error.unwrap_or_else(|| error!(NullPointer, "expected a string, found NULL"))
    }
}
