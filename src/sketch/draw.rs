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

use super::batch::{BATCH, Batch, Strokes};
use super::{Grid, Moves, Pen, corners, row};
use crate::cpu::vectorised;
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

/// Moves that are known to be readable.
pub struct Drawing<'a> {
    grid: Grid,
    moves: &'a dyn Moves,
    /// For a small grid, how each row differs from the one above. It is filled while the moves
    /// are checked, which saves reading them twice.
    changes: [u64; SMALL_SIDE + 1],
}

impl<'a> Drawing<'a> {
    #[inline(always)]
    pub fn check(grid: Grid, moves: &'a dyn Moves) -> Result<Self> {
        let (mut changes, mut pen) = ([0; SMALL_SIDE + 1], Pen::default());
        moves.for_each(&mut |batch| {
            if is_small(grid) {
                mark_changes(grid, &mut pen, batch, &mut changes);
            }
        })?;
        Ok(Self { grid, moves, changes })
    }

    /// Draws into `out`, which is [`Grid::size`] zero bytes.
    pub fn render(&self, out: &mut [u8]) {
        let (grid, rows) = (self.grid, &mut out[..self.grid.len()]);
        if is_small(grid) {
            expand_changes(grid, &self.changes[..grid.height()], rows);
        } else {
            corners::draw(grid, self.moves, rows);
        }
    }
}

fn is_small(grid: Grid) -> bool {
    grid.width().max(grid.height()) <= SMALL_SIDE
}

#[inline(never)]
fn mark_changes(grid: Grid, pen: &mut Pen, batch: &Batch, changes: &mut [u64; SMALL_SIDE + 1]) {
    let Strokes { xs, ys } = &batch.walk(grid, pen);
    for at in 0..batch.count.min(BATCH) {
        let cells = FROM[xs[0][at] as usize] ^ FROM[xs[1][at] as usize];
        changes[ys[0][at] as usize] ^= cells;
        changes[ys[1][at] as usize] ^= cells;
    }
}

#[inline(never)]
fn expand_changes(grid: Grid, changes: &[u64], out: &mut [u8]) {
    vectorised(
        #[inline(always)]
        move |cpu| {
            let mut cells = 0;
            for (y, change) in changes.iter().enumerate() {
                cells ^= change;
                row::write(cpu, grid, &[cells], &mut out[y * grid.row_len()..]);
            }
        },
    );
}
