//! Reads a batch of plain moves: a letter and up to four digits, like `E12`.
//!
//! A loop over the digits would end at a place that the CPU cannot predict, and that costs more
//! than all the drawing. So each move's bytes are only gathered, and then checked and converted
//! all at once. If any move is not plain, the batch is left to the general reader.

use core::ffi::CStr;

use super::batch::{BATCH, Batch};
use crate::cpu::{Cpu, vectorised};

/// Reads the plain moves that `bytes` starts with, and returns how far it came. `bytes` must not
/// start within a move.
pub fn read_text(bytes: &[u8], batch: &mut Batch) -> Option<usize> {
    let (count, len) = vectorised(
        #[inline(always)]
        |cpu| gather_words(cpu, bytes, batch),
    );
    convert(batch, count).then_some(len)
}

/// Bytes whose separators are found at once, as the bits of a word.
const BLOCK: usize = 64;

/// A block, and enough after it to load eight bytes anywhere in it.
type Padded = [u8; BLOCK + 8];

/// Gathers the words between separators while they are as long as plain moves. Returns how many
/// there were, and where the last one ends.
#[inline(always)]
fn gather_words(cpu: Cpu, bytes: &[u8], batch: &mut Batch) -> (usize, usize) {
    let (mut count, mut done) = (0, 0);
    loop {
        let (base, rest) = (done, &bytes[done..]);
        let mut tail: Padded;
        let block = match rest.first_chunk() {
            Some(block) => block,
            None => {
                tail = [b' '; BLOCK + 8];
                tail[..rest.len()].copy_from_slice(rest);
                &tail
            }
        };
        let inside = !cpu.pack(&separators(block));
        let (mut starts, mut ends) = (inside & !(inside << 1), !inside & inside << 1);
        while ends != 0 {
            let (start, end) = (starts.trailing_zeros() as usize, ends.trailing_zeros() as usize);
            if count == BATCH || !(2..=5).contains(&(end - start)) {
                return (count, done);
            }
            let word = block[start..].first_chunk().map_or(0, |&eight| u64::from_le_bytes(eight));
            gather(batch, count, word, end - start);
            (count, done) = (count + 1, base + end);
            (starts, ends) = (starts & starts.wrapping_sub(1), ends & (ends - 1));
        }
        if done == base || rest.len() < BLOCK {
            return (count, done);
        }
    }
}

#[inline(always)]
fn separators(block: &Padded) -> [u8; BLOCK] {
    let mut flags = [0; BLOCK];
    for (flag, &byte) in flags.iter_mut().zip(block) {
        *flag = u8::from(byte == b' ')
            | u8::from(byte == b',')
            | u8::from(byte == b'\n')
            | u8::from(byte == b'\r');
    }
    flags
}

/// Reads up to a batch of strings, if each is there and is one plain move.
#[inline(always)]
pub fn read_strings<'a>(
    strings: impl Iterator<Item = Option<&'a CStr>>,
    batch: &mut Batch,
) -> Option<()> {
    let mut count = 0;
    for string in strings {
        let bytes = string?.to_bytes_with_nul();
        if !(3..=6).contains(&bytes.len()) {
            return None;
        }
        // Two pairs of bytes, which may overlap, cover the digits at each of these lengths.
        let pair =
            |at: usize| u64::from(u16::from_le_bytes([bytes[at], bytes[at + 1]])) << (8 * at);
        gather(
            batch,
            count,
            u64::from(bytes[0]) | pair(1) | pair(bytes.len() - 3),
            bytes.len() - 1,
        );
        count += 1;
    }
    convert(batch, count).then_some(())
}

/// Parks a move of `len` bytes in the batch: its letter, and four digits with zeros in front.
#[inline(always)]
fn gather(batch: &mut Batch, index: usize, bytes: u64, len: usize) {
    batch.dx[index] = bytes as i32;
    batch.dy[index] = ((bytes >> 8) as i32 ^ 0x3030_3030) << (8 * (5 - len));
}

/// Turns `count` parked moves into offsets. Returns whether there were some, and all were valid.
#[inline(never)]
fn convert(batch: &mut Batch, count: usize) -> bool {
    batch.count = count;
    count > 0
        && vectorised(
            #[inline(always)]
            move |_| {
                let mut faults = 0;
                for (at, (dx, dy)) in (0..).zip(batch.dx.iter_mut().zip(&mut batch.dy)) {
                    let [north, east, south, west] =
                        b"NESW".map(|letter| -i32::from(*dx & 0xDF == letter.into()));
                    let digits = *dy;
                    // A byte above 9 has, or is lifted to, its high bit.
                    let bad_digits = (digits | digits.wrapping_add(0x7676_7676)) & !0x7F7F_7F7F;
                    faults |= (bad_digits | !(north | east | south | west))
                        & -i32::from(at < count as i32);
                    // Neighbours merge into two numbers, and those into one.
                    let hundreds = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00FF_00FF;
                    let distance = hundreds.wrapping_mul(100 << 16 | 1) >> 16;
                    *dx = (distance & east) - (distance & west);
                    *dy = (distance & south) - (distance & north);
                }
                faults == 0
            },
        )
}
