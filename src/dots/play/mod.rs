//! The puzzle: complete every three-sided box, again and again, and list the drawn lines.
//!
//! The lines become bits, the bits are closed under the rule, and the bits become a list again.
//! A large board keeps its bits in the output; a small one's output is too short for that.

mod bits;
mod chain;
mod close;

use super::Board;
use crate::cpu::vectorised;
use crate::error::Result;

/// The most lines on a small board.
const SMALL: usize = 2048;

/// The caller's array, with an element for each line of the board. It starts uninitialised, and
/// clearing all of it would take a tenth of the time.
pub trait Output {
    /// The last `count` elements, set to zero. Only these can be read.
    fn tail(&mut self, count: usize) -> &mut [u32];

    /// An element of the tail.
    fn get(&self, at: usize) -> u32;

    fn put<const N: usize>(&mut self, at: usize, values: [u32; N]);
}

/// Line numbers that are known to be on their board.
pub struct Drawn<'a> {
    board: Board,
    numbers: &'a [u32],
}

impl<'a> Drawn<'a> {
    pub fn check(board: Board, numbers: &'a [u32]) -> Result<Self> {
        // The highest line takes no branch to find; the culprit is sought only if there is one.
        let highest = vectorised(
            #[inline(always)]
            |_| {
                let highest = |numbers: &[u32]| {
                    numbers.iter().fold(0, |highest: u32, it| highest.max(it.wrapping_sub(1)))
                };
                // Whole groups, of which the last overlaps, leave no numbers to take one by one.
                let Some(last) = numbers.last_chunk::<32>() else { return highest(numbers) };
                highest(numbers.as_chunks::<32>().0.as_flattened()).max(highest(last))
            },
        );
        if highest as usize >= board.line_count() {
            for (index, &number) in numbers.iter().enumerate() {
                board.line(number).map_err(|error| error.in_element("lines", index))?;
            }
        }
        Ok(Self { board, numbers })
    }

    /// Lists the lines in `out`, and returns how many there are.
    pub fn play(&self, mut out: impl Output) -> usize {
        let (all, words) = (self.board.line_count(), self.board.line_count().div_ceil(32));
        if all <= SMALL {
            let mut space = [0; close::space_for(SMALL, SMALL)];
            bits::set_few::<SMALL>(&mut space[..words.next_multiple_of(2)], self.numbers);
            close::complete_boxes(self.board, &mut space);
            out.tail(words).copy_from_slice(&space[..words]);
        } else {
            let space = out.tail(close::space_for(all, self.board.stride()));
            bits::set_many(space, words, self.numbers);
            close::complete_boxes(self.board, space);
            space.copy_within(..words, space.len() - words);
        }
        vectorised(
            #[inline(always)]
            move |_| bits::list_in_place(out, all),
        )
    }
}
