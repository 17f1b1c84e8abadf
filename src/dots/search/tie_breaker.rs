//! Chance that repeats itself.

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

/// Each bit of the result depends on all of `bits`, and no two inputs have the same result.
#[inline(always)]
pub fn hash(bits: u64) -> u64 {
    mix(mix(mix(bits)))
}

/// One round of [`hash`], which is enough for the high bits.
#[inline(always)]
pub fn mix(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
