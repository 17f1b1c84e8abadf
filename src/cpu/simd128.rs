//! WebAssembly's vectors.

use core::arch::wasm32::{v128 as V, *};

use super::vectors::{Vectors, methods};

#[derive(Clone, Copy)]
pub struct Baseline;

impl Vectors for Baseline {
    type Bytes = V;
    const LANES: usize = 16;

    methods! {
        fn load(bytes: &[u8]) -> V = v128_load(bytes[..16].as_ptr().cast());
        fn store(a: V, bytes: &mut [u8]) = v128_store(bytes[..16].as_mut_ptr().cast(), a);
        fn repeat(four: u32) -> V = u32x4_splat(four);
        fn spread(bits: u64, first: usize) -> V = {
            let [a, b] = [first, first - 1].map(|byte| u64::from_le_bytes([byte as u8; 8]));
            u8x16_swizzle(u64x2_splat(bits), u64x2(a, b))
        };

        fn and(a: V, b: V) -> V = v128_and(a, b);
        fn add(a: V, b: V) -> V = u8x16_add(a, b);
        fn sub(a: V, b: V) -> V = u8x16_sub(a, b);
        fn saturating_add(a: V, b: V) -> V = u8x16_add_sat(a, b);
        fn max(a: V, b: V) -> V = u8x16_max(a, b);
        fn equal(a: V, b: V) -> V = u8x16_eq(a, b);
        fn select(mask: V, a: V, b: V) -> V = v128_bitselect(a, b, mask);
        fn lookup(table: &[u8; 16], a: V) -> Option<V> =
            Some(u8x16_swizzle(v128_load(table.as_ptr().cast()), a));
        fn rotate(a: V) -> V = u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 0>(a, a);

        fn shift_words_up<const BITS>(a: V) -> V = u16x8_shl(a, BITS as u32);
        fn merge_lanes(a: V) -> V = u16x8_shr(u16x8_mul(a, u16x8_splat(0x04_01)), 8);
        fn narrow(a: V, b: V) -> V = i8x16_narrow_i16x8(a, b);

        fn top_bits(a: V) -> u32 = u8x16_bitmask(a).into();
        fn sum(a: V) -> u64 = {
            let four = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(a));
            core::mem::transmute::<V, [u32; 4]>(four).into_iter().map(u64::from).sum()
        };
    }
}
