//! Hashes, for keys, for ties and for the checksums of the caller's blocks.

use bytemuck::Pod;

/// Each bit of the result depends on all of `bits`, and no two inputs have the same result.
#[inline(always)]
pub fn hash(bits: u64) -> u64 {
    mix(mix(mix(bits)))
}

/// One round of [`hash`], which is enough for the high bits.
#[inline(always)]
pub fn mix(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Of a value that is whole words of 64 bits. Each word is hashed with its place, so a change to
/// one always shows, and changes to several cancel only by a chance of one in 2^64.
#[inline(always)]
pub fn checksum<T: Pod>(value: &T) -> u64 {
    checksum_of(core::slice::from_ref(value))
}

/// The same for any number of values.
#[inline(always)]
pub fn checksum_of<T: Pod>(values: &[T]) -> u64 {
    const { assert!(size_of::<T>().is_multiple_of(8)) };
    let words = bytemuck::cast_slice::<T, u8>(values)
        .as_chunks()
        .0
        .iter()
        .map(|&it| u64::from_ne_bytes(it));
    (1..).zip(words).fold(0, |sum, (place, word)| sum.wrapping_add(hash(word ^ mix(place))))
}
