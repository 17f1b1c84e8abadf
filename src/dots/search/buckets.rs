//! The memory of a hash table: cache lines, of which each key has one.

use core::hint::black_box;

pub const BUCKET: usize = 64;

pub struct Buckets<'a>(&'a mut [[u8; BUCKET]]);

impl<'a> Buckets<'a> {
    /// There must be room for one at least.
    pub fn new(bytes: &'a mut [u8]) -> Self {
        Self(bytes.as_chunks_mut().0)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// With more buckets, no key's index is lower.
    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        let hash = (key ^ key >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        (hash.wrapping_mul(self.0.len() as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn of(&self, key: u64) -> &[u8; BUCKET] {
        &self.0[self.index(key)]
    }

    #[inline(always)]
    pub fn of_mut(&mut self, key: u64) -> &mut [u8; BUCKET] {
        &mut self.0[self.index(key)]
    }

    /// Starts to load a key's bucket, so that several cache misses overlap.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        black_box(self.of(key)[0]);
    }

    /// Empties a bucket, and returns what it held.
    pub fn take(&mut self, index: usize) -> [u8; BUCKET] {
        core::mem::replace(&mut self.0[index], [0; BUCKET])
    }
}
