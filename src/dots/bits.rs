//! A bit for each line, in words. Line number `n` is bit `n - 1`.

use super::set::each;

#[inline(always)]
pub fn get(words: &[u32], bit: usize) -> bool {
    words[bit / 32] >> (bit % 32) & 1 != 0
}

#[inline(always)]
pub fn set(words: &mut [u32], bit: usize) {
    words[bit / 32] |= 1 << (bit % 32);
}

#[inline(always)]
pub fn flip(words: &mut [u32], bit: usize) {
    words[bit / 32] ^= 1 << (bit % 32);
}

/// Word `index` of the set of the first `count` bits.
#[inline(always)]
pub fn first(count: usize, index: usize) -> u32 {
    !u32::MAX.unbounded_shl(count.saturating_sub(32 * index) as u32)
}

/// The bits that are set in each byte, counted from 1.
static NUMBERS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut rest, mut count) = (byte as u8, 0);
        while rest != 0 {
            table[byte][count] = rest.trailing_zeros() as u8 + 1;
            (rest, count) = (rest & (rest - 1), count + 1);
        }
        byte += 1;
    }
    table
};

/// The numbers of a byte's bits, which follow line `base`. The rest of the eight mean nothing.
#[inline(always)]
pub fn numbers_in(byte: u8, base: u32) -> [u32; 8] {
    NUMBERS[usize::from(byte)].map(|number| base + u32::from(number))
}

/// Lists the numbers of all bits. `out` has exactly an element for each.
#[inline(always)]
pub fn list(words: impl Iterator<Item = u32>, out: &mut [u32]) {
    let mut len = 0;
    for (word, base) in words.zip((0..).step_by(32)) {
        if let Some(room) = out[len..].first_chunk_mut::<32>() {
            // Always eight numbers are written, and the next byte overwrites those too many.
            let mut at = 0;
            for (byte, base) in word.to_le_bytes().into_iter().zip((base..).step_by(8)) {
                room[at..][..8].copy_from_slice(&numbers_in(byte, base));
                at += byte.count_ones() as usize;
            }
            len += at;
        } else {
            for bit in each(word.into()) {
                (out[len], len) = (base + bit as u32 + 1, len + 1);
            }
        }
    }
}
