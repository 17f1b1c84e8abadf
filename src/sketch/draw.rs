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
use super::small::{self, Rows};
use super::{Grid, Moves, Pen, large};
use crate::error::Result;

/// What a sketch works in. The caller holds it, so that it is cleared once and never copied.
pub struct Easel {
    batch: Batch,
    rows: Rows,
}

impl Easel {
    pub const EMPTY: Self = Self { batch: Batch::EMPTY, rows: Rows::BLANK };
}

/// Moves that are known to be readable, and their grid.
pub struct Sketch<'a, M> {
    grid: Grid,
    moves: M,
    easel: &'a mut Easel,
}

impl<'a, M: Moves> Sketch<'a, M> {
    /// `easel` must be empty. A small grid is painted on it while it is checked, which saves
    /// reading the moves twice. For a large one, only the output has room.
    #[inline(always)]
    pub fn check(grid: Grid, moves: M, easel: &'a mut Easel) -> Result<Self> {
        let (Easel { batch, rows }, mut reader, mut pen) =
            (&mut *easel, moves.clone(), Pen::default());
        batch.wants_moves = small::fits(grid);
        while reader.fill(batch) {
            if small::fits(grid) {
                rows.mark(grid, batch, &mut pen);
            }
        }
        reader.finish().map(|()| Self { grid, moves, easel })
    }

    /// Writes the grid in [`Grid::size`] zero bytes, and returns its length.
    #[inline(always)]
    pub fn render(self, out: &mut [u8]) -> usize {
        let out = &mut out[..self.grid.len()];
        if small::fits(self.grid) {
            self.easel.rows.expand(self.grid, out);
        } else {
            large::paint(self.grid, self.moves, &mut self.easel.batch, out);
        }
        out.len()
    }
}
