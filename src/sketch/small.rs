//! Paints a grid whose rows are one word each, with the first cell in the high bit.

use super::batch::Batch;
use super::{Grid, Moves, Pen, words};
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

/// The last one takes the corners below the grid.
pub struct Rows([u64; SIDE + 1]);

impl Rows {
    /// Paints the moves as far as they can be read.
    #[inline]
    pub fn paint(grid: Grid, moves: &mut impl Moves) -> Self {
        // At first, how each row differs from the one above.
        let (mut rows, mut pen, mut batch) = ([0; SIDE + 1], Pen::default(), Batch::new());
        while moves.fill(&mut batch) {
            mark_changes(grid, &batch, &mut pen, &mut rows);
        }
        let inside = u64::MAX << (SIDE - grid.width());
        rows[..grid.height()].iter_mut().fold(0, |above, row| {
            *row = *row & inside ^ above;
            *row
        });
        Self(rows)
    }

    pub fn write(&self, grid: Grid, out: &mut [u8]) {
        words::write(grid.format, &self.0[..grid.height()], grid.row_len(), out);
        for y in 0..grid.height() {
            grid.end_row(y, out);
        }
    }
}

fn mark_changes(grid: Grid, batch: &Batch, pen: &mut Pen, changes: &mut [u64; SIDE + 1]) {
    vectorised(
        #[inline(always)]
        move |_| {
            batch.walk(grid, pen, |_, Pen { x, y }, corners| {
                let [top, bottom] = CHANGES[corners as usize % 16];
                changes[y % SIDE] ^= top >> x;
                changes[y % SIDE + 1] ^= bottom >> x;
            });
        },
    );
}
