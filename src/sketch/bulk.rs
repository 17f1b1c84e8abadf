//! Reads short moves in bulk: a letter and up to four digits, like `E12`, perhaps in quotes.
//!
//! A loop over the digits would end at a place that the CPU cannot predict, and that costs more
//! than all the drawing. So the moves are first only cut out, as clips, and then all are converted
//! at once. A move that is not short is left to the general reader, and only that one.

use core::array::from_fn;
use core::ffi::CStr;

use super::Direction::{East, North, South, West};
use super::batch::{BATCH, Batch, Clips, SPARE};
use crate::cpu::{Cpu, vectorised};

/// Bytes that are sorted into kinds at once, as the bits of a word.
const WINDOW: usize = 64;

/// A move is taken only if the next one starts no later than this, and so it is seen whole.
const REACH: usize = WINDOW - 5;

const ZEROS: i32 = i32::from_le_bytes(*b"0000");
const HIGH_BITS: i32 = i32::from_le_bytes([0x80; 4]);

/// Why [`read_text`] stopped.
#[derive(PartialEq)]
pub enum Stop {
    /// The batch has no room for the next window.
    Full,
    /// What comes next is for the general reader.
    Odd,
}

/// Adds the short moves that `bytes` starts with to the batch, and returns how far it came. `bytes`
/// must not start within a move.
pub fn read_text(bytes: &[u8], batch: &mut Batch) -> (usize, Stop) {
    if bytes.is_empty() {
        return (0, Stop::Odd);
    }
    let (count, len, stop) = vectorised(
        #[inline(always)]
        |cpu| clip_text(cpu, bytes, batch),
    );
    if batch.wants_moves {
        convert(batch, count);
    }
    batch.count += count;
    (len, stop)
}

/// Returns how many moves it clipped, and their length.
#[inline(always)]
fn clip_text(cpu: Cpu, bytes: &[u8], batch: &mut Batch) -> (usize, usize, Stop) {
    let (mut count, mut done, room) = (0, 0, BATCH - batch.count);
    while let rest @ [_, ..] = &bytes[done..] {
        let mut tail: [u8; WINDOW];
        let window = match rest.first_chunk() {
            Some(window) => window,
            None => {
                tail = [b' '; WINDOW];
                tail[..rest.len()].copy_from_slice(rest);
                &tail
            }
        };
        let Survey { letters, starts, faults } = survey(cpu, window);
        // The end of the text counts as a start, so that the last move is taken too.
        let starts = starts | 1 << rest.len().min(WINDOW - 1);
        let limit = faults | 1 << REACH;
        let len = (starts & (limit ^ (limit - 1)) | 1).ilog2() as usize;
        let letters = letters & ((1 << len) - 1);
        if count + letters.count_ones() as usize > room {
            return (count, done, Stop::Full);
        }
        if batch.wants_moves {
            clip_letters(window, letters, &mut batch.clips, count);
        }
        (count, done) = (count + letters.count_ones() as usize, done + len);
        if len == 0 || (limit.trailing_zeros() as usize) < REACH {
            break;
        }
    }
    (count, done, Stop::Odd)
}

/// A bit for each byte of a window.
struct Survey {
    letters: u64,
    /// Each move's letter, or its opening quote.
    starts: u64,
    /// At or after the start of each move that is not short, and of all that is no move.
    faults: u64,
}

