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
            |_| numbers.iter().fold(0, |highest: u32, number| highest.max(number.wrapping_sub(1))),
        );
        if highest as usize >= board.line_count() {
            for (index, &number) in numbers.iter().enumerate() {
                board.line(number).map_err(|error| error.in_element("lines", index))?;
            }
        }
        Ok(Self { board, numbers })
    }

    /// Lists the lines in `out`, a zero for each line of the board, and returns how many there are.
    pub fn play(&self, out: &mut [u32]) -> usize {
        let words = out.len().div_ceil(32);
        let tail = out.len() - words;
        if out.len() <= SMALL {
            let mut space = [0; close::space_for(SMALL, SMALL)];
            bits::set_few::<SMALL>(&mut space[..words.next_multiple_of(2)], self.numbers);
            close::complete_boxes(self.board, &mut space);
            out[tail..].copy_from_slice(&space[..words]);
        } else {
            bits::set_many(&mut out[..words], self.numbers);
            close::complete_boxes(self.board, out);
            out.copy_within(..words, tail);
        }
        vectorised(
            #[inline(always)]
            move |_| bits::list_in_place(out),
        )
    }
}
