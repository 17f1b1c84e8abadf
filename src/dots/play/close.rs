//! Completes three-sided boxes until there are none, in time linear in the board.
//!
//! A box is known by its top line, and its other sides are always the same distances on. So four
//! shifted copies of the lines' bits show the sides of all boxes at once, and a sweep completes
//! every box that has three. Once a sweep would find few, each remaining chain is followed by
//! itself. That needs no queue, because a new line touches only one more box.

use super::bits;
use crate::dots::board::{Board, Line};

/// A sweep is worth its time while one word in this many holds a three-sided box.
const SPARSE: usize = 16;

/// Planes are swept in whole vectors of this many words.
const LANES: usize = 8;

/// Three arrays with a bit for each line.
pub struct Planes<'a> {
    board: Board,
    /// The drawn lines, and then a margin of zeros.
    pub lines: &'a mut [u32],
    /// The lines that are the top of a box.
    tops: &'a mut [u32],
    /// A margin of zeros, and then the tops of the three-sided boxes.
    open: &'a mut [u32],
}

impl<'a> Planes<'a> {
    /// The words in a plane and in a margin, which lets a shifted copy run over the plane's end.
    const fn layout(line_count: usize, stride: usize) -> (usize, usize) {
        (line_count.div_ceil(32).next_multiple_of(LANES), (stride / 32 + 1).next_multiple_of(LANES))
    }

    pub const fn space_for(line_count: usize, stride: usize) -> usize {
        let (words, margin) = Self::layout(line_count, stride);
        3 * words + 2 * margin
    }

    /// An empty board in `space`, which is zeros. The lines come first in it.
    #[inline(always)]
    pub fn new(board: Board, space: &'a mut [u32]) -> Self {
        let (words, margin) = Self::layout(board.line_count(), board.stride());
        let (lines, space) = space.split_at_mut(words + margin);
        let (tops, space) = space.split_at_mut(words);
        for row in 0..board.height() {
            set_run(tops, row * board.stride(), board.width());
        }
        Self { board, lines, tops, open: &mut space[..margin + words] }
    }

    #[inline(always)]
    pub fn close(&mut self) {
        while self.find_open() * SPARSE > self.tops.len() {
            self.complete_open();
        }
        for index in 0..self.tops.len() {
            for bit in bits::ones(self.open[self.margin() + index]) {
                self.follow_chain(32 * index + bit);
            }
        }
    }

    fn margin(&self) -> usize {
        self.open.len() - self.tops.len()
    }

    /// Finds the three-sided boxes, and returns how many words hold one.
    #[inline(always)]
    fn find_open(&mut self) -> usize {
        let (words, margin) = (self.tops.len(), self.margin());
        let [top, left, right, bottom] = self.board.sides(0);
        let side = |distance| Shifted::new(self.lines, distance, words);
        let (top, left, right, bottom) = (side(top), side(left), side(right), side(bottom));
        let mut busy = 0u32;
        for (at, open) in self.open[margin..][..words].iter_mut().enumerate() {
            let (a, b, c, d) = (top.word(at), left.word(at), right.word(at), bottom.word(at));
            *open = self.tops[at] & (a & b & (c ^ d) | (a ^ b) & c & d);
            busy += u32::from(*open != 0);
        }
        busy as usize
    }

    /// Draws all four sides of the boxes that were found.
    #[inline(always)]
    fn complete_open(&mut self) {
        let (words, margin) = (self.tops.len(), self.margin());
        let [_, left, right, bottom] = self.board.sides(0);
        let side = |distance| Shifted::new(self.open, 32 * margin - distance, words);
        let (top, left, right, bottom) =
            (&self.open[margin..][..words], side(left), side(right), side(bottom));
        for (at, word) in self.lines[..words].iter_mut().enumerate() {
            *word |= top[at] | left.word(at) | right.word(at) | bottom.word(at);
        }
    }

    /// Completes the box under `top` if it has three sides, then the box behind the new line, and
    /// so on.
    #[inline(always)]
    fn follow_chain(&mut self, mut top: Line) {
        let stride = self.board.stride();
        while bits::get(self.tops, top) {
            let sides = self.board.sides(top);
            let (missing, next) = match sides.map(|side| bits::get(self.lines, side)) {
                [false, true, true, true] => (sides[0], top.wrapping_sub(stride)),
                [true, false, true, true] => (sides[1], top.wrapping_sub(1)),
                [true, true, false, true] => (sides[2], top + 1),
                [true, true, true, false] => (sides[3], top + stride),
                _ => return,
            };
            bits::set(self.lines, missing);
            top = next;
        }
    }
}

/// A plane as seen from one of its bits onward.
struct Shifted<'a> {
    low: &'a [u32],
    high: &'a [u32],
    by: u32,
}

impl<'a> Shifted<'a> {
    #[inline(always)]
    fn new(plane: &'a [u32], from: usize, words: usize) -> Self {
        Self {
            low: &plane[from / 32..][..words],
            high: &plane[from / 32 + 1..][..words],
            by: from as u32 % 32,
        }
    }

    #[inline(always)]
    fn word(&self, at: usize) -> u32 {
        self.low[at] >> self.by | self.high[at] << 1 << (31 - self.by)
    }
}

/// Sets `len` bits, from bit `from` on.
#[inline(always)]
fn set_run(words: &mut [u32], from: usize, len: usize) {
    let last = from + len - 1;
    let mut mask = u32::MAX << (from % 32);
    for word in &mut words[from / 32..last / 32] {
        *word |= mask;
        mask = u32::MAX;
    }
    words[last / 32] |= mask & u32::MAX >> (31 - last % 32);
}
