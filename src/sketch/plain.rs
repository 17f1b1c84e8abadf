//! Reads a batch of plain moves: a letter and up to four digits, like `E12`.
//!
//! A loop over the digits would end at a place that the CPU cannot predict, and that costs more
//! than all the drawing. So each move is only parked in the batch, its letter in `dx` and its
//! digits in `dy`, and then all are checked and converted at once. If any move is not plain, the
//! batch is left to the general reader.

use core::ffi::CStr;

use super::Direction::{East, North, South, West};
use super::batch::{BATCH, Batch, SPARE};
use crate::cpu::{Cpu, vectorised};

/// Bytes that are sorted into kinds at once, as the bits of a word.
const WINDOW: usize = 64;

/// Windows overlap, so that a move which starts this far into one also ends in it.
const STRIDE: usize = 56;

const ZEROS: i32 = i32::from_le_bytes(*b"0000");
const HIGH_BITS: i32 = i32::from_le_bytes([0x80; 4]);

/// Reads the plain moves that `bytes` starts with, and returns how far it came. `bytes` must not
/// start within a move.
pub fn read_text(bytes: &[u8], batch: &mut Batch) -> Option<usize> {
    let len = vectorised(
        #[inline(always)]
        |cpu| park_text(cpu, bytes, batch),
    );
    convert(batch, HIGH_BITS & 0xFF).then_some(len)
}

/// Takes each byte that is no digit or separator for a letter, and parks it with the next four.
/// Stops at a window that does not fit, or has digits that are too many or follow no letter.
#[inline(always)]
fn park_text(cpu: Cpu, bytes: &[u8], batch: &mut Batch) -> usize {
    batch.count = 0;
    for base in (0..bytes.len()).step_by(STRIDE) {
        let rest = &bytes[base..];
        let mut tail: [u8; WINDOW];
        let window = match rest.first_chunk() {
            Some(window) => window,
            None => {
                tail = [b' '; WINDOW];
                tail[..rest.len()].copy_from_slice(rest);
                &tail
            }
        };
        let digits = find(cpu, window, |byte| byte.wrapping_sub(b'0') < 10);
        let gaps = find(cpu, window, |byte| {
            (byte == b' ') | (byte == b',') | (byte == b'\n') | (byte == b'\r')
        });
        let too_many = (1..5).fold(digits, |run, by| run & digits >> by);
        let stray = digits & (gaps << 1 | u64::from(base == 0));
        let letters = !(digits | gaps) & ((1 << STRIDE) - 1);
        let count = batch.count + letters.count_ones() as usize;
        if too_many | stray != 0 || count > BATCH {
            // The digits that the window starts with are those of the last move that was parked.
            return base + digits.trailing_ones() as usize;
        }
        park_letters(window, letters, batch);
        batch.count = count;
    }
    bytes.len()
}

/// A bit for each byte that passes `test`.
#[inline(always)]
fn find(cpu: Cpu, window: &[u8; WINDOW], test: impl Fn(u8) -> bool) -> u64 {
    let mut flags = [0; WINDOW];
    for (flag, &byte) in flags.iter_mut().zip(window) {
        *flag = u8::from(test(byte));
    }
    cpu.pack(&flags)
}

/// Parks whole groups, some of them past the last letter, as their number is easier to predict.
#[inline(always)]
fn park_letters(window: &[u8; WINDOW], mut letters: u64, batch: &mut Batch) {
    let mut first = batch.count;
    while letters != 0 {
        for index in (first.min(BATCH)..).take(SPARE) {
            let at = (letters | 1 << STRIDE).trailing_zeros() as usize;
            batch.dx[index] = window[at].into();
            batch.dy[index] = i32::from_le_bytes([1, 2, 3, 4].map(|by| window[at + by]));
            letters &= letters.wrapping_sub(1);
        }
        first += SPARE;
    }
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
        // Two pairs of bytes, which may overlap, cover the digits at each of these lengths. They
        // are padded to four with zeros in front.
        let pair = |at: usize| i32::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]) ^ 0x3030);
        let last = pair(bytes.len() - 3) & if bytes.len() == 3 { 0xFF00 } else { 0xFFFF };
        batch.dx[count] = bytes[0].into();
        batch.dy[count] = (pair(1) << (8 * (6 - bytes.len())) | last << 16) ^ ZEROS;
        count += 1;
    }
    batch.count = count;
    convert(batch, HIGH_BITS).then_some(())
}

/// Turns the parked moves into offsets. Returns whether there were some, and all were valid.
/// `required` has the high bit of each parked byte that must be a digit.
#[inline(never)]
fn convert(batch: &mut Batch, required: i32) -> bool {
    batch.count > 0
        && vectorised(
            #[inline(always)]
            move |_| {
                let (mut faults, count) = (0, batch.count as i32);
                let moves = batch.dx[..BATCH].iter_mut().zip(&mut batch.dy).zip(&mut batch.sides);
                for (at, ((dx, dy), side)) in (0..).zip(moves) {
                    let [north, east, south, west] =
                        b"NESW".map(|letter| -i32::from(*dx & 0xDF == letter.into()));
                    let (distance, non_digits) = leading_number(*dy);
                    let fault = non_digits & required | !(north | east | south | west);
                    faults |= fault & -i32::from(at < count);
                    *dx = (distance & east) - (distance & west);
                    *dy = (distance & south) - (distance & north);
                    *side = north & North.side()
                        | east & East.side()
                        | south & South.side()
                        | west & West.side();
                }
                faults == 0
            },
        )
}

/// The number that four bytes start with, and a word whose lowest high bit marks where it ends.
#[inline(always)]
fn leading_number(bytes: i32) -> (i32, i32) {
    let digits = bytes ^ ZEROS;
    // A byte above 9 has, or is lifted to, its high bit.
    let non_digits = digits | digits.wrapping_add(0x7676_7676);
    // The number's last digit moves to the top, which drops what follows it.
    let mut aligned = digits;
    for extra in 1..4 {
        aligned = if non_digits << (8 * (extra - 1)) < 0 { digits << (8 * extra) } else { aligned };
    }
    // Neighbours merge into two numbers, and those into one.
    let hundreds = aligned.wrapping_mul(10 << 8 | 1) >> 8 & 0x00FF_00FF;
    (hundreds.wrapping_mul(100 << 16 | 1) >> 16, non_digits)
}
