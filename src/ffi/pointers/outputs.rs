//! Memory that the library writes.

use core::ops::Range;
use core::slice;

use super::inputs::most_elements;
use super::{Span, check};
use crate::error::{Error, Result, error};

/// Where one value is to be written. The memory may be uninitialised.
pub struct Output<T> {
    name: &'static str,
    pointer: *mut T,
}

impl<T> Output<T> {
    /// An output that overlaps nothing in `input`.
    ///
    /// # Safety
    /// `pointer` is NULL, or can be written while the result lives.
    pub unsafe fn new(name: &'static str, pointer: *mut T, input: Span) -> Result<Self> {
        check(name, pointer, 1, input).map(|()| Self { name, pointer })
    }

    /// As [`Self::new`], for a value that the caller can decline with NULL.
    pub unsafe fn optional(
        name: &'static str,
        pointer: *mut T,
        input: Span,
    ) -> Result<Option<Self>> {
        check(name, pointer, usize::from(!pointer.is_null()), input)?;
        Ok((!pointer.is_null()).then_some(Self { name, pointer }))
    }

    pub fn span(&self) -> Span {
        Span::new(self.name, self.pointer, 1)
    }

    pub fn write(&self, value: T) {
        // SAFETY: the pointer is not NULL, and its maker vouched for the memory.
        unsafe { self.pointer.write_unaligned(value) }
    }
}

/// An output array with its length output. The memory may be uninitialised.
pub struct Buffer<T> {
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
    pub unsafe fn new(
        [name, len_name]: [&'static str; 2],
        pointer: *mut T,
        cap: usize,
        len: *mut usize,
        input: Span,
    ) -> Result<Self> {
        check(name, pointer, cap, input)?;
        // SAFETY: the caller vouches for `len`.
        let len = unsafe { Output::optional(len_name, len, input) }?;
        Ok(Self { name, pointer, cap, len })
    }

    /// As [`Self::new`], for a buffer with no length output.
    pub unsafe fn without_len(
        name: &'static str,
        pointer: *mut T,
        cap: usize,
        input: Span,
    ) -> Result<Self> {
        check(name, pointer, cap, input).map(|()| Self { name, pointer, cap, len: None })
    }

    /// The whole capacity.
    pub fn span(&self) -> Span {
        Span::new(self.name, self.pointer, self.cap)
    }

    pub fn len_span(&self) -> Span {
        self.len.as_ref().map_or(Span::NOTHING, Output::span)
    }

    /// Narrows the buffer to the `needed` elements that will be written.
    pub fn reserve(self, needed: usize) -> Result<Reserved<T>> {
        if self.real_cap() < needed {
            return Err(too_small(self.name, needed, self.cap));
        }
        let narrowed = Self { cap: needed, ..self };
        narrowed.len_span().apart_from(narrowed.span())?;
        Ok(Reserved(narrowed))
    }

    /// As [`Self::reserve`], but keeps the whole capacity.
    pub fn reserve_all(self, needed: usize) -> Result<Reserved<T>> {
        let all = self.real_cap();
        self.reserve(needed.max(all))
    }

    fn real_cap(&self) -> usize {
        self.cap.min(most_elements::<T>())
    }
}

#[cold]
fn too_small(name: &str, needed: usize, cap: usize) -> Error {
    error!(
        BufferTooSmall { needed },
        "{name}: expected a capacity of at least {needed}, found {cap}"
    )
}

/// A buffer that is known to be large enough, and is still untouched.
pub struct Reserved<T>(Buffer<T>);

impl<T> Reserved<T> {
    /// Zeroes the elements and hands them to `write`, which returns the length to report.
    pub fn fill(mut self, write: impl FnOnce(&mut [T]) -> usize) {
        let len = write(self.zero(0..self.0.cap));
        self.set_len(len);
    }

    /// Writes as many `values` as were reserved.
    pub fn copy(self, values: impl Iterator<Item = T>) {
        for (index, value) in (0..self.0.cap).zip(values) {
            // SAFETY: the index is within the capacity.
            unsafe { self.0.pointer.add(index).write_unaligned(value) }
        }
        self.set_len(self.0.cap);
    }

    /// Some of the elements, with what the caller put there. No others are borrowed, so other
    /// threads may use those.
    ///
    /// # Safety
    /// These elements are initialised.
    pub unsafe fn part(&mut self, range: Range<usize>) -> &mut [T] {
        const { assert!(align_of::<T>() <= size_of::<usize>()) };
        assert!(range.end <= self.0.cap);
        if range.is_empty() {
            return &mut [];
        }
        // SAFETY: the pointer is aligned and not NULL, and the memory overlaps no input.
        unsafe { slice::from_raw_parts_mut(self.0.pointer.add(range.start), range.len()) }
    }

    pub(super) fn zero(&mut self, range: Range<usize>) -> &mut [T] {
        assert!(range.start <= range.end && range.end <= self.0.cap);
        // SAFETY: the buffer's maker vouched for the memory, and zeroing initialises it.
        unsafe {
            self.0.pointer.add(range.start).write_bytes(0, range.len());
            self.part(range)
        }
    }

    pub(super) fn raw(&self) -> (*mut T, usize) {
        (self.0.pointer, self.0.cap)
    }

    pub fn set_len(&self, count: usize) {
        if let Some(len) = &self.0.len {
            len.write(count);
        }
    }
}
