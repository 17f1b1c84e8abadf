//! The one place where the caller's pointers are checked and become slices.

use core::ffi::CStr;
use core::{ptr, slice};

use libc::c_char;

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
pub(super) struct Span {
    name: &'static str,
    start: usize,
    end: usize,
}

impl Span {
    pub(super) const NOTHING: Self = Self { name: "", start: 0, end: 0 };

    fn new<T>(name: &'static str, pointer: *const T, len: usize) -> Self {
        let start = if len == 0 { 0 } else { pointer.addr() };
        Self { name, start, end: start.saturating_add(len.saturating_mul(size_of::<T>())) }
    }

    pub(super) fn of<T: ?Sized>(name: &'static str, value: &T) -> Self {
        let start = ptr::from_ref(value).addr();
        match size_of_val(value) {
            0 => Self::NOTHING,
            size => Self { name, start, end: start + size },
        }
    }

    #[inline]
    pub(super) fn apart_from(self, other: Self) -> Result<()> {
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

/// An input array.
///
/// # Safety
/// `pointer` is NULL, or can be read for `len` elements that do not change during `'a`.
#[inline]
pub(super) unsafe fn input<'a, T>(name: &str, pointer: *const T, len: usize) -> Result<&'a [T]> {
    check(name, pointer, len)?;
    if len == 0 {
        return Ok(&[]);
    }
    if len > isize::MAX as usize / size_of::<T>() {
        return Err(error!(BadArgument, "{name}: a length of {len} is more than memory holds"));
    }
    // SAFETY: the pointer is aligned and not NULL, and the caller vouches for the memory.
    Ok(unsafe { slice::from_raw_parts(pointer, len) })
}

/// An input string.
///
/// # Safety
/// `pointer` is NULL, or a C string that does not change during `'a`.
#[inline]
pub(super) unsafe fn string<'a>(pointer: *const c_char) -> Result<&'a CStr> {
    if pointer.is_null() {
        return Err(error!(NullPointer, "expected a string, found NULL"));
    }
    // SAFETY: the caller vouches for the string.
    Ok(unsafe { CStr::from_ptr(pointer) })
}

/// Where one value is to be written. The memory may be uninitialised.
pub(super) struct Output<T>(*mut T);

impl<T> Output<T> {
    /// An output that overlaps nothing in `input`.
    ///
    /// # Safety
    /// `pointer` is NULL, or can be written while the result lives.
    #[inline]
    pub(super) unsafe fn new(name: &'static str, pointer: *mut T, input: Span) -> Result<Self> {
        check(name, pointer, 1)?;
        Span::new(name, pointer, 1).apart_from(input)?;
        Ok(Self(pointer))
    }

    /// As [`Self::new`], for a value that the caller can decline with NULL.
    #[inline]
    pub(super) unsafe fn optional(
        name: &'static str,
        pointer: *mut T,
        input: Span,
    ) -> Result<Option<Self>> {
        // SAFETY: the caller vouches for `pointer`.
        (!pointer.is_null()).then(|| unsafe { Self::new(name, pointer, input) }).transpose()
    }

    pub(super) fn write(&self, value: T) {
        // SAFETY: the pointer is not NULL, and its maker vouched for the memory.
        unsafe { self.0.write_unaligned(value) }
    }
}

/// An output array with its length output. The memory may be uninitialised.
pub(super) struct Buffer<T> {
    name: &'static str,
    pointer: *mut T,
    cap: usize,
    len: Option<Output<usize>>,
}

impl<T> Buffer<T> {
    /// A buffer that overlaps nothing in `input`.
    ///
    /// # Safety
    /// `pointer` is NULL or can be written for `cap` elements, and `len` is NULL or can be written,
    /// while the result lives. All zeros is a valid `T`.
    #[inline]
    pub(super) unsafe fn new(
        [name, len_name]: [&'static str; 2],
        pointer: *mut T,
        cap: usize,
        len: *mut usize,
        input: Span,
    ) -> Result<Self> {
        check(name, pointer, cap)?;
        // SAFETY: the caller vouches for `len`.
        let len = unsafe { Output::optional(len_name, len, input) }?;
        let buffer = Self { name, pointer, cap, len };
        buffer.span().apart_from(input)?;
        Ok(buffer)
    }

    pub(super) fn span(&self) -> Span {
        Span::new(self.name, self.pointer, self.cap)
    }

    /// Narrows the buffer to `needed` elements, or tells the caller that it takes that many.
    #[inline]
    pub(super) fn reserve(self, needed: usize) -> Result<Reserved<T>> {
        if self.cap < needed {
            self.report(needed);
            return Err(too_small(self.name, needed, self.cap));
        }
        Ok(Reserved(Self { cap: needed, ..self }))
    }

    fn report(&self, count: usize) {
        if let Some(len) = &self.len {
            len.write(count);
        }
    }
}

#[cold]
pub(super) fn too_small(name: &str, needed: usize, cap: usize) -> Error {
    error!(BufferTooSmall, "{name}: expected a capacity of at least {needed}, found {cap}")
}

/// A buffer that is known to be large enough, and is still untouched.
pub(super) struct Reserved<T>(Buffer<T>);

impl<T> Reserved<T> {
    /// Zeroes the elements and hands them to `write`, which returns the length to report.
    #[inline(always)]
    pub(super) fn fill(self, write: impl FnOnce(&mut [T]) -> usize) {
        let Buffer { pointer, cap, .. } = self.0;
        let elements = if cap == 0 {
            &mut []
        } else {
            // SAFETY: the pointer is aligned and not NULL, the buffer's maker vouched for the
            // memory, and it overlaps no input. Zeroing initialises it.
            unsafe {
                pointer.write_bytes(0, cap);
                slice::from_raw_parts_mut(pointer, cap)
            }
        };
        self.0.report(write(elements));
    }
}
