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

    /// Bytes in all rows.
    pub fn len(self) -> usize {
        self.row_len() * self.height()
    }

    /// Bytes in all rows, with the NUL that ends a text.
    pub fn size(self) -> usize {
        self.len() + usize::from(self.format == Format::Text)
    }

    /// Fills row `y` of `out` from cells that are packed high bit first.
    #[inline(always)]
    pub(super) fn write_row(self, out: &mut [u8], y: usize, bits: &[u8]) {
        let row = &mut out[y * self.row_len()..][..self.row_len()];
        let (cells, newline) = row.split_at_mut(self.cells_len());
        match self.format {
            Format::Text => {
                unpack(bits, b'0', cells);
                newline[0] = b'\n';
            }
            Format::Bytes => unpack(bits, 0, cells),
            Format::Bits => cells.copy_from_slice(&bits[..cells.len()]),
        }
    }
}

/// The eight cells of each byte: `0b1100_0001` gives `[1, 1, 0, 0, 0, 0, 0, 1]`.
static CELLS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte >> 1] >> 8 | (byte as u64 & 1) << 56;
        byte += 1;
    }
    table
};

/// Writes `off` for each clear bit and `off + 1` for each set one.
#[inline(always)]
fn unpack(bits: &[u8], off: u8, cells: &mut [u8]) {
    let eight = |byte: u8| (CELLS[usize::from(byte)] | u64::from_le_bytes([off; 8])).to_le_bytes();
    let (groups, rest) = cells.as_chunks_mut();
    for (group, &byte) in groups.iter_mut().zip(bits) {
        *group = eight(byte);
    }
    for (x, cell) in rest.iter_mut().enumerate() {
        *cell = off | bits[groups.len()] >> (7 - x) & 1;
    }
}
