//! Scores runs of lines that are spelt alike.
//!
//! A model is a line with its letters set to A and X. Subtracting it from a line like it leaves
//! each letter as 0, 1 or 2, and zero everywhere else. Any other line leaves something else, so the
//! one subtraction both reads and checks.

use core::ops::Range;

use super::blocks::Blocks;
use super::read::Line;
use super::rules::{POINTS, Scores};
use crate::cpu::vectorised;

/// The bytes of the longest line that can be a model.
const WINDOW: usize = 16;

/// What each round adds to the count and to both parts, as three fields of so many bits. They hold
/// the sums of the longest run that is taken at once, in bytes.
static SUMS: [u64; 16] = {
    let (mut table, mut at) = ([0; 16], 0);
    while at < 16 {
        table[at] = 1 | (POINTS[0][at] as u64) << FIELD | (POINTS[1][at] as u64) << (2 * FIELD);
        at += 1;
    }
    table
};
const FIELD: u32 = 21;
const LONGEST_RUN: usize = (1 << FIELD) / 9;

/// A line is seen as the top bytes of the window that ends with it.
pub struct Model {
    len: usize,
    /// The model line, and zeros before it.
    bytes: u128,
    /// The bits of all its bytes but the letters.
    fixed: u128,
    /// Where its letters are, within the window.
    letters: [usize; 2],
}

impl Model {
    pub const USUAL: Self = Self::new(4, (u32::from_le_bytes(*b"A X\n") as u128) << 96, [12, 14]);

    const fn new(len: usize, window: u128, letters: [usize; 2]) -> Self {
        let line = u128::MAX << (8 * (WINDOW - len));
        let fixed = line & !(0xFF << (8 * letters[0]) | 0xFF << (8 * letters[1]));
        Self { len, bytes: window & line, fixed, letters }
    }

    /// The model of a line that was read from these bytes of `text`, with its line end.
    #[inline]
    pub fn of(text: &[u8], place: Range<usize>, line: &Line) -> Option<Self> {
        if place.len() > WINDOW {
            return None;
        }
        // In big-endian UTF-16 a zero comes first.
        let letters = line.letters.map(|at| at + usize::from(text[at] == 0) + WINDOW - place.end);
        let mut bytes = window(text, place.end);
        bytes[letters[0]] -= line.round.opponent.index();
        bytes[letters[1]] -= line.round.response.index();
        Some(Self::new(place.len(), u128::from_le_bytes(bytes), letters))
    }

    /// Scores the lines like this one from byte `start` on, and returns their length.
    #[inline]
    pub fn score_run(&self, text: &[u8], start: usize, scores: &mut Scores) -> usize {
        let (line, lines) = (self.bytes.to_le_bytes(), &text[start..]);
        let done = match (self.len, self.letters) {
            (4, [12, 14]) => score_blocks([12, 13, 14, 15].map(|at| line[at]), lines, scores),
            (5, [11, 13]) => score_blocks([11, 12, 13, 14, 15].map(|at| line[at]), lines, scores),
            _ => 0,
        };
        done + self.score_lines(text, start + done, scores)
    }

    /// Takes one line at a time from `end` on, and returns their length. Out of line, so that the
    /// loop has the registers to itself.
    #[inline(never)]
    fn score_lines(&self, text: &[u8], end: usize, scores: &mut Scores) -> usize {
        let [opponent, response] = self.letters.map(|at| at % WINDOW);
        let first = [opponent, response].map(|at| self.bytes.to_le_bytes()[at]);
        // The first lines of a text have no whole window, and are left to the general reader.
        let rest = text.get((end + self.len).wrapping_sub(WINDOW)..).unwrap_or_default();
        let (mut rest, len, mut sums) =
            (&rest[..rest.len().min(LONGEST_RUN)], self.len.min(WINDOW), 0);
        while let Some(line) = rest.first_chunk::<WINDOW>() {
            let (one, other) =
                (line[opponent].wrapping_sub(first[0]), line[response].wrapping_sub(first[1]));
            if (u128::from_le_bytes(*line) ^ self.bytes) & self.fixed != 0 || one > 2 || other > 2 {
                break;
            }
            sums += SUMS[4 * usize::from(one) + usize::from(other)];
            rest = &rest[len..];
        }
        let [rounds, part1, part2] =
            [0, 1, 2].map(|field| (sums >> (FIELD * field)) % (1 << FIELD));
        scores.add_points(rounds, [part1, part2]);
        rounds as usize * len
    }
}

#[inline]
fn score_blocks<const LEN: usize>(model: [u8; LEN], text: &[u8], scores: &mut Scores) -> usize {
    vectorised(
        #[inline(always)]
        move |cpu| cpu.run(Blocks { model, text, scores }),
    )
}

/// The bytes before `end`, with zeros before the start of the text.
#[inline(always)]
fn window(text: &[u8], end: usize) -> [u8; WINDOW] {
    let before = &text[..end];
    let padded = || {
        before.iter().fold(0, |window, &byte| window >> 8 | u128::from(byte) << 120).to_le_bytes()
    };
    before.last_chunk().copied().unwrap_or_else(padded)
}
