//! The board, and how its lines are numbered.
//!
//! ```text
//! +--1--+--2--+
//! 3     4     5     Callers count lines from 1, row by row: `width` horizontal ones,
//! +--6--+--7--+     then `width + 1` vertical ones. Inside, a `Line` counts from 0.
//! 8     9    10
//! +-11--+-12--+
//! ```

use core::fmt::{self, Display};
use core::ops::Range;

use crate::error::{Error, Result, error, in_range};

pub const MAX_SIDE: u32 = 4096;

/// A line's number, less one.
pub type Line = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Orientation {
    Horizontal,
    Vertical,
}

/// A line, by the dot at its top or left end.
#[derive(Clone, Copy)]
pub struct Location {
    pub row: usize,
    pub column: usize,
    pub orientation: Orientation,
}

/// A box. (`Box` is Rust's.)
#[derive(Clone, Copy, PartialEq)]
pub struct Square {
    /// Its place among the boxes, row by row.
    pub index: usize,
    pub top: Line,
}

/// Its sides count boxes.
#[derive(Clone, Copy)]
pub struct Board {
    width: u32,
    height: u32,
}

impl Board {
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Ok(Self {
            width: in_range("width", width, 1, MAX_SIDE)?,
            height: in_range("height", height, 1, MAX_SIDE)?,
        })
    }

    /// As [`Self::new`], with no message.
    #[inline(always)]
    pub fn checked(width: u32, height: u32) -> Option<Self> {
        let fits = |side| (1..=MAX_SIDE).contains(&side);
        (fits(width) && fits(height)).then_some(Self { width, height })
    }

    pub fn width(self) -> usize {
        self.width as usize
    }

    pub fn height(self) -> usize {
        self.height as usize
    }

    /// From a line to the one below it.
    pub fn stride(self) -> usize {
        2 * self.width() + 1
    }

    pub fn line_count(self) -> usize {
        self.height() * self.stride() + self.width()
    }

    pub fn box_count(self) -> usize {
        self.width() * self.height()
    }

    pub fn locate(self, line: Line) -> Location {
        let (row, rest) = (line / self.stride(), line % self.stride());
        match rest.checked_sub(self.width()) {
            None => Location { row, column: rest, orientation: Orientation::Horizontal },
            Some(column) => Location { row, column, orientation: Orientation::Vertical },
        }
    }

    pub fn line_at(self, Location { row, column, orientation }: Location) -> Option<Line> {
        let (rows, columns, first) = match orientation {
            Orientation::Horizontal => (self.height() + 1, self.width(), 0),
            Orientation::Vertical => (self.height(), self.width() + 1, self.width()),
        };
        (row < rows && column < columns).then(|| row * self.stride() + first + column)
    }

    pub fn box_at(self, row: usize, column: usize) -> Option<Square> {
        (row < self.height() && column < self.width()).then(|| Square {
            index: row * self.width() + column,
            top: row * self.stride() + column,
        })
    }

    pub fn boxes(self) -> impl Iterator<Item = Square> {
        (0..self.box_count())
            .filter_map(move |at| self.box_at(at / self.width(), at % self.width()))
    }

    /// The box on the other side of one of a box's sides.
    pub fn across(self, square: Square, side: Line) -> Option<Square> {
        self.boxes_beside(side).find(|&other| other != square)
    }

    /// The one or two boxes that have `line` as a side.
    pub fn boxes_beside(self, line: Line) -> impl Iterator<Item = Square> {
        let Location { row, column, orientation } = self.locate(line);
        // The box after the line may be off the board. The one before it is a step back.
        let (index, top) = (row * self.width() + column, row * self.stride() + column);
        let (place, last, [boxes, lines]) = match orientation {
            Orientation::Horizontal => (row, self.height(), [self.width(), self.stride()]),
            Orientation::Vertical => (column, self.width(), [1, 1]),
        };
        let steps_back = usize::from(place == last)..1 + usize::from(place > 0);
        steps_back
            .rev()
            .map(move |steps| Square { index: index - steps * boxes, top: top - steps * lines })
    }

    /// Walks along a chain that enters `first` by the free line `entry`. It gives each link, with
    /// the side by which the chain leaves that. In a loop, the last of those sides is `entry`.
    pub fn links(
        self,
        entry: Line,
        first: Square,
        is_free: impl Fn(Line) -> bool,
    ) -> impl Iterator<Item = (Square, Line)> {
        let (mut side, mut next) = (entry, Some(first));
        core::iter::from_fn(move || {
            let link = next?;
            let mut exits =
                self.sides(link.top).into_iter().filter(|&it| it != side && is_free(it));
            let (Some(exit), None) = (exits.next(), exits.next()) else { return None };
            side = exit;
            next = self.across(link, exit).filter(|_| exit != entry);
            Some((link, exit))
        })
    }

    /// The top, left, right and bottom of the box under `top`.
    pub fn sides(self, top: Line) -> [Line; 4] {
        let left = top + self.width();
        [top, left, left + 1, top + self.stride()]
    }

    /// The kinds of [`Self::image`] that map the board onto itself.
    pub fn symmetries(self) -> Range<usize> {
        0..if self.width == self.height { 8 } else { 4 }
    }

    /// The bits of `kind` ask for a flip across, a flip down, and a swap of the axes.
    pub fn image(self, kind: usize, line: Line) -> Line {
        // On a grid of half boxes, the middles of the lines are every other point.
        let (y, x) = ((2 * line + 1) / self.stride(), (2 * line + 1) % self.stride());
        let x = if kind & 1 != 0 { 2 * self.width() - x } else { x };
        let y = if kind & 2 != 0 { 2 * self.height() - y } else { y };
        if kind & 4 != 0 { (x * self.stride() + y) / 2 } else { (y * self.stride() + x) / 2 }
    }

    /// The same for a box, by its index.
    pub fn image_of_box(self, kind: usize, index: usize) -> usize {
        let (y, x) = (index / self.width(), index % self.width());
        let x = if kind & 1 != 0 { self.width() - 1 - x } else { x };
        let y = if kind & 2 != 0 { self.height() - 1 - y } else { y };
        if kind & 4 != 0 { x * self.width() + y } else { y * self.width() + x }
    }

    pub fn has_line(self, number: u32) -> bool {
        (number.wrapping_sub(1) as usize) < self.line_count()
    }

    /// The line that a caller knows as `number`.
    #[inline]
    pub fn line(self, number: u32) -> Result<Line> {
        if self.has_line(number) { Ok(number as usize - 1) } else { Err(self.stray(number)) }
    }

    #[cold]
    fn stray(self, number: u32) -> Error {
        error!(BadInput, "{}", self.lacks(number))
    }

    /// Says that `number` is not on the board.
    pub fn lacks(self, number: impl Display) -> impl Display {
        Stray(self, number)
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

struct Stray<N>(Board, N);

impl<N: Display> Display for Stray<N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(board, number) = self;
        write!(f, "{number} is not on a {board} board (1 to {})", board.line_count())
    }
}
