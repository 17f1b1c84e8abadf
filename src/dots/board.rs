//! The board, and how its lines are numbered.
//!
//! ```text
//! +--1--+--2--+
//! 3     4     5     Callers count lines from 1, row by row: `width` horizontal ones,
//! +--6--+--7--+     then `width + 1` vertical ones. Inside, a `Line` counts from 0.
//! 8     9    10
//! +-11--+-12--+
//! ```

use crate::error::{Error, Result, error, in_range};

pub const MAX_SIDE: u32 = 4096;

/// A line's number, less one.
pub type Line = usize;

/// Its sides count boxes.
#[derive(Clone, Copy)]
pub struct Board {
    width: u32,
    height: u32,
}

impl Board {
    #[inline]
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Ok(Self {
            width: in_range("width", width, 1, MAX_SIDE)?,
            height: in_range("height", height, 1, MAX_SIDE)?,
        })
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

    /// The top, left, right and bottom of the box under `top`.
    pub fn sides(self, top: Line) -> [Line; 4] {
        let left = top + self.width();
        [top, left, left + 1, top + self.stride()]
    }

    /// The line that a caller knows as `number`.
    #[inline]
    pub fn line(self, number: u32) -> Result<Line> {
        let line = number.wrapping_sub(1) as usize;
        if line < self.line_count() { Ok(line) } else { Err(self.lacks(number)) }
    }

    #[cold]
    fn lacks(self, number: u32) -> Error {
        let (Self { width, height }, last) = (self, self.line_count());
        error!(BadInput, "{number} is not on a {width}x{height} board (1 to {last})")
    }
}
