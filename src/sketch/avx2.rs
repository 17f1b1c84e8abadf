//! Unpacks 64 cells with two vectors.

use crate::cpu::Avx2;
use crate::cpu::x86::*;

/// Gives `off` for each clear bit and `off + 1` for each set one, high bit first.
#[inline(always)]
pub fn unpack(_: Avx2, word: u64, off: u8, cells: &mut [u8; 64]) {
    // SAFETY: the first argument proves that the CPU has AVX2.
    unsafe { unpack_halves(word, off, cells) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn unpack_halves(word: u64, off: u8, cells: &mut [u8; 64]) {
    let bits = _mm256_set1_epi64x(0x0102_0408_1020_4080);
    for (half, first) in cells.as_chunks_mut().0.iter_mut().zip([7, 3]) {
        // Each of four bytes is copied to eight lanes, and each lane tests its own bit.
        let byte = |index: i64| (first - index) * 0x0101_0101_0101_0101;
        let sources = _mm256_setr_epi64x(byte(0), byte(1), byte(2), byte(3));
        let copies = _mm256_shuffle_epi8(_mm256_set1_epi64x(word as i64), sources);
        let is_on = _mm256_cmpeq_epi8(_mm256_and_si256(copies, bits), bits);
        *half = to_bytes(_mm256_sub_epi8(_mm256_set1_epi8(off as i8), is_on));
    }
}
