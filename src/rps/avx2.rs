//! Scores clean lines 32 at a time. Each block is boiled down to one vector with a byte a round,
//! and two byte shuffles look the points up.

use super::Scores;
use super::tables::{CRLF, LF, PART1, PART2};
use crate::cpu::Avx2;
use crate::cpu::x86::*;

/// Lines in a block, which is also the bytes in a vector.
const BLOCK: usize = 32;

/// Blocks whose points can be added up in bytes: a round is worth 9 at most.
const BATCH: usize = 255 / 9;

/// Adds the points of the leading blocks that are all clean, and counts their lines.
#[inline]
pub fn score_blocks<const LEN: usize>(_: Avx2, lines: &[[u8; LEN]], scores: &mut Scores) -> usize {
    // SAFETY: the first argument proves that the CPU has AVX2.
    unsafe { score_batches(lines.as_chunks().0, scores) * BLOCK }
}

#[target_feature(enable = "avx2")]
fn score_batches<const LEN: usize>(blocks: &[[[u8; LEN]; BLOCK]], scores: &mut Scores) -> usize {
    let zero = _mm256_setzero_si256();
    let tables = [PART1, PART2].map(|table| load(&[table; 2].as_flattened().as_chunks().0[0]));
    let mut totals = [zero; 2];
    let mut done = 0;
    for batch in blocks.chunks(BATCH) {
        let mut points = [zero; 2];
        let mut clean = 0;
        for block in batch {
            let vectors = block.as_flattened().as_chunks().0;
            let rounds = if LEN == LF.len() { lf_rounds(vectors) } else { crlf_rounds(vectors) };
            let Some(rounds) = rounds else { break };
            for part in 0..2 {
                points[part] =
                    _mm256_add_epi8(points[part], _mm256_shuffle_epi8(tables[part], rounds));
            }
            clean += 1;
        }
        for part in 0..2 {
            totals[part] = _mm256_add_epi64(totals[part], _mm256_sad_epu8(points[part], zero));
        }
        done += clean;
        if clean < BATCH {
            break;
        }
    }
    scores.part1 += sum(totals[0]);
    scores.part2 += sum(totals[1]);
    done
}

/// An LF line is two 16-bit words, `"A "` and `"X\n"`. Less the model's, each is 0, 1 or 2, and
/// packing them into bytes saturates anything else to more than 2.
#[inline]
#[target_feature(enable = "avx2")]
fn lf_rounds(vectors: &[[u8; BLOCK]]) -> Option<__m256i> {
    let model = _mm256_set1_epi32(i32::from_le_bytes(LF));
    let words = |index: usize| _mm256_sub_epi16(load(&vectors[index]), model);
    let first = _mm256_packs_epi16(words(0), words(1));
    let second = _mm256_packs_epi16(words(2), words(3));
    let weights = _mm256_set1_epi16(i16::from_le_bytes([4, 1]));
    let rounds = _mm256_packus_epi16(
        _mm256_maddubs_epi16(first, weights),
        _mm256_maddubs_epi16(second, weights),
    );
    all_letters(_mm256_max_epu8(first, second)).then_some(rounds)
}

/// Thirty-two CRLF lines fill five vectors. As 5 and 32 share no factor, each lane meets each of a
/// line's five columns once, so the five vectors fold into one of opponents and one of responses:
///
/// ```text
/// lane       0 1 2 3 4 5 ..
/// vector 0   A _ X r n A
/// vector 1   X r n A _ X
/// vector 2   n A _ X r n
/// vector 3   _ X r n A _
/// vector 4   r n A _ X r
/// ```
#[inline]
#[target_feature(enable = "avx2")]
fn crlf_rounds(vectors: &[[u8; BLOCK]]) -> Option<__m256i> {
    const MODEL: [[u8; 5]; BLOCK] = [CRLF; BLOCK];
    const IS_OPPONENT: [[u8; 5]; BLOCK] = [[0xFF, 0, 0, 0, 0]; BLOCK];
    const IS_RESPONSE: [[u8; 5]; BLOCK] = [[0, 0, 0xFF, 0, 0]; BLOCK];
    let part =
        |block: &[[u8; 5]; BLOCK], index: usize| load(&block.as_flattened().as_chunks().0[index]);
    let bytes = |index: usize| _mm256_sub_epi8(load(&vectors[index]), part(&MODEL, index));

    let (mut opponents, mut responses, mut all) = (bytes(0), bytes(0), bytes(0));
    for index in 1..5 {
        opponents = _mm256_blendv_epi8(opponents, bytes(index), part(&IS_OPPONENT, index));
        responses = _mm256_blendv_epi8(responses, bytes(index), part(&IS_RESPONSE, index));
        all = _mm256_adds_epu8(all, bytes(index));
    }
    // Anything but zero in the other three columns makes the sum exceed the two letters.
    let excess = _mm256_sub_epi8(all, _mm256_add_epi8(opponents, responses));
    let stray = _mm256_adds_epu8(excess, _mm256_adds_epu8(excess, excess));
    let largest = _mm256_max_epu8(stray, _mm256_max_epu8(opponents, responses));

    // A line's response stands two lanes after its opponent.
    let swapped = _mm256_permute2x128_si256::<1>(responses, responses);
    let responses = _mm256_alignr_epi8::<2>(swapped, responses);
    all_letters(largest).then_some(_mm256_or_si256(_mm256_slli_epi16::<2>(opponents), responses))
}

/// Is every byte 0, 1 or 2?
#[inline]
#[target_feature(enable = "avx2")]
fn all_letters(bytes: __m256i) -> bool {
    _mm256_movemask_epi8(_mm256_adds_epu8(bytes, _mm256_set1_epi8(127 - 2))) == 0
}

fn sum(vector: __m256i) -> u64 {
    to_bytes(vector).as_chunks().0.iter().map(|&lane| u64::from_le_bytes(lane)).sum()
}
