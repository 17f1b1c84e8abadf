//! A grid's size, and how its cells are laid out in the caller's memory.

use crate::error::{Result, in_range};

pub const MAX_SIDE: u32 = 32_768;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Bytes,
    Bits,
}

/// Even the largest grid is smaller than 2^31 bytes.
#[derive(Clone, Copy)]
pub struct Grid {
    width: u32,
    height: u32,
    pub format: Format,
}

impl Grid {
    #[inline]
    pub fn new(width: u32, height: u32, format: Format) -> Result<Self> {
        Ok(Self {
            width: in_range("width", width, 1, MAX_SIDE)?,
            height: in_range("height", height, 1, MAX_SIDE)?,
            format,
        })
    }

    pub fn width(self) -> usize {
        self.width as usize
    }

    pub fn height(self) -> usize {
        self.height as usize
    }

    /// Bytes that hold a row's cells.
    pub(super) fn cells_len(self) -> usize {
        match self.format {
            Format::Text | Format::Bytes => self.width(),
            Format::Bits => self.width().div_ceil(8),
        }
    }

    /// Bytes in a row, with its newline.
    pub(super) fn row_len(self) -> usize {
        self.cells_len() + usize::from(self.format == Format::Text)
    }

    /// Writes the newline of row `y`, if the format has one.
    pub(super) fn end_row(self, y: usize, out: &mut [u8]) {
        if self.format == Format::Text {
            out[y * self.row_len() + self.width()] = b'\n';
        }
    }

    /// Bytes in all rows.
    pub fn len(self) -> usize {
        self.row_len() * self.height()
    }

    /// Bytes in all rows, with the NUL that ends a text.
    pub fn size(self) -> usize {
        self.len() + usize::from(self.format == Format::Text)
    }
}
