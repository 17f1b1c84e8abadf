//! What is known of the values of webs. It goes by hashes, which is why no proof rests on it.

use crate::dots::search::buckets::Buckets;

/// The values that a web may still have, a bit each.
pub type Values = u16;

/// From the top: 32 bits of the hash, the era, the effort and the values.
const ENTRY: usize = 8;

pub struct Table<'a> {
    buckets: Buckets<'a>,
    /// Entries of other eras count as empty.
    era: u8,
}

impl<'a> Table<'a> {
    pub fn new(bytes: &'a mut [u8], era: u32) -> Self {
        Self { buckets: Buckets::new(bytes), era: era as u8 }
    }

    /// About the most nodes that this table can serve.
    pub fn reach(&self) -> u64 {
        512 * self.buckets.len() as u64
    }

    #[inline(always)]
    fn tag(&self, key: u64) -> u64 {
        (key >> 32 | 1) << 8 | u64::from(self.era)
    }

    #[inline(always)]
    pub fn values(&self, key: u64) -> Values {
        let entries = self.buckets.of(key).as_chunks::<ENTRY>().0;
        let mut entries = entries.iter().map(|&bytes| u64::from_le_bytes(bytes));
        entries.find(|entry| entry >> 24 == self.tag(key)).map_or(Values::MAX, |it| it as Values)
    }

    /// Keeps what took `effort` nodes to learn. The entry that took the least gives way.
    pub fn record(&mut self, key: u64, values: Values, effort: u64) {
        let (tag, era) = (self.tag(key), self.era);
        let effort_of =
            |entry: u64| if (entry >> 24) as u8 == era { entry >> 16 & 0xFF } else { 0 };
        let worth = |entry: u64| if entry >> 24 == tag { 0 } else { effort_of(entry) + 1 };
        let slots = self.buckets.of_mut(key).as_chunks_mut::<ENTRY>().0.iter_mut();
        let Some(slot) = slots.min_by_key(|slot| worth(u64::from_le_bytes(**slot))) else { return };
        let old = Some(u64::from_le_bytes(*slot)).filter(|old| old >> 24 == tag);
        let effort = old.map_or(0, effort_of).max(u64::from((effort + 2).ilog2()));
        *slot = (tag << 24 | effort << 16 | u64::from(values)).to_le_bytes();
    }
}
