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
use super::{Board, Location, MAX_SIDE, Orientation};
use crate::text::{Cursor, Symbol};

const LETTERS: usize = 26;

/// The most letters in a file. More are a word, even if a digit follows, as in `moves1`.
const LONGEST_FILE: u32 = 3;
const _: () = assert!(LETTERS.pow(LONGEST_FILE) > 2 * MAX_SIDE as usize);

/// Both count from 1: files from the left, and ranks from the bottom.
#[derive(Clone, Copy)]
pub struct Dot {
    file: usize,
    rank: usize,
}

impl Dot {
    /// The one at the top right.
    pub fn last(board: Board) -> Self {
        Self { file: board.width() + 1, rank: board.height() + 1 }
    }

    pub fn is_on(self, board: Board) -> bool {
        let last = Self::last(board);
        self.file <= last.file && (1..=last.rank).contains(&self.rank)
    }

    /// Passes a dot, if one comes next.
    pub fn read(cursor: &mut Cursor) -> Option<Self> {
        let mut after = *cursor;
        let letters = (0..LONGEST_FILE).map_while(|_| after.take(Symbol::letter));
        let digits = letters.map(|letter| usize::from(letter - b'a') + 1);
        let file = digits.reduce(|file, digit| file * LETTERS + digit)?;
        let rank = after.number("a rank").ok()? as usize;
        *cursor = after;
        Some(Self { file, rank })
    }

    pub fn is_next(mut cursor: Cursor) -> bool {
        Self::read(&mut cursor).is_some()
    }
}

#[derive(Clone, Copy)]
pub struct Name(pub Dot, pub Dot);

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

    /// The line between two dots of the board, if they are neighbours. Either may come first.
    pub fn line_on(self, board: Board) -> Option<Line> {
        let Self(a, b) = self;
        let orientation = match (a.file.abs_diff(b.file), a.rank.abs_diff(b.rank)) {
            (1, 0) => Orientation::Horizontal,
            (0, 1) => Orientation::Vertical,
            _ => return None,
        };
        let (row, column) = (board.height() + 1 - a.rank.max(b.rank), a.file.min(b.file) - 1);
        board.line_at(Location { row, column, orientation })
    }
}

/// A line's middle, spelt like a dot of a grid that is twice as fine. The library only reads these.
///
/// ```text
/// 3  + b3 +
/// 2 a2   c2
/// 1  + b1 +
///    a  b c
/// ```
#[derive(Clone, Copy)]
pub struct Midpoint(Dot);

impl Midpoint {
    /// Every other point of that grid is one. The rest are dots and the middles of boxes.
    pub fn spelt_as(dot: Dot) -> Option<Self> {
        (dot.file % 2 != dot.rank % 2).then_some(Self(dot))
    }

    /// The spelling of the one at the right of the top row.
    pub fn last(board: Board) -> Dot {
        Dot { file: 2 * board.width(), rank: 2 * board.height() + 1 }
    }

    pub fn line_on(self, board: Board) -> Option<Line> {
        let Self(Dot { file, rank }) = self;
        let low = Dot { file: file.div_ceil(2), rank: rank.div_ceil(2) };
        let high = Dot { file: file / 2 + 1, rank: rank / 2 + 1 };
        (low.is_on(board) && high.is_on(board)).then(|| Name(low, high).line_on(board))?
    }
}

/// A line in a message: `a3-b3 (number 1)`. There "line 1" would be a line of the text.
pub struct NameAndNumber(pub Board, pub Line);

impl Display for NameAndNumber {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self(board, line) = *self;
        write!(f, "{} (number {})", Name::of(board, line), line + 1)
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
