//! Bounds on the margins of nodes that have been tested.
//!
//! An entry holds the node's whole key, so a hit is never a collision. Four entries share a cache
//! line, and the one that took the least effort gives way.

use core::hint::black_box;

const ENTRY: usize = 16;
const BUCKET: usize = 4 * ENTRY;

/// A smaller table would make the default budget markedly weaker.
pub const LEAST_WORKSPACE: usize = 64 << 10;

/// The caller's scratch memory, of at least [`LEAST_WORKSPACE`] bytes.
pub trait Workspace {
    /// Its first `wanted` bytes, or all if it has fewer, set to zero.
    fn zeroed(&mut self, wanted: usize) -> &mut [u8];
}

#[derive(Clone, Copy)]
struct Entry {
    /// Never 0 for a node, as the end of the game needs no entry.
    key: u64,
    least: i16,
    most: i16,
    effort: u32,
}

impl Entry {
    #[inline(always)]
    fn read(bytes: &[u8; ENTRY]) -> Self {
        let bits = u128::from_le_bytes(*bytes);
        Self {
            key: bits as u64,
            least: (bits >> 64) as i16,
            most: (bits >> 80) as i16,
            effort: (bits >> 96) as u32,
        }
    }

    #[inline(always)]
    fn bytes(self) -> [u8; ENTRY] {
        let rest = u64::from(self.least as u16)
            | u64::from(self.most as u16) << 16
            | u64::from(self.effort) << 32;
        (u128::from(self.key) | u128::from(rest) << 64).to_le_bytes()
    }
}

pub struct Table<'a>(&'a mut [[u8; BUCKET]]);

impl<'a> Table<'a> {
    /// An empty table that is no larger than `nodes` could fill.
    pub fn new(workspace: &'a mut dyn Workspace, nodes: u64) -> Self {
        let buckets = (nodes / 4 + 1).min(u32::MAX.into()) + 1;
        let bytes =
            workspace.zeroed(usize::try_from(buckets * BUCKET as u64).unwrap_or(usize::MAX));
        // A whole bucket is given up to alignment, so that the address cannot change a result.
        let (start, len) = (bytes.as_ptr().addr().wrapping_neg() % BUCKET, bytes.len() - BUCKET);
        Self(bytes[start..][..len].as_chunks_mut().0)
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        let hash = (key ^ key >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        ((hash * self.0.len() as u64) >> 32) as usize
    }

    /// Starts to load a key's bucket, so that several cache misses overlap.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        black_box(self.0[self.index(key)][0]);
    }

    /// The answer to a test, if it is known.
    #[inline(always)]
    pub fn bound(&self, key: u64, aim: i32) -> Option<i32> {
        let entry = self.0[self.index(key)]
            .as_chunks()
            .0
            .iter()
            .map(Entry::read)
            .find(|it| it.key == key)?;
        let (least, most) = (entry.least.into(), entry.most.into());
        if least >= aim { Some(least) } else { (most < aim).then_some(most) }
    }

    /// Keeps the answer to a test, which took `effort` nodes.
    #[inline(always)]
    pub fn record(&mut self, key: u64, aim: i32, bound: i32, effort: u64) {
        let slots = self.0[self.index(key)].as_chunks_mut().0.iter_mut();
        let worth = |entry: Entry| if entry.key == key { 0 } else { u64::from(entry.effort) + 1 };
        let Some(slot) = slots.min_by_key(|slot| worth(Entry::read(slot))) else { return };
        let mut entry = Entry::read(slot);
        if entry.key != key {
            entry = Entry { key, least: i16::MIN, most: i16::MAX, effort: 0 };
        }
        *if bound >= aim { &mut entry.least } else { &mut entry.most } = bound as i16;
        entry.effort = entry.effort.saturating_add(u32::try_from(effort + 1).unwrap_or(u32::MAX));
        *slot = entry.bytes();
    }
}
