//! SSE2, which every x86-64 has.

#[cfg(target_arch = "x86")]
use core::arch::x86::{__m128i as V, *};
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::{__m128i as V, *};
use core::mem::transmute;

use super::vectors::{Vectors, methods};

#[derive(Clone, Copy)]
pub struct Baseline;

impl Vectors for Baseline {
    type Bytes = V;
    const LANES: usize = 16;

    methods! {
        fn load(bytes: &[u8]) -> V = _mm_loadu_si128(bytes[..16].as_ptr().cast());
        fn store(a: V, bytes: &mut [u8]) = _mm_storeu_si128(bytes[..16].as_mut_ptr().cast(), a);
        fn repeat(four: u32) -> V = _mm_set1_epi32(four as i32);
        fn spread(bits: u64, first: usize) -> V = {
            let bytes = _mm_cvtsi32_si128((bits >> (8 * (first - 1))) as i32);
            let twice = _mm_unpacklo_epi8(bytes, bytes);
            _mm_shuffle_epi32::<0b00_00_01_01>(_mm_unpacklo_epi16(twice, twice))
        };

        fn and(a: V, b: V) -> V = _mm_and_si128(a, b);
        fn add(a: V, b: V) -> V = _mm_add_epi8(a, b);
        fn sub(a: V, b: V) -> V = _mm_sub_epi8(a, b);
        fn saturating_add(a: V, b: V) -> V = _mm_adds_epu8(a, b);
        fn max(a: V, b: V) -> V = _mm_max_epu8(a, b);
        fn equal(a: V, b: V) -> V = _mm_cmpeq_epi8(a, b);
        fn select(mask: V, a: V, b: V) -> V =
            _mm_or_si128(_mm_and_si128(mask, a), _mm_andnot_si128(mask, b));
        fn lookup(_table: &[u8; 16], _a: V) -> Option<V> = None;
        fn rotate(a: V) -> V = _mm_or_si128(_mm_srli_si128::<2>(a), _mm_slli_si128::<14>(a));

        fn shift_words_up<const BITS>(a: V) -> V = _mm_slli_epi16::<BITS>(a);
        // The lowest bit adds nothing that is kept, but stops the product from becoming three
        // steps.
        fn merge_lanes(a: V) -> V =
            _mm_srli_epi16::<12>(_mm_mullo_epi16(a, _mm_set1_epi16(0x40_11)));
        fn narrow(a: V, b: V) -> V = _mm_packs_epi16(a, b);

        fn top_bits(a: V) -> u32 = _mm_movemask_epi8(a) as u32;
        fn sum(a: V) -> u64 =
            transmute::<V, [u64; 2]>(_mm_sad_epu8(a, _mm_setzero_si128())).iter().sum();
    }
}
