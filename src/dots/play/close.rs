//! Completes three-sided boxes until there are none, in time linear in the board.
//!
//! A box is known by its top line, and its other sides are always the same distances on. So four
//! shifted copies of the lines' bits show the sides of all boxes at once, and a sweep completes
//! every box that has three. Once a sweep would find few, each remaining chain is followed by
//! itself.

use super::{bits, chain};
use crate::cpu::vectorised;
use crate::dots::board::Board;
use crate::dots::set::each;

/// A sweep is worth its time while one word in this many holds a three-sided box.
const SPARSE: usize = 32;

/// Planes are swept in whole vectors of this many words.
const LANES: usize = 8;

/// The words in a plane and in a margin, which lets a shifted copy run over the plane's end.
const fn layout(line_count: usize, stride: usize) -> (usize, usize) {
    (line_count.div_ceil(32).next_multiple_of(LANES), (stride / 32 + 1).next_multiple_of(LANES))
}

/// The words that [`complete_boxes`] needs.
pub const fn space_for(line_count: usize, stride: usize) -> usize {
    let (words, margin) = layout(line_count, stride);
    3 * words + 2 * margin
}

/// `space` starts with the bits of the drawn lines, which are updated. The rest is zeros.
pub fn complete_boxes(board: Board, space: &mut [u32]) {
    let mut planes = Planes::new(board, space);
    loop {
        match planes.find_three_sided() {
            0 => return,
            busy if busy * SPARSE > planes.tops.len() => planes.complete_found(),
            _ => return planes.follow_chains(),
        }
    }
}

/// Three arrays with a bit for each line.
struct Planes<'a> {
    board: Board,
    /// The drawn lines, and then a margin of zeros.
    lines: &'a mut [u32],
    /// The lines that are the top of a box.
    tops: &'a [u32],
    /// A margin of zeros, and then the tops of the three-sided boxes.
    found: &'a mut [u32],
}

impl<'a> Planes<'a> {
    fn new(board: Board, space: &'a mut [u32]) -> Self {
        let (words, margin) = layout(board.line_count(), board.stride());
        let (lines, space) = space.split_at_mut(words + margin);
        let (tops, space) = space.split_at_mut(words);
        // The pattern may run on below the board, where no box can have three sides.
        bits::repeat_run(tops, board.width(), board.stride());
        Self { board, lines, tops, found: &mut space[..margin + words] }
    }

    fn margin(&self) -> usize {
        self.found.len() - self.tops.len()
    }

    /// Finds the three-sided boxes, and returns how many words hold one.
    fn find_three_sided(&mut self) -> usize {
        let (margin, [_, left, right, bottom]) = (self.margin(), self.board.sides(0));
        let (found, tops, lines) = (&mut self.found[margin..], self.tops, &*self.lines);
        vectorised(
            #[inline(always)]
            move |_| {
                let side = |distance| shifted(lines, distance, tops.len());
                let sides = lines.iter().zip(side(bottom)).zip(side(left).zip(side(right)));
                let mut busy = 0u32;
                for ((found, top), ((&a, b), (c, d))) in found.iter_mut().zip(tops).zip(sides) {
                    *found = top & (a & b & (c ^ d) | (a ^ b) & c & d);
                    busy += u32::from(*found != 0);
                }
                busy as usize
            },
        )
    }

    /// Draws all four sides of the boxes that were found.
    fn complete_found(&mut self) {
        let (margin, [_, left, right, bottom]) = (self.margin(), self.board.sides(0));
        let (lines, found) = (&mut self.lines[..self.tops.len()], &*self.found);
        vectorised(
            #[inline(always)]
            move |_| {
                let side = |distance| shifted(found, 32 * margin - distance, found.len() - margin);
                let sides =
                    found[margin..].iter().zip(side(bottom)).zip(side(left).zip(side(right)));
                for (word, ((a, b), (c, d))) in lines.iter_mut().zip(sides) {
                    *word |= a | b | c | d;
                }
            },
        );
    }

    fn follow_chains(&mut self) {
        vectorised(
            #[inline(always)]
            move |_| {
                for index in 0..self.tops.len() {
                    for bit in each(self.found[self.margin() + index].into()) {
                        chain::follow(self.board, self.lines, 32 * index + bit);
                    }
                }
            },
        );
    }
}

/// `len` words of a plane, as seen from bit `from` onward.
#[inline(always)]
fn shifted(plane: &[u32], from: usize, len: usize) -> impl Iterator<Item = u32> {
    let (words, by) = (&plane[from / 32..=from / 32 + len], from % 32);
    words[..len].iter().zip(&words[1..]).map(move |(low, high)| low >> by | high << 1 << (31 - by))
}
