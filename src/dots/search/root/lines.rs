//! Sets of lines, on a board that can be searched.

use core::array;

use bytemuck::{Pod, Zeroable};

use crate::dots::board::Line;

pub const MAX_SIDE: u32 = 64;
pub const MAX_BOXES: usize = (MAX_SIDE * MAX_SIDE) as usize;
pub const MAX_LINES: usize = 2 * (MAX_BOXES + MAX_SIDE as usize);
const WORDS: usize = MAX_LINES.div_ceil(64);

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub struct LineSet([u64; WORDS]);

impl LineSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn contains(&self, line: Line) -> bool {
        self.0[line / 64] >> (line % 64) & 1 != 0
    }

    pub fn set(&mut self, line: Line, is_in: bool) {
        self.0[line / 64] =
            self.0[line / 64] & !(1 << (line % 64)) | u64::from(is_in) << (line % 64);
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|at| self.0[at] & !other.0[at]))
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.without(other) == Self::EMPTY
    }

    pub fn iter(&self) -> impl Iterator<Item = Line> {
        let mut from = 0;
        core::iter::from_fn(move || self.first_from(from).inspect(|line| from = line + 1))
    }

    pub fn first_from(&self, mut line: Line) -> Option<Line> {
        loop {
            match self.0.get(line / 64)? >> (line % 64) {
                0 => line = (line + 1).next_multiple_of(64),
                rest => return Some(line + rest.trailing_zeros() as usize),
            }
        }
    }
}

impl FromIterator<Line> for LineSet {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> Self {
        let mut set = Self::EMPTY;
        lines.into_iter().for_each(|line| set.set(line, true));
        set
    }
}
