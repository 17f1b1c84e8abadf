//! The transposition table, which all stages share.
//!
//! It starts small and grows with the work, one bucket at a time (linear hashing). So it is
//! cleared in no time by starting small again, no slice waits for a rehash, and memory is touched
//! only as it is needed. Each entry checks itself, so a damaged one is merely a miss.

mod growth;

use core::hint::select_unpredictable;
use core::marker::PhantomData;

use bytemuck::{Pod, Zeroable};
pub use growth::{GrowingTable, Growth, LEAST_BUCKETS, Storage, buckets_for};

use crate::cpu::prefetch;
use crate::dots::hash::mix;

/// A cache line.
pub type Bucket = [Entry; 4];

/// What an entry is about: 64 bits that are spread evenly, and a tag of 24 bits. `V` is the type of
/// its value, which has four bytes.
#[derive(Clone, Copy)]
pub struct Key<V> {
    id: Id,
    value: PhantomData<V>,
}

#[derive(Clone, Copy, PartialEq)]
struct Id {
    hash: u64,
    tag: u32,
}

impl<V> Key<V> {
    /// A key from 87 bits of a hash.
    #[inline(always)]
    pub fn hashed([low, high]: [u64; 2]) -> Self {
        Self::new(low, 1 << 23 | (high >> 41) as u32)
    }

    /// A key from a hash of 64 bits, on which no proof rests.
    #[inline(always)]
    pub fn heuristic(bits: u64) -> Self {
        Self::new(mix(bits), 1)
    }

    fn new(hash: u64, tag: u32) -> Self {
        Self { id: Id { hash, tag }, value: PhantomData }
    }
}

/// The key's hash, and a word of data: from the top the key's tag, the stamp and the value. The
/// high half of the hash is stored mixed with the data, so a change to either loses the key.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    hash: u64,
    data: u64,
}

impl Entry {
    #[inline(always)]
    fn new(key: Id, stamp: u8, value: u32) -> Self {
        let data = u64::from(key.tag) << 40 | u64::from(stamp) << 32 | u64::from(value);
        Self { hash: key.hash ^ mix(data) >> 32 << 32, data }
    }

    #[inline(always)]
    fn key(self) -> Id {
        Id { hash: self.hash ^ mix(self.data) >> 32 << 32, tag: (self.data >> 40) as u32 }
    }

    #[inline(always)]
    fn has(self, key: Id) -> bool {
        (self.key().hash == key.hash) & (self.key().tag == key.tag)
    }

    /// The generation, and below it in five bits the logarithm of the effort. 0 if it is empty.
    fn stamp(self) -> u8 {
        (self.data >> 32) as u8
    }

    fn value<V: Pod>(self) -> V {
        bytemuck::must_cast(self.data as u32)
    }
}

pub struct Table<'a> {
    buckets: &'a mut [Bucket],
    /// Entries of other generations still hold, but are the first to give way.
    generation: u32,
}

impl<'a> Table<'a> {
    /// The table that was in the first `used` of the buckets, grown to all of them.
    pub fn new(buckets: &'a mut [Bucket], used: usize, generation: u32) -> Self {
        match used {
            0 => buckets.fill(Bucket::default()),
            _ => (used + 1..=buckets.len()).for_each(|count| split(&mut buckets[..count])),
        }
        Self { buckets, generation }
    }

    /// Each root has its own, which tells the keys of its graph from those of earlier ones.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Starts to load a key's bucket, so that several cache misses overlap.
    #[inline(always)]
    pub fn prefetch<V>(&self, Key { id: key, .. }: Key<V>) {
        prefetch(&self.buckets[index(key, self.buckets.len())]);
    }

    #[inline(always)]
    pub fn probe<V: Pod>(&self, Key { id: key, .. }: Key<V>) -> Option<V> {
        let bucket = &self.buckets[index(key, self.buckets.len())];
        let entry = bucket[candidate(bucket, key)];
        entry.has(key).then(|| entry.value())
    }

