//! What the AVX2 kernels share.

#[cfg(target_arch = "x86")]
pub use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
pub use core::arch::x86_64::*;
use core::mem::transmute;

#[inline(always)]
pub(super) fn pack(_: super::Avx2, flags: &[u8; 64]) -> u64 {
    let halves = flags.as_chunks().0;
    // SAFETY: the first argument proves that the CPU has AVX2.
    let [low, high] = unsafe { [pack_half(&halves[0]), pack_half(&halves[1])] };
    u64::from(high) << 32 | u64::from(low)
}

#[inline]
#[target_feature(enable = "avx2")]
fn pack_half(flags: &[u8; 32]) -> u32 {
    _mm256_movemask_epi8(_mm256_slli_epi16::<7>(load(flags))) as u32
}

#[inline(always)]
pub fn load(bytes: &[u8; 32]) -> __m256i {
    // SAFETY: both types are 32 bytes, and any bits are valid in either.
    unsafe { transmute(*bytes) }
}

#[inline(always)]
pub fn to_bytes(vector: __m256i) -> [u8; 32] {
    // SAFETY: as in `load`.
    unsafe { transmute(vector) }
}
