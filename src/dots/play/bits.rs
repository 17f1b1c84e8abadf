//! Between the caller's list of line numbers and a bit for each line.

use super::Output;
use crate::cpu::vectorised;
use crate::dots::bits::numbers_in;
pub use crate::dots::bits::{get, set};
use crate::dots::set::each;

/// The 32 bits from bit `from` on. The word after that bit's must exist.
#[inline(always)]
pub fn window(words: &[u32], from: usize) -> u32 {
    ((u64::from(words[from / 32 + 1]) << 32 | u64::from(words[from / 32])) >> (from % 32)) as u32
}

/// Sets `len` bits, from bit `from` on.
#[inline(always)]
pub fn set_run(words: &mut [u32], from: usize, len: usize) {
    let (mut bit, end) = (from, from + len);
    while bit < end {
        let count = (32 - bit % 32).min(end - bit);
        words[bit / 32] |= u32::MAX >> (32 - count) << (bit % 32);
        bit += count;
    }
}

/// Sets the first `len` of every `period` bits, in words that are zero.
pub fn repeat_run(words: &mut [u32], len: usize, period: usize) {
    // Once a whole period and a window more are set, every other word is a window on those.
    let (first, others) = words.split_at_mut((period / 32 + 2).min(words.len()));
    let end = 32 * first.len();
    for from in (0..end).step_by(period) {
        set_run(first, from, len.min(end - from));
    }
    let (mut phase, step) = (end % period, 32 % period);
    for word in others {
        *word = window(first, phase);
        phase = (phase + step).min((phase + step).wrapping_sub(period));
    }
}

/// The bits take the first `words` of `space`, which must be at least twice that.
pub fn set_many(space: &mut [u32], words: usize, numbers: &[u32]) {
    // Masking an index with this changes nothing, but spares a check, and so the loop is unrolled.
    let last = words.next_power_of_two() - 1;
    vectorised(
        #[inline(always)]
        move |_| {
            let space = &mut space[..=last];
            for bit in numbers.iter().map(|number| number.wrapping_sub(1) as usize) {
                space[(bit / 32) & last] |= 1 << (bit % 32);
            }
        },
    );
}

/// As [`set_many`], for numbers up to `MAX`. Among few words, one update would often wait for
/// another, so each line gets a byte first.
pub fn set_few<const MAX: usize>(words: &mut [u32], numbers: &[u32]) {
    let mut flags = [0; MAX];
    for &number in numbers {
        flags[(number as usize - 1) % MAX] = 1;
    }
    vectorised(
        #[inline(always)]
        |cpu| {
            for (index, pair) in words.as_chunks_mut().0.iter_mut().enumerate() {
                let bits = cpu.pack(&flags.as_chunks().0[index]);
                *pair = [bits as u32, (bits >> 32) as u32];
            }
        },
    );
}

/// `out` has an element for each of `all` lines, and ends with their bits. Lists their numbers from
/// its start, and returns how many there are. The list never reaches a word that is still unread,
/// as a word gives 32 numbers at most.
#[inline(always)]
pub fn list_in_place(mut out: impl Output, all: usize) -> usize {
    let last = all.div_ceil(32) - 1;
    let (tail, mut len) = (all - 1 - last, 0);
    for index in 0..last {
        // Always eight numbers are written, and the next byte overwrites those too many.
        for (byte, base) in
            out.get(tail + index).to_le_bytes().into_iter().zip((32 * index as u32..).step_by(8))
        {
            out.put(len, numbers_in(byte, base));
            len += byte.count_ones() as usize;
        }
    }
    for bit in each(out.get(tail + last).into()) {
        out.put(len, [(32 * last + bit + 1) as u32]);
        len += 1;
    }
    len
}