    /// Keeps what took `effort` nodes to learn, given what was known, and returns it. The entry
    /// that took the least gives way.
    #[inline(always)]
    pub fn store<V: Pod>(
        &mut self,
        Key { id: key, .. }: Key<V>,
        effort: u64,
        value: impl Fn(Option<V>) -> V,
    ) -> V {
        let (generation, bucket) =
            ((self.generation << 5) as u8, &mut self.buckets[index(key, self.buckets.len())]);
        let worth = |&at: &usize| match bucket[at].stamp() ^ generation {
            effort @ ..32 => effort << 3,
            other => u8::from(other % 32 > 0),
        };
        let own = Some(candidate(bucket, key)).filter(|&at| bucket[at].has(key));
        let slot = own.or_else(|| (0..bucket.len()).min_by_key(worth)).unwrap_or(0);
        let old = own.map(|at| bucket[at]);
        let effort = (effort.saturating_add(2).ilog2() as u8).min(31);
        let stamp = generation | effort.max(old.map_or(0, |old| old.stamp() % 32));
        let value = value(old.map(Entry::value));
        bucket[slot] = Entry::new(key, stamp, bytemuck::must_cast(value));
        value
    }
}

/// The one entry of a bucket that may have a key. It takes no branch, as none could be predicted.
#[inline(always)]
fn candidate(bucket: &Bucket, key: Id) -> usize {
    (1..4).fold(0, |found, at| {
        select_unpredictable(bucket[at].hash as u32 == key.hash as u32, at, found)
    })
}

/// A key's bucket among `count`: by as many bits as they need, or one fewer if that is too far.
#[inline(always)]
fn index(key: Id, count: usize) -> usize {
    let mask = usize::MAX >> count.leading_zeros();
    let index = (key.hash >> 32) as usize & mask;
    select_unpredictable(index < count, index, index & mask >> 1)
}

/// Fills the last of the buckets from the one that held its keys until now.
fn split(buckets: &mut [Bucket]) {
    let last = buckets.len() - 1;
    let parent = last ^ 1 << last.ilog2();
    for slot in 0..4 {
        let moves = index(buckets[parent][slot].key(), buckets.len()) == last;
        buckets[last][slot] =
            if moves { core::mem::take(&mut buckets[parent][slot]) } else { Entry::default() };
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    fn found(table: &Table) -> Vec<Option<[i16; 2]>> {
        (0..300).map(|bits| table.probe(Key::heuristic(bits))).collect()
    }

    #[test]
    fn growing_loses_nothing_whatever_the_memory_held() {
        let mut buckets = [[Entry::new(Key::<u32>::heuristic(7).id, 9, 1); 4]; 500];
        let mut table = Table::new(&mut buckets[..100], 0, 0);
        (0..300).for_each(|bits| _ = table.store(Key::heuristic(bits), 1, |_| [bits as i16, -1]));
        let before = found(&table);
        assert!(before.iter().flatten().count() > 200);
        assert_eq!(found(&Table::new(&mut buckets, 100, 0)), before);
    }

    #[test]
    fn the_cheapest_entry_gives_way_and_older_generations_first() {
        let mut buckets = [Bucket::default()];
        let kept = |table: &Table| Vec::from_iter((0..9).filter(|&at| found(table)[at].is_some()));
        let mut table = Table::new(&mut buckets, 0, 0);
        for (bits, effort) in (0..).zip([900, 5, 100, 30, 9000]) {
            table.store(Key::heuristic(bits), effort, |_| 0);
        }
        assert_eq!(kept(&table), [0, 2, 3, 4]);
        let mut table = Table::new(&mut buckets, 1, 1);
        (5..9).for_each(|bits| _ = table.store(Key::heuristic(bits), 1, |_| 0));
        assert_eq!(kept(&table), [5, 6, 7, 8]);
    }

    #[test]
    fn an_entry_with_any_two_bits_flipped_is_a_miss() {
        let key = Key::<u32>::heuristic(77).id;
        let Entry { hash, data } = Entry::new(key, 9, 0xFFFC_0006);
        for flips in (0..128).flat_map(|one| (0..=one).map(move |other| 1u128 << one | 1 << other))
        {
            assert!(
                !Entry { hash: hash ^ flips as u64, data: data ^ (flips >> 64) as u64 }.has(key)
            );
        }
    }
}
