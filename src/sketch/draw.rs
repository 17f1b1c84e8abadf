//! Draws a list of moves in time linear in the moves plus the grid.
//!
//! A move marks only corners: those of the side that it faces, on the cell where it starts and on
//! the cell where it stops. A running XOR along each row, and then down each column, turns them
//! into the cells that it stepped onto. For `E3` from the top left:
//!
//! ```text
//! corners        along rows     down columns
//! . 1 . . 1      . 1 1 1 .      . 1 1 1 .
//! . 1 . . 1      . 1 1 1 .      . . . . .
//! ```
//!
//! XOR is linear, so the corners of all moves can be marked first and expanded once.

use super::batch::Batch;
use super::{Grid, Moves, Pen, corners, words};
use crate::cpu::vectorised;
use crate::error::Result;

/// A row of a small grid is one word, with the first cell in the high bit.
const SMALL_SIDE: usize = u64::BITS as usize;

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

/// Checks the moves, and only then calls `fill`, with a function that draws them in
/// [`Grid::size`] zero bytes.
pub fn draw(grid: Grid, moves: &dyn Moves, fill: impl FnOnce(&dyn Fn(&mut [u8]))) -> Result<()> {
    if grid.width().max(grid.height()) <= SMALL_SIDE {
        // At first, how each row differs from the one above. Marking that while the moves are
        // checked saves reading them twice.
        let (mut rows, mut pen) = ([0; SMALL_SIDE + 1], Pen::default());
        moves.for_each(&mut |batch| mark_changes(grid, batch, &mut pen, &mut rows))?;
        let rows = &mut rows[..grid.height()];
        let inside = u64::MAX << (SMALL_SIDE - grid.width());
        rows.iter_mut().fold(0, |above, row| {
            *row = *row & inside ^ above;
            *row
        });
        fill(&|out| write_rows(grid, rows, &mut out[..grid.len()]));
    } else {
        moves.for_each(&mut |_| {})?;
        fill(&|out| corners::draw(grid, moves, &mut out[..grid.len()]));
    }
    Ok(())
}

fn mark_changes(grid: Grid, batch: &Batch, pen: &mut Pen, changes: &mut [u64; SMALL_SIDE + 1]) {
    vectorised(
        #[inline(always)]
        move |_| {
            batch.walk(grid, pen, |_, Pen { x, y }, corners| {
                let [top, bottom] = CHANGES[corners as usize % 16];
                changes[y % SMALL_SIDE] ^= top >> x;
                changes[y % SMALL_SIDE + 1] ^= bottom >> x;
            });
        },
    );
}

fn write_rows(grid: Grid, rows: &[u64], out: &mut [u8]) {
    words::write(grid.format, rows, grid.row_len(), out);
    for y in 0..grid.height() {
        grid.end_row(y, out);
    }
}
