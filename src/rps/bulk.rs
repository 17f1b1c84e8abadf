//! Scores runs of clean lines: `A Y` with LF, or with CRLF.
//!
//! Subtracting the line `A X` leaves each letter as 0, 1 or 2, and zero everywhere else. Any other
//! line leaves something else, so the one subtraction both reads and checks.

use core::array;

use super::Scores;
use super::tables::{CRLF, LF, PART1, PART2};
use crate::cpu::{Cpu, vectorised};

/// Scores clean lines from the start of `bytes`, while they end alike, and returns their length.
/// The last one may be left over.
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
    let mut done = vectorised(|cpu| match cpu {
        #[cfg(avx2_kernels)]
        Cpu::Avx2(avx2) => super::avx2::score_blocks(avx2, lines, scores),
        Cpu::Portable => 0,
    });
    done += score_pairs(&lines[done..], model, scores);
    scores.rounds += done as u64;
    done * LEN
}

/// Both parts' points for two rounds, whose indices are the two halves of a byte. Zeros if either
/// is no round.
static PAIRS: [[u8; 2]; 256] = {
    let mut table = [[0; 2]; 256];
    let mut pair = 0;
    while pair < 256 {
        let (first, second) = (pair / 16, pair % 16);
        if PART1[first] != 0 && PART1[second] != 0 {
            table[pair] = [PART1[first] + PART1[second], PART2[first] + PART2[second]];
        }
        pair += 1;
    }
    table
};

/// The portable path. Adds the points of the leading pairs of lines that are like `model`, and
/// counts those lines. The four letters of a pair lie within one word.
#[inline(always)]
fn score_pairs<const LEN: usize>(
    lines: &[[u8; LEN]],
    model: [u8; LEN],
    scores: &mut Scores,
) -> usize {
    let split = |pair: &[[u8; LEN]; 2]| {
        let (word, rest) = pair.as_flattened().split_at(8);
        (
            u64::from_le_bytes(array::from_fn(|at| word[at])),
            rest.iter().fold(0u16, |all, &byte| all << 8 | u16::from(byte)),
        )
    };
    let (model_word, model_rest) = split(&[model; 2]);
    // Where the letters' bits are, and a factor that gathers them in the top byte.
    let letters = [0, 2, LEN, LEN + 2].map(|byte| 8 * byte);
    let mask: u64 = letters.iter().map(|bit| 3 << bit).sum();
    let gather: u64 = letters.iter().zip([62, 60, 58, 56]).map(|(from, to)| 1 << (to - from)).sum();

    let (mut part1, mut part2, mut count) = (0, 0, 0);
    for (word, rest) in lines.as_chunks().0.iter().map(split) {
        let word = word.wrapping_sub(model_word);
        let points = PAIRS[(word.wrapping_mul(gather) >> 56) as usize].map(u64::from);
        if word & !mask != 0 || rest != model_rest || points[0] == 0 {
            break;
        }
        (part1, part2, count) = (part1 + points[0], part2 + points[1], count + 2);
    }
    scores.part1 += part1;
    scores.part2 += part2;
    count
}
