//! AVX2, and the bit instructions that came with it.

#[cfg(target_arch = "x86")]
use core::arch::x86::{__m256i as V, *};
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::{__m256i as V, *};
use core::mem::transmute;

use super::Cpu;
use super::vectors::{Vectors, methods};

cpufeatures::new!(features, "avx2", "bmi1", "bmi2", "popcnt");

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        features::get().then_some(Self(()))
    }

    #[inline(always)]
    pub fn enable<R>(self, work: impl FnOnce(Cpu) -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<R>(work: impl FnOnce(Cpu) -> R) -> R {
            work(Cpu::Avx2(Avx2(())))
        }

        // SAFETY: `self` proves that the CPU has these features.
        unsafe { with_avx2(work) }
    }
}

/// A byte eight times.
const EIGHT: i64 = 0x0101_0101_0101_0101;

impl Vectors for Avx2 {
    type Bytes = V;
    const LANES: usize = 32;

    methods! {
        fn load(bytes: &[u8]) -> V = _mm256_loadu_si256(bytes[..32].as_ptr().cast());
        fn store(a: V, bytes: &mut [u8]) = _mm256_storeu_si256(bytes[..32].as_mut_ptr().cast(), a);
        fn repeat(four: u32) -> V = _mm256_set1_epi32(four as i32);
        fn spread(bits: u64, first: usize) -> V = {
            let [a, b, c, d] = [0, 1, 2, 3].map(|below| (first as i64 - below) * EIGHT);
            _mm256_shuffle_epi8(_mm256_set1_epi64x(bits as i64), _mm256_setr_epi64x(a, b, c, d))
        };

        fn and(a: V, b: V) -> V = _mm256_and_si256(a, b);
        fn add(a: V, b: V) -> V = _mm256_add_epi8(a, b);
        fn sub(a: V, b: V) -> V = _mm256_sub_epi8(a, b);
        fn saturating_add(a: V, b: V) -> V = _mm256_adds_epu8(a, b);
        fn max(a: V, b: V) -> V = _mm256_max_epu8(a, b);
        fn equal(a: V, b: V) -> V = _mm256_cmpeq_epi8(a, b);
        fn select(mask: V, a: V, b: V) -> V = _mm256_blendv_epi8(b, a, mask);
        fn lookup(table: &[u8; 16], a: V) -> Option<V> =
            Some(_mm256_shuffle_epi8(transmute::<[[u8; 16]; 2], V>([*table; 2]), a));
        fn rotate(a: V) -> V = _mm256_alignr_epi8::<2>(_mm256_permute2x128_si256::<1>(a, a), a);

        fn shift_words_up<const BITS>(a: V) -> V = _mm256_slli_epi16::<BITS>(a);
        fn merge_lanes(a: V) -> V = _mm256_maddubs_epi16(a, _mm256_set1_epi16(0x01_04));
        fn narrow(a: V, b: V) -> V = _mm256_packs_epi16(a, b);

        fn top_bits(a: V) -> u32 = _mm256_movemask_epi8(a) as u32;
        fn sum(a: V) -> u64 =
            transmute::<V, [u64; 4]>(_mm256_sad_epu8(a, _mm256_setzero_si256())).iter().sum();
    }
}
