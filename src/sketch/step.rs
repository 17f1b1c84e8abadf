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
    #[inline(never)]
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

    #[inline(never)]
    pub fn pen(self, x: u32, y: u32) -> Result<Pen> {
        let within =
            |name, at, side: usize| in_range(name, at, 0, side as u32 - 1).map(|at| at as usize);
        Ok(Pen {
            x: within("pen->x", x, self.grid.width())?,
            y: within("pen->y", y, self.grid.height())?,
        })
    }

    /// Toggles the cells that `step` covers in `pixels`, which is [`Self::size`] bytes, and returns
    /// where the pen stops.
    pub fn step(self, pixels: &mut [u8], from: Pen, step: Move) -> Pen {
        let to = from.walk(self.grid, step.offset());
        let (columns, rows) = if to.y == from.y {
            (stepped_on(from.x, to.x), to.y..to.y + 1)
        } else {
            (to.x..to.x + 1, stepped_on(from.y, to.y))
        };
        for y in rows {
            let place = if self.bottom_up { self.grid.height() - 1 - y } else { y };
            toggle(self.grid.format, &mut pixels[place * self.pitch..], columns.clone());
        }
        to
    }
}

/// The cells of a row or column after `from`, up to and with `to`.
fn stepped_on(from: usize, to: usize) -> Range<usize> {
    if to > from { from + 1..to + 1 } else { to..from }
}

#[inline(never)]
fn toggle(format: Format, row: &mut [u8], columns: Range<usize>) {
    match format {
        Format::Text | Format::Bytes => row[columns].iter_mut().for_each(|cell| *cell ^= 1),
        Format::Bits => {
            let bytes = columns.start / 8..columns.end.div_ceil(8);
            for (cells, byte) in row[bytes.clone()].iter_mut().zip(bytes) {
                let from =
                    |edge: usize| u8::MAX.unbounded_shr(edge.saturating_sub(8 * byte) as u32);
                *cells ^= from(columns.start) ^ from(columns.end);
            }
        }
    }
}
