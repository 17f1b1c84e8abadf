//! Sets of small numbers, as the bits of a word.

/// The members of a set, lowest first.
#[inline(always)]
pub fn each(mut set: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set = lowest_off(set);
        member
    })
}

/// A set without its lowest member.
#[inline(always)]
pub fn lowest_off(set: u64) -> u64 {
    set & set.wrapping_sub(1)
}
