//! Memory that the library reads.

use core::ffi::CStr;
use core::slice;

use crate::ffi::c::c_char;

use super::{Span, check};
use crate::error::{Error, Result, error};
use crate::sketch;

/// An input struct.
///
/// # Safety
/// `pointer` is NULL or can be read, and any bytes are a valid `T`.
pub unsafe fn read<T>(name: &'static str, pointer: *const T) -> Result<T> {
    check(name, pointer, 1, Span::NOTHING)?;
    // SAFETY: the pointer is not NULL, and the caller vouches for the memory.
    Ok(unsafe { pointer.read_unaligned() })
}

/// No array is larger than `isize::MAX` bytes, whatever its length claims.
pub const fn most_elements<T>() -> usize {
    isize::MAX as usize / size_of::<T>()
}

/// An input array.
///
/// # Safety
/// `pointer` is NULL, or can be read for `len` elements that do not change during `'a`.
pub unsafe fn input<'a, T>(name: &'static str, pointer: *const T, len: usize) -> Result<&'a [T]> {
    check(name, pointer, len, Span::NOTHING)?;
    if len == 0 {
        return Ok(&[]);
    }
    if len > most_elements::<T>() {
        return Err(error!(BadArgument, "{name}: a length of {len} is more than memory holds"));
    }
    // SAFETY: the pointer is aligned and not NULL, and the caller vouches for the memory.
    Ok(unsafe { slice::from_raw_parts(pointer, len) })
}

/// An input string, unless it is NULL.
///
/// # Safety
/// `pointer` is NULL, or a C string that does not change during `'a`.
#[inline]
pub unsafe fn string<'a>(pointer: *const c_char) -> Option<&'a CStr> {
    // SAFETY: the caller vouches for the string.
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) })
}

/// An array of input strings, which must not overlap a buffer or its length.
#[derive(Clone, Copy)]
pub struct Strings<'a> {
    pointers: &'a [*const c_char],
    outputs: [Span; 2],
    /// Most strings lie outside this, which one test shows.
    hull: Span,
}

impl<'a> Strings<'a> {
    /// # Safety
    /// Each pointer is as [`string`] needs it.
    pub unsafe fn new(pointers: &'a [*const c_char], outputs: [Span; 2]) -> Self {
        Self { pointers, outputs, hull: outputs[0].hull(outputs[1]) }
    }

    #[inline(always)]
    fn string(&self, index: usize) -> Option<(&'a CStr, Span)> {
        // SAFETY: the maker of `self` vouched for the strings.
        unsafe { string(self.pointers[index]) }.map(|it| (it, Span::of_string(it)))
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
