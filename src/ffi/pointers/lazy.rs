//! Buffers that the core gets to see only as far as it has them initialised.

use core::ops::Range;

use super::outputs::Reserved;
use crate::dots::PlayOutput;
use crate::dots::search::{Bucket, Storage};

/// A buffer whose bytes are initialised only as they are asked for.
pub struct Scratch {
    buffer: Reserved<u8>,
    initialised: usize,
}

impl From<Reserved<u8>> for Scratch {
    fn from(buffer: Reserved<u8>) -> Self {
        Self { buffer, initialised: 0 }
    }
}

impl Storage for Scratch {
    /// A whole bucket is given up to alignment, so that the address cannot change a result.
    fn capacity(&self) -> usize {
        self.buffer.raw().1 / size_of::<Bucket>() - 1
    }

    fn buckets(&mut self, count: usize) -> &mut [Bucket] {
        assert!(count <= self.capacity());
        let start = self.buffer.raw().0.addr().wrapping_neg() % size_of::<Bucket>();
        let end = start + count * size_of::<Bucket>();
        if end > self.initialised {
            self.buffer.zero(self.initialised..end);
            self.initialised = end;
        }
        // SAFETY: these bytes have been zeroed, now or earlier.
        bytemuck::cast_slice_mut(unsafe { self.buffer.part(start..end) })
    }
}

/// A buffer that can be written anywhere, but read only in its zeroed tail.
pub struct Tailed<'a> {
    buffer: &'a mut Reserved<u32>,
    pointer: *mut u32,
    tail: Range<usize>,
}

impl<'a> From<&'a mut Reserved<u32>> for Tailed<'a> {
    fn from(buffer: &'a mut Reserved<u32>) -> Self {
        let (pointer, len) = buffer.raw();
        Self { buffer, pointer, tail: len..len }
    }
}

impl PlayOutput for Tailed<'_> {
    fn tail(&mut self, count: usize) -> &mut [u32] {
        self.tail.start = self.tail.end - count;
        self.buffer.zero(self.tail.clone())
    }

    #[inline(always)]
    fn get(&self, at: usize) -> u32 {
        assert!(self.tail.contains(&at));
        // SAFETY: the tail is within the buffer, and has been zeroed.
        unsafe { self.pointer.add(at).read() }
    }

    #[inline(always)]
    fn put<const N: usize>(&mut self, at: usize, values: [u32; N]) {
        assert!(at < (self.tail.end + 1).saturating_sub(N));
        // SAFETY: these elements are within the buffer.
        unsafe { self.pointer.add(at).cast::<[u32; N]>().write(values) }
    }
}
