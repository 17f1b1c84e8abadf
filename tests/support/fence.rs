//! Memory between unreadable pages, where reading one byte too far is a crash.

use libc::{MAP_ANON, MAP_FAILED, MAP_PRIVATE, PROT_NONE, PROT_READ, PROT_WRITE};

/// A multiple of every page size in use.
const SIZE: usize = 1 << 16;

pub struct Fenced(&'static mut [u8]);

impl Fenced {
    pub fn new() -> Self {
        // SAFETY: a fresh mapping that is never unmapped; only its middle third is opened.
        unsafe {
            let all = libc::mmap(
                std::ptr::null_mut(),
                3 * SIZE,
                PROT_NONE,
                MAP_PRIVATE | MAP_ANON,
                -1,
                0,
            );
            assert_ne!(all, MAP_FAILED);
            assert_eq!(libc::mprotect(all.byte_add(SIZE), SIZE, PROT_READ | PROT_WRITE), 0);
            Self(std::slice::from_raw_parts_mut(all.byte_add(SIZE).cast(), SIZE))
        }
    }

    /// A copy of `bytes` that ends at an unreadable page.
    pub fn at_end(&mut self, bytes: &[u8]) -> &[u8] {
        self.at(SIZE - bytes.len(), bytes)
    }

    /// A copy of `bytes` that starts `offset` bytes after an unreadable page.
    pub fn at(&mut self, offset: usize, bytes: &[u8]) -> &[u8] {
        let place = &mut self.0[offset..][..bytes.len()];
        place.copy_from_slice(bytes);
        place
    }
}
