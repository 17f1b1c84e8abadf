//! Draws a list of moves in time linear in the moves plus the grid.
//!
//! A move marks only the four corners of its stroke. A running XOR along each row, and then down
//! each column, turns the corners back into the stroke:
//!
//! ```text
//! corners        along rows     down columns
//! . 1 . . 1      . 1 1 1 .      . 1 1 1 .
//! . 1 . . 1      . 1 1 1 .      . . . . .
//! ```
//!
//! XOR is linear, so the corners of all strokes can be marked first and expanded once.

use super::batch::{BATCH, Strokes, for_each_stroke};
use super::{Grid, Moves, corners, words};
use crate::error::Result;

/// A row of a small grid is one word, with the first cell in the high bit.
const SMALL_SIDE: usize = u64::BITS as usize;

/// The cells of a small row from each edge on.
static FROM: [u64; SMALL_SIDE + 1] = {
    let mut table = [0; SMALL_SIDE + 1];
    let mut edge = 0;
    while edge < SMALL_SIDE {
        table[edge] = u64::MAX >> edge;
        edge += 1;
    }
    table
};

/// Checks the moves, and only then calls `fill`, with a function that draws them in
/// [`Grid::size`] zero bytes.
pub fn draw(grid: Grid, moves: &dyn Moves, fill: impl FnOnce(&dyn Fn(&mut [u8]))) -> Result<()> {
    if grid.width().max(grid.height()) <= SMALL_SIDE {
        // At first, how each row differs from the one above. Marking that while the moves are
        // checked saves reading them twice.
        let mut rows = [0; SMALL_SIDE + 1];
        for_each_stroke(grid, moves, &mut |strokes| mark_changes(strokes, &mut rows))?;
        let rows = &mut rows[..grid.height()];
        rows.iter_mut().fold(0, |above, row| {
            *row ^= above;
            *row
        });
        fill(&|out| write_rows(grid, rows, &mut out[..grid.len()]));
    } else {
        moves.for_each(&mut |_| {})?;
        fill(&|out| corners::draw(grid, moves, &mut out[..grid.len()]));
    }
    Ok(())
}

fn mark_changes(Strokes { xs, ys, count }: &Strokes, changes: &mut [u64; SMALL_SIDE + 1]) {
    for at in 0..BATCH.min(*count) {
        let cells = FROM[xs[0][at] as usize] ^ FROM[xs[1][at] as usize];
        changes[ys[0][at] as usize] ^= cells;
        changes[ys[1][at] as usize] ^= cells;
    }
}

fn write_rows(grid: Grid, rows: &[u64], out: &mut [u8]) {
    words::write(grid.format, rows, grid.row_len(), out);
    for y in 0..grid.height() {
        grid.end_row(y, out);
    }
}
