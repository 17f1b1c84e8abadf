//! Memory that the library writes. It may be uninitialised. Only a [`super::Call`] makes these, from
//! pointers that it has checked.

use core::ops::Range;
use core::slice;

use super::{Span, most_elements};
use crate::error::{Error, Result, error};

/// Where one value is to be written.
#[derive(Clone, Copy)]
pub struct Output<T> {
    pub(super) name: &'static str,
    pub(super) pointer: *mut T,
}

impl<T> Output<T> {
    pub fn span(&self) -> Span {
        Span::new(self.name, self.pointer, 1)
    }

    pub fn write(&self, value: T) {
        // SAFETY: the pointer is not NULL, and its maker vouched for the memory.
        unsafe { self.pointer.write_unaligned(value) }
    }
}

/// An output array with its length output.
pub struct Buffer<T> {
    pub(super) name: &'static str,
    pub(super) pointer: *mut T,
    pub(super) cap: usize,
    pub(super) len: Option<Output<usize>>,
}

impl<T> Buffer<T> {
    /// Those of the whole capacity and of the length output.
    pub(super) fn spans(&self) -> [Span; 2] {
        let len = self.len.as_ref().map(Output::span);
        [Span::new(self.name, self.pointer, self.cap), len.unwrap_or_default()]
    }

    pub fn check_capacity(&self, needed: usize) -> Result<()> {
        if self.real_cap() < needed { Err(too_small(self.name, needed, self.cap)) } else { Ok(()) }
    }

    /// Narrows the buffer to the `needed` elements that will be written.
    pub fn reserve(self, needed: usize) -> Result<Reserved<T>> {
        self.check_capacity(needed)?;
        let narrowed = Self { cap: needed, ..self };
        let [used, len] = narrowed.spans();
        len.apart_from(used)?;
        Ok(Reserved(narrowed))
    }

    /// As [`Self::reserve`], but keeps the whole capacity.
    pub fn reserve_all(self, needed: usize) -> Result<Reserved<T>> {
        let all = self.real_cap();
        self.reserve(needed.max(all))
    }

    pub fn real_cap(&self) -> usize {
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

    pub fn zero(&mut self, range: Range<usize>) -> &mut [T] {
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
