//! Paints a grid whose rows are one word each, with the first cell in the high bit.

use super::batch::Batch;
use super::{Format, Grid, Pen, words};
use crate::cpu::vectorised;

const SIDE: usize = u64::BITS as usize;

/// For each set of the first cell's corners, the cells that change at its row and at the next.
static CHANGES: [[u64; 2]; 16] = {
    let by_pair = [0, u64::MAX >> 1, u64::MAX, 1 << 63];
    let mut table = [[0; 2]; 16];
    let mut corners = 0;
    while corners < 16 {
        table[corners] = [by_pair[corners >> 2], by_pair[corners & 3]];
        corners += 1;
    }
    table
};

pub fn fits(grid: Grid) -> bool {
    grid.width().max(grid.height()) <= SIDE
}

/// At first, how each row differs from the one above. The last takes the corners below the grid.
pub struct Rows([u64; SIDE + 1]);

impl Rows {
    pub const BLANK: Self = Self([0; SIDE + 1]);

    pub fn mark(&mut self, grid: Grid, batch: &Batch, pen: &mut Pen) {
        vectorised(
            #[inline(always)]
            move |_| {
                batch.walk(grid, pen, |_, Pen { x, y }, corners| {
                    let [top, bottom] = CHANGES[corners as usize % 16];
                    self.0[y % SIDE] ^= top >> x;
                    self.0[y % SIDE + 1] ^= bottom >> x;
                });
            },
        );
    }

    /// Turns the differences into the rows themselves, and writes those.
    pub fn expand(&mut self, grid: Grid, out: &mut [u8]) {
        let inside = u64::MAX << (SIDE - grid.width());
        self.0[..grid.height()].iter_mut().fold(0, |above, row| {
            *row = *row & inside ^ above;
            *row
        });
        words::write(grid.format, &self.0[..grid.height()], grid.row_len(), out);
        if grid.format == Format::Text {
            out[grid.width()..].iter_mut().step_by(grid.row_len()).for_each(|end| *end = b'\n');
        }
    }
}
