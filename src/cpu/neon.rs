//! NEON, which every 64-bit Arm has.

use core::arch::aarch64::{uint8x16_t as V, *};

use super::vectors::{Vectors, methods};

#[derive(Clone, Copy)]
pub struct Baseline;

impl Vectors for Baseline {
    type Bytes = V;
    const LANES: usize = 16;

    methods! {
        fn load(bytes: &[u8]) -> V = vld1q_u8(bytes[..16].as_ptr());
        fn store(a: V, bytes: &mut [u8]) = vst1q_u8(bytes[..16].as_mut_ptr(), a);
        fn repeat(four: u32) -> V = vreinterpretq_u8_u32(vdupq_n_u32(four));
        fn spread(bits: u64, first: usize) -> V = {
            let sources = vcombine_u8(vdup_n_u8(first as u8), vdup_n_u8(first as u8 - 1));
            vqtbl1q_u8(vreinterpretq_u8_u64(vdupq_n_u64(bits)), sources)
        };

        fn and(a: V, b: V) -> V = vandq_u8(a, b);
        fn add(a: V, b: V) -> V = vaddq_u8(a, b);
        fn sub(a: V, b: V) -> V = vsubq_u8(a, b);
        fn saturating_add(a: V, b: V) -> V = vqaddq_u8(a, b);
        fn max(a: V, b: V) -> V = vmaxq_u8(a, b);
        fn equal(a: V, b: V) -> V = vceqq_u8(a, b);
        fn select(mask: V, a: V, b: V) -> V = vbslq_u8(mask, a, b);
        fn lookup(table: &[u8; 16], a: V) -> Option<V> =
            Some(vqtbl1q_u8(vld1q_u8(table.as_ptr()), a));
        fn rotate(a: V) -> V = vextq_u8::<2>(a, a);

        fn shift_words_up<const BITS>(a: V) -> V =
            vreinterpretq_u8_u16(vshlq_n_u16::<BITS>(vreinterpretq_u16_u8(a)));
        fn merge_lanes(a: V) -> V =
            vreinterpretq_u8_u16(vshrq_n_u16::<8>(vmulq_n_u16(vreinterpretq_u16_u8(a), 0x04_01)));
        fn narrow(a: V, b: V) -> V = {
            let low = vqmovn_s16(vreinterpretq_s16_u8(a));
            vreinterpretq_u8_s8(vqmovn_high_s16(low, vreinterpretq_s16_u8(b)))
        };

        // There is no such instruction, so each lane keeps its own bit, and each half is added up.
        fn top_bits(a: V) -> u32 = {
            let places = vreinterpretq_u8_u64(vdupq_n_u64(0x8040_2010_0804_0201));
            let bits = vandq_u8(vcltzq_s8(vreinterpretq_s8_u8(a)), places);
            u32::from(vaddv_u8(vget_high_u8(bits))) << 8 | u32::from(vaddv_u8(vget_low_u8(bits)))
        };
        fn sum(a: V) -> u64 = vaddlvq_u8(a).into();
    }
}
