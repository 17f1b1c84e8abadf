//! The puzzle: complete every three-sided box, again and again, and list the drawn lines.
//!
//! The lines become bits, the bits are closed under the rule, and the bits become a list again.
//! A large board keeps its bits in the output; a small one's output is too short for that.

mod bits;
mod close;

use super::Board;
use crate::cpu::vectorised;
use crate::error::Result;
use close::Planes;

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
            || numbers.iter().fold(0, |highest: u32, number| highest.max(number.wrapping_sub(1))),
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
        vectorised(
            #[inline(always)]
            || {
                let words = out.len().div_ceil(32);
                let tail = out.len() - words;
                if out.len() <= SMALL {
                    let mut space = [0; Planes::space_for(SMALL, SMALL)];
                    let mut planes = Planes::new(self.board, &mut space);
                    bits::set_few::<SMALL>(&mut planes.lines[..words], self.numbers);
                    planes.close();
                    out[tail..].copy_from_slice(&planes.lines[..words]);
                } else {
                    let mut planes = Planes::new(self.board, out);
                    bits::set_many(planes.lines, self.numbers);
                    planes.close();
                    out.copy_within(..words, tail);
                }
                bits::list_in_place(out)
            },
        )
    }
}
