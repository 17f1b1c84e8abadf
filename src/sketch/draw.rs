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

/// Moves that are known to be readable, and their grid.
pub struct Sketch<M> {
    grid: Grid,
    moves: M,
    /// A small grid is painted while it is checked, which saves reading the moves twice. For a
    /// large one, only the output has room.
    rows: Rows,
}

impl<M: Moves> Sketch<M> {
    #[inline(always)]
    pub fn check(grid: Grid, moves: M) -> Result<Self> {
        let (mut reader, mut batch) = (moves.clone(), Batch::new());
        let (mut rows, mut pen) = (Rows::BLANK, Pen::default());
        while reader.fill(&mut batch) {
            if small::fits(grid) {
                rows.mark(grid, &batch, &mut pen);
            }
        }
        reader.finish()?;
        if small::fits(grid) {
            rows.finish(grid);
        }
        Ok(Self { grid, moves, rows })
    }

    /// Writes the grid in [`Grid::size`] zero bytes, and returns its length.
    #[inline(always)]
    pub fn render(&self, out: &mut [u8]) -> usize {
        let out = &mut out[..self.grid.len()];
        if small::fits(self.grid) {
            self.rows.write(self.grid, out);
        } else {
            large::paint(self.grid, self.moves.clone(), out);
        }
        out.len()
    }
}
