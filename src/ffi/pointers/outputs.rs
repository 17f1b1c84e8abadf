//! Memory that the library writes.

use core::slice;

use super::{Span, check};
use crate::dots::search::Workspace;
use crate::error::{Error, Result, error};

/// Where one value is to be written. The memory may be uninitialised.
pub struct Output<T>(*mut T);

impl<T> Output<T> {
    /// An output that overlaps nothing in `input`.
    ///
    /// # Safety
    /// `pointer` is NULL, or can be written while the result lives.
    #[inline]
    pub unsafe fn new(name: &'static str, pointer: *mut T, input: Span) -> Result<Self> {
        check(name, pointer, 1, input).map(|()| Self(pointer))
    }

    /// As [`Self::new`], for a value that the caller can decline with NULL.
    #[inline]
    pub unsafe fn optional(
        name: &'static str,
        pointer: *mut T,
        input: Span,
    ) -> Result<Option<Self>> {
        check(name, pointer, usize::from(!pointer.is_null()), input)?;
        Ok((!pointer.is_null()).then_some(Self(pointer)))
    }

    pub fn write(&self, value: T) {
        // SAFETY: the pointer is not NULL, and its maker vouched for the memory.
        unsafe { self.0.write_unaligned(value) }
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
    #[inline]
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

    pub fn span(&self) -> Span {
        Span::new(self.name, self.pointer, self.cap)
    }

    /// Narrows the buffer to `needed` elements, or tells the caller that it takes that many.
    #[inline]
    pub fn reserve(self, needed: usize) -> Result<Reserved<T>> {
        // No buffer is larger than `isize::MAX` bytes, whatever its capacity claims.
        if self.cap.min(isize::MAX as usize / size_of::<T>()) < needed {
            self.report(needed);
            return Err(too_small(self.name, needed, self.cap));
        }
        Ok(Reserved(Self { cap: needed, ..self }))
    }

    /// As [`Self::reserve`], but keeps the whole capacity.
    pub fn reserve_all(self, needed: usize) -> Result<Reserved<T>> {
        let all = self.cap.min(isize::MAX as usize / size_of::<T>());
        self.reserve(needed.max(all))
    }

    fn report(&self, count: usize) {
        if let Some(len) = &self.len {
            len.write(count);
        }
    }
}

#[cold]
fn too_small(name: &str, needed: usize, cap: usize) -> Error {
    error!(BufferTooSmall, "{name}: expected a capacity of at least {needed}, found {cap}")
}

/// A buffer that is known to be large enough, and is still untouched.
pub struct Reserved<T>(Buffer<T>);

impl<T> Reserved<T> {
    /// Zeroes the elements and hands them to `write`, which returns the length to report.
    #[inline(always)]
    pub fn fill(mut self, write: impl FnOnce(&mut [T]) -> usize) {
        let len = write(self.zeroed_prefix(usize::MAX));
        self.0.report(len);
    }

    #[inline(always)]
    fn zeroed_prefix(&mut self, most: usize) -> &mut [T] {
        let len = most.min(self.0.cap);
        // SAFETY: the buffer's maker vouched for the memory, and zeroing initialises it.
        unsafe {
            self.0.pointer.write_bytes(0, len);
            self.prefix(len)
        }
    }

    /// Writes as many `values` as were reserved.
    pub fn copy(self, values: impl Iterator<Item = T>) {
        for (index, value) in (0..self.0.cap).zip(values) {
            // SAFETY: the index is within the capacity.
            unsafe { self.0.pointer.add(index).write_unaligned(value) }
        }
        self.0.report(self.0.cap);
    }

    /// The elements, with what the caller put there.
    ///
    /// # Safety
    /// Those that will be read are initialised.
    pub unsafe fn as_it_is(&mut self) -> &mut [T] {
        // SAFETY: the caller vouches for the contents.
        unsafe { self.prefix(self.0.cap) }
    }

    /// # Safety
    /// As for [`Self::as_it_is`], and `len` is within the capacity.
    unsafe fn prefix(&mut self, len: usize) -> &mut [T] {
        const { assert!(align_of::<T>() <= size_of::<usize>()) };
        if len == 0 {
            return &mut [];
        }
        // SAFETY: the pointer is aligned and not NULL, and the memory overlaps no input.
        unsafe { slice::from_raw_parts_mut(self.0.pointer, len) }
    }
}

impl Workspace for Reserved<u8> {
    fn zeroed(&mut self, wanted: usize) -> &mut [u8] {
        self.zeroed_prefix(wanted)
    }
}
