//! Applies one move to pixels that the caller keeps.

use core::ops::Range;

use super::{Format, Grid, Move, Pen};
use crate::error::{Result, error, in_range};

/// A grid whose rows may be padded, and may run from the bottom up.
#[derive(Clone, Copy)]
pub struct Bitmap {
    grid: Grid,
    /// Bytes from the start of one row in memory to the next.
    pitch: usize,
    bottom_up: bool,
}

impl Bitmap {
    /// A `stride` of 0 means rows as they are drawn, and a negative one means bottom-up.
    pub fn new(grid: Grid, stride: i32) -> Result<Self> {
        let pitch = if stride == 0 { grid.row_len() } else { stride.unsigned_abs() as usize };
        let least = grid.cells_len();
        if pitch < least {
            return Err(error!(
                BadArgument,
                "stride: expected 0, or at least {least} either way, found {stride}"
            ));
        }
        Ok(Self { grid, pitch, bottom_up: stride < 0 })
    }

    /// Bytes from the first cell in memory to the last.
    pub fn size(self) -> usize {
        self.pitch.saturating_mul(self.grid.height() - 1).saturating_add(self.grid.cells_len())
    }

    pub fn pen(self, x: u32, y: u32) -> Result<Pen> {
        let within =
            |name, at, side: usize| in_range(name, at, 0, side as u32 - 1).map(|at| at as usize);
        Ok(Pen {
            x: within("pen->x", x, self.grid.width())?,
            y: within("pen->y", y, self.grid.height())?,
        })
    }

    /// Where the pen stops, and what the move toggles in each row.
    pub fn step(self, from: Pen, step: Move) -> (Pen, impl Iterator<Item = Stroke>) {
        let to = from.walk(self.grid, step.offset());
        let (columns, rows) = if to.x == from.x {
            (to.x..to.x + 1, stepped_on(from.y, to.y))
        } else {
            (stepped_on(from.x, to.x), to.y..to.y + 1)
        };
        let stroke = move |y| {
            let place = if self.bottom_up { self.grid.height() - 1 - y } else { y };
            Stroke { format: self.grid.format, row: place * self.pitch, columns: columns.clone() }
        };
        (to, rows.map(stroke))
    }
}

/// The cells of a row or column after `from`, up to and with `to`.
fn stepped_on(from: usize, to: usize) -> Range<usize> {
    if to > from { from + 1..to + 1 } else { to..from }
}

/// One or more cells of a row, to be toggled.
pub struct Stroke {
    format: Format,
    /// The offset of the row's first byte.
    row: usize,
    columns: Range<usize>,
}

impl Stroke {
    /// The bytes that hold its cells, within [`Bitmap::size`].
    pub fn bytes(&self) -> Range<usize> {
        let cells = if self.format == Format::Bits { 8 } else { 1 };
        self.row + self.columns.start / cells..self.row + self.columns.end.div_ceil(cells)
    }

    /// `bytes` are those of [`Self::bytes`].
    pub fn toggle(&self, bytes: &mut [u8]) {
        let Range { start, end } = self.columns;
        if self.format != Format::Bits {
            return bytes.iter_mut().for_each(|cell| *cell ^= 1);
        }
        for (cells, byte) in bytes.iter_mut().zip(start / 8..) {
            let from = |edge: usize| u8::MAX.unbounded_shr(edge.saturating_sub(8 * byte) as u32);
            *cells ^= from(start) ^ from(end);
        }
    }
}
