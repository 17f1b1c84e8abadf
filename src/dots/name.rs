//! A line's name: its two dots, each named as chess names a square.
//!
//! ```text
//! 3  +--1--+--2--+
//!    3     4     5      1 is a3-b3
//! 2  +--6--+--7--+      4 is b2-b3
//!    8     9    10      12 is b1-c1
//! 1  +-11--+-12--+
//!    a     b     c
//! ```

use core::fmt::{self, Display, Formatter, Write};

use super::board::Line;
use super::{Board, Location, Orientation};

const LETTERS: usize = 26;

/// Both count from 1: files from the left, and ranks from the bottom.
#[derive(Clone, Copy)]
struct Dot {
    file: usize,
    rank: usize,
}

#[derive(Clone, Copy)]
pub struct Name(Dot, Dot);

impl Name {
    /// The left or lower dot comes first.
    pub fn of(board: Board, line: Line) -> Self {
        let Location { row, column, orientation } = board.locate(line);
        let dot = Dot { file: column + 1, rank: board.height() + 1 - row };
        match orientation {
            Orientation::Horizontal => Self(dot, Dot { file: dot.file + 1, ..dot }),
            Orientation::Vertical => Self(Dot { rank: dot.rank - 1, ..dot }, dot),
        }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

impl Display for Dot {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write_file(f, self.file)?;
        write!(f, "{}", self.rank)
    }
}

/// As a spreadsheet names its columns: `a` to `z`, then `aa`, `ab` and so on.
fn write_file(f: &mut Formatter, file: usize) -> fmt::Result {
    let Some(index) = file.checked_sub(1) else { return Ok(()) };
    write_file(f, index / LETTERS)?;
    f.write_char(char::from(b'a' + (index % LETTERS) as u8))
}
