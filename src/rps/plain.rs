//! Scores runs of plain lines: `A Y` with LF, or with CRLF.
//!
//! Subtracting the line `A X` leaves each letter as 0, 1 or 2, and zero everywhere else. Any other
//! line leaves something else, so the one subtraction both reads and checks.

use super::Scores;
use super::rules::{Part, points_table};

pub const LF: [u8; 4] = *b"A X\n";
pub const CRLF: [u8; 5] = *b"A X\r\n";

pub static PART1: [u8; 16] = points_table(Part::One);
pub static PART2: [u8; 16] = points_table(Part::Two);

/// Scores the plain lines that `bytes` starts with, while they end alike, and returns their length.
#[inline]
pub fn score_run(bytes: &[u8], scores: &mut Scores) -> usize {
    match bytes {
        [b'A'..=b'C', b' ', b'X'..=b'Z', b'\n', ..] => score_alike(bytes, LF, scores),
        [b'A'..=b'C', b' ', b'X'..=b'Z', b'\r', b'\n', ..] => score_alike(bytes, CRLF, scores),
        _ => 0,
    }
}

#[inline(always)]
fn score_alike<const LEN: usize>(bytes: &[u8], model: [u8; LEN], scores: &mut Scores) -> usize {
    let lines = bytes.as_chunks().0;
    let mut done = 0;
    #[cfg(avx2_kernels)]
    if let Some(avx2) = crate::cpu::Avx2::detect() {
        done = super::avx2::score_blocks(avx2, lines, scores);
    }
    done += score_lines(&lines[done..], model, scores);
    scores.rounds += done as u64;
    done * LEN
}

/// Adds the points of the leading lines that are like `model`, and counts those lines.
#[inline(always)]
fn score_lines<const LEN: usize>(
    lines: &[[u8; LEN]],
    model: [u8; LEN],
    scores: &mut Scores,
) -> usize {
    let start = |line: &[u8; LEN]| u32::from_le_bytes([line[0], line[1], line[2], line[3]]);
    for (count, line) in lines.iter().enumerate() {
        let letters = start(line).wrapping_sub(start(&model));
        let round = ((letters << 2 | letters >> 16) & 15) as usize;
        if letters & !0x0003_0003 != 0 || line[4..] != model[4..] || PART1[round] == 0 {
            return count;
        }
        scores.part1 += u64::from(PART1[round]);
        scores.part2 += u64::from(PART2[round]);
    }
    lines.len()
}
