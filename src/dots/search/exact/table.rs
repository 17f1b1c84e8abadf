//! Bounds on the margins of nodes that have been tested.
//!
//! An entry holds the node's whole key, so a hit is never a collision. Four entries share a cache
//! line, and the one that took the least effort gives way.

use crate::dots::search::buckets::{BUCKET, Buckets};

pub const ENTRY: usize = 16;

/// Eras count from 1 to this.
pub const LAST_ERA: u32 = (1 << 24) - 1;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    least: i16,
    most: i16,
    /// The era, and in the low byte the logarithm of the effort.
    stamp: u32,
}

impl Entry {
    #[inline(always)]
    fn read(bytes: &[u8; ENTRY]) -> Self {
        let bits = u128::from_le_bytes(*bytes);
        Self {
            key: bits as u64,
            least: (bits >> 64) as i16,
            most: (bits >> 80) as i16,
            stamp: (bits >> 96) as u32,
        }
    }

    #[inline(always)]
    fn bytes(self) -> [u8; ENTRY] {
        let rest = u64::from(self.least as u16)
            | u64::from(self.most as u16) << 16
            | u64::from(self.stamp) << 32;
        (u128::from(self.key) | u128::from(rest) << 64).to_le_bytes()
    }
}

pub struct Table<'a> {
    buckets: Buckets<'a>,
    /// Entries of other eras count as empty, so a new era clears the table in no time.
    era: u32,
}

impl<'a> Table<'a> {
    pub fn new(bytes: &'a mut [u8], era: u32) -> Self {
        Self { buckets: Buckets::new(bytes), era: era & LAST_ERA }
    }

    /// Moves the entries of a table that had only the first `len` of the bytes to their new places.
    pub fn spread(&mut self, len: usize) {
        for index in (0..len / BUCKET).rev() {
            for entry in self.buckets.take(index).as_chunks().0.iter().map(Entry::read) {
                if entry.stamp >> 8 == self.era {
                    *self.slot(entry.key) = entry.bytes();
                }
            }
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    /// The least and the most that a node's margin can be, if it has an entry.
    #[inline(always)]
    pub fn bounds(&self, key: u64) -> Option<[i32; 2]> {
        let mut entries = self.buckets.of(key).as_chunks().0.iter().map(Entry::read);
        let entry = entries.find(|it| it.key == key && it.stamp >> 8 == self.era)?;
        Some([entry.least.into(), entry.most.into()])
    }

    /// The answer to a test, if it is known.
    #[inline(always)]
    pub fn bound(&self, key: u64, aim: i32) -> Option<i32> {
        let [least, most] = self.bounds(key)?;
        if least >= aim { Some(least) } else { (most < aim).then_some(most) }
    }

    /// Keeps the answer to a test, which took `effort` nodes.
    #[inline(always)]
    pub fn record(&mut self, key: u64, aim: i32, bound: i32, effort: u64) {
        let era = self.era;
        let slot = self.slot(key);
        let mut entry = Entry::read(slot);
        if entry.key != key || entry.stamp >> 8 != era {
            entry = Entry { key, least: i16::MIN, most: i16::MAX, stamp: 0 };
        }
        *if bound >= aim { &mut entry.least } else { &mut entry.most } = bound as i16;
        entry.stamp = entry.stamp.max(era << 8 | (effort | 1).ilog2());
        *slot = entry.bytes();
    }

    /// The key's own entry, or else the one that is worth the least.
    #[inline(always)]
    fn slot(&mut self, key: u64) -> &mut [u8; ENTRY] {
        let era = self.era;
        let worth = |entry: Entry| match entry.stamp >> 8 == era {
            true if entry.key == key => 0,
            true => 2 + (entry.stamp & 0xFF),
            false => 1,
        };
        let slots = self.buckets.of_mut(key).as_chunks_mut().0;
        let at = (0..slots.len()).min_by_key(|&at| worth(Entry::read(&slots[at])));
        &mut slots[at.unwrap_or(0)]
    }
}
