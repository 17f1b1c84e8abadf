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

#[inline(always)]
pub fn has(set: u64, member: usize) -> bool {
    set >> (member % 64) & 1 != 0
}

/// The lowest member of the first of two sets that has any, as a set.
#[inline(always)]
pub fn first_of([one, other]: [u64; 2]) -> u64 {
    let set = if one != 0 { one } else { other };
    set ^ lowest_off(set)
}

/// The lowest and the highest member of a set that has any.
#[inline(always)]
pub fn both_of(set: u64) -> [usize; 2] {
    [set.trailing_zeros() as usize, (set | 1).ilog2() as usize]
}
