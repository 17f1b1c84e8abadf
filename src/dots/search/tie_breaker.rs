//! Chance that repeats itself.

use crate::dots::hash::hash;

/// Breaks ties between lines, differently for each seed and each turn.
#[derive(Clone, Copy)]
pub struct TieBreaker(u64);

impl TieBreaker {
    pub fn new(seed: u32, lines_left: usize) -> Self {
        Self(u64::from(seed) << 32 | (lines_left as u64) << 16)
    }

    /// `about` is a line, or another number below 2^16.
    pub fn rank(self, about: usize) -> u32 {
        (hash(self.0 ^ about as u64) >> 32) as u32
    }
}
