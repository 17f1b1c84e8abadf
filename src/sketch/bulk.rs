//! Reads a batch of short moves: a letter and up to four digits, like `E12`.
//!
//! A loop over the digits would end at a place that the CPU cannot predict, and that costs more
//! than all the drawing. So the moves are first only cut out, as [`Clips`], and then all are checked
//! and converted at once. If any is not short, the batch is left to the general reader.

use core::ffi::CStr;

use super::Direction::{East, North, South, West};
use super::batch::{BATCH, Batch, Clips, SPARE};
use crate::cpu::{Cpu, vectorised};

/// Bytes that are sorted into kinds at once, as the bits of a word.
const WINDOW: usize = 64;

/// Windows overlap, so that a move which starts this far into one also ends in it.
const STRIDE: usize = 56;

const ZEROS: i32 = i32::from_le_bytes(*b"0000");
const HIGH_BITS: i32 = i32::from_le_bytes([0x80; 4]);

/// Reads the short moves that `bytes` starts with, and returns how far it came. `bytes` must not
/// start within a move.
pub fn read_text(bytes: &[u8], batch: &mut Batch) -> Option<usize> {
    if bytes.is_empty() {
        return None;
    }
    let len = vectorised(
        #[inline(always)]
        |cpu| clip_text(cpu, bytes, &mut batch.clips),
    );
    convert(batch, HIGH_BITS & 0xFF).then_some(len)
}

/// Takes each byte that is no digit or separator for a letter, and clips it with the next four.
/// Stops at a window that does not fit, or has digits that are too many or follow no letter.
#[inline(always)]
fn clip_text(cpu: Cpu, bytes: &[u8], clips: &mut Clips) -> usize {
    clips.count = 0;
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
        let count = clips.count + letters.count_ones() as usize;
        if too_many | stray != 0 || count > BATCH {
            // The digits that the window starts with are those of the last move that was clipped.
            return base + digits.trailing_ones() as usize;
        }
        clip_letters(window, letters, clips);
        clips.count = count;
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

/// Clips whole groups, some of them past the last letter, as their number is easier to predict.
#[inline(always)]
fn clip_letters(window: &[u8; WINDOW], mut letters: u64, clips: &mut Clips) {
    let mut first = clips.count;
    while letters != 0 {
        for index in (first.min(BATCH)..).take(SPARE) {
            let at = (letters | 1 << STRIDE).trailing_zeros() as usize;
            clips.letters[index] = window[at].into();
            clips.digits[index] = i32::from_le_bytes([1, 2, 3, 4].map(|by| window[at + by]));
            letters &= letters.wrapping_sub(1);
        }
        first += SPARE;
    }
}

/// Reads up to a batch of strings, if each is there and is one short move.
#[inline(always)]
pub fn read_strings<'a>(
    strings: impl Iterator<Item = Option<&'a CStr>>,
    batch: &mut Batch,
) -> Option<()> {
    let (clips, mut count) = (&mut batch.clips, 0);
    for string in strings {
        let bytes = string?.to_bytes_with_nul();
        if !(3..=6).contains(&bytes.len()) {
            return None;
        }
        // Two pairs of bytes, which may overlap, cover the digits at each of these lengths. They
        // are padded to four with zeros in front.
        let pair = |at: usize| i32::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]) ^ 0x3030);
        let last = pair(bytes.len() - 3) & if bytes.len() == 3 { 0xFF00 } else { 0xFFFF };
        clips.letters[count] = bytes[0].into();
        clips.digits[count] = (pair(1) << (8 * (6 - bytes.len())) | last << 16) ^ ZEROS;
        count += 1;
    }
    clips.count = count;
    convert(batch, HIGH_BITS).then_some(())
}

/// Turns clips into moves. Returns whether there were some, and all were valid. `required` has the
/// high bit of each of the four bytes that must be a digit.
fn convert(batch: &mut Batch, required: i32) -> bool {
    batch.count = batch.clips.count;
    batch.count > 0
        && vectorised(
            #[inline(always)]
            move |_| {
                let (mut faults, clips, count) = (0, &batch.clips, batch.count as i32);
                // With a count of 32 bits, the compiler fills whole vectors.
                for (place, at) in (0..).zip(0..BATCH) {
                    let [north, east, south, west] =
                        b"NESW".map(|letter| -i32::from(clips.letters[at] & 0xDF == letter.into()));
                    let (distance, non_digits) = leading_number(clips.digits[at]);
                    let fault = non_digits & required | !(north | east | south | west);
                    faults |= fault & -i32::from(place < count);
                    batch.dx[at] = (distance & east) - (distance & west);
                    batch.dy[at] = (distance & south) - (distance & north);
                    batch.sides[at] = north & North.side()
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