#[inline(always)]
fn survey(cpu: Cpu, window: &[u8; WINDOW]) -> Survey {
    let digits = find(cpu, window, |byte| byte.wrapping_sub(b'0') < 10);
    let letters = find(cpu, window, |byte| is_among(byte | 0x20, b"nesw"));
    let gaps = find(cpu, window, |byte| is_among(byte, b" \t\n\r,;"));
    let too_many = (1..5).fold(digits, |run, by| run & digits >> by);
    let mut faults = too_many | letters & !(digits >> 1) | digits & !((digits | letters) << 1);
    let (mut starts, mut others) = (letters, !(digits | letters | gaps));
    for quote in [b'"', b'\''] {
        if others == 0 {
            break;
        }
        // Adding a bit at a move's first digit carries it past the last, to where it must close:
        //
        // window    " E 1 2 " ,
        // opening   1 . . . . .
        // closing   . . . . 1 .
        let quotes = find(cpu, window, |byte| byte == quote);
        let opening = quotes & letters >> 1 & !(digits << 1);
        let closing = digits.wrapping_add(opening << 2) & !digits;
        faults |= (closing & !quotes) >> 1;
        others &= !(opening | closing & quotes);
        starts ^= opening | opening << 1;
    }
    Survey { letters, starts, faults: faults | others }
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

/// Without a branch, so that the compiler vectorises it.
#[inline(always)]
fn is_among<const N: usize>(byte: u8, set: &[u8; N]) -> bool {
    set.iter().fold(false, |found, &member| found | (byte == member))
}

/// Clips whole groups, some of them past the last letter, as their number is easier to predict.
#[inline(always)]
fn clip_letters(window: &[u8; WINDOW], mut letters: u64, clips: &mut Clips, mut first: usize) {
    while letters != 0 {
        for index in (first.min(BATCH)..).take(SPARE) {
            let at = (letters | 1 << REACH).trailing_zeros() as usize;
            clips.letters[index] = window[at].into();
            clips.digits[index] = i32::from_le_bytes([1, 2, 3, 4].map(|by| window[at + by]));
            letters &= letters.wrapping_sub(1);
        }
        first += SPARE;
    }
}

/// Adds strings to the batch, for as long as they have the length of a short move. If one of those
/// is no short move after all, it adds none, and returns false.
#[inline(always)]
pub fn read_strings<'a>(strings: impl Iterator<Item = &'a CStr>, batch: &mut Batch) -> bool {
    let (clips, mut count) = (&mut batch.clips, 0);
    for bytes in strings.map(CStr::to_bytes_with_nul) {
        if !(3..=6).contains(&bytes.len()) {
            break;
        }
        // Two pairs of bytes, which may overlap, cover the digits at each of these lengths. They
        // are padded to four with zeros in front.
        let pair = |at: usize| i32::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]) ^ 0x3030);
        let last = pair(bytes.len() - 3) & if bytes.len() == 3 { 0xFF00 } else { 0xFFFF };
        clips.letters[count] = bytes[0].into();
        clips.digits[count] = (pair(1) << (8 * (6 - bytes.len())) | last << 16) ^ ZEROS;
        count += 1;
    }
    let are_short = convert(batch, count);
    batch.count += if are_short { count } else { 0 };
    are_short
}

/// Turns so many clips into the moves after the batch's count. Returns whether each was a letter
/// and four digits, as those of strings must be. Those of a text have been checked, and may end
/// sooner.
fn convert(batch: &mut Batch, count: usize) -> bool {
    vectorised(
        #[inline(always)]
        move |_| {
            let mut faults = [0; SPARE];
            for first in (0..count.min(BATCH)).step_by(SPARE) {
                // A group is one vector. Copies of it cannot overlap, which lets the compiler see
                // that.
                let letters: [i32; SPARE] = from_fn(|at| batch.clips.letters[first + at]);
                let digits: [i32; SPARE] = from_fn(|at| batch.clips.digits[first + at]);
                let (mut dx, mut dy, mut sides) = ([0; SPARE], [0; SPARE], [0; SPARE]);
                for (place, at) in (first as i32..).zip(0..SPARE) {
                    let [north, east, south, west] =
                        b"NESW".map(|it| -i32::from(letters[at] & 0xDF == it.into()));
                    let (distance, non_digits) = leading_number(digits[at]);
                    let fault = non_digits & HIGH_BITS | !(north | east | south | west);
                    faults[at] |= fault & -i32::from(place < count as i32);
                    dx[at] = (distance & east) - (distance & west);
                    dy[at] = (distance & south) - (distance & north);
                    sides[at] = north & North.side()
                        | east & East.side()
                        | south & South.side()
                        | west & West.side();
                }
                let to = (batch.count + first).min(BATCH);
                batch.dx[to..][..SPARE].copy_from_slice(&dx);
                batch.dy[to..][..SPARE].copy_from_slice(&dy);
                batch.sides[to..][..SPARE].copy_from_slice(&sides);
            }
            faults == [0; SPARE]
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
