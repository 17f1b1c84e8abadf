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
use super::{Grid, Moves, large};
use crate::error::Result;

/// Moves that are known to be readable, and their grid.
#[allow(clippy::large_enum_variant, reason = "there is no heap")]
pub enum Sketch<M> {
    /// Painted while it was checked, which saves reading the moves twice.
    Small(Grid, Rows),
    /// Only the output has room to paint it in.
    Large(Grid, M),
}

impl<M: Moves> Sketch<M> {
    #[inline]
    pub fn check(grid: Grid, moves: M) -> Result<Self> {
        let mut reader = moves.clone();
        if small::fits(grid) {
            let rows = Rows::paint(grid, &mut reader);
            reader.finish().map(|()| Self::Small(grid, rows))
        } else {
            let mut batch = Batch::new();
            while reader.fill(&mut batch) {}
            reader.finish().map(|()| Self::Large(grid, moves))
        }
    }

    /// Writes the grid in [`Grid::size`] zero bytes, and returns its length.
    #[inline]
    pub fn render(&self, out: &mut [u8]) -> usize {
        let (Self::Small(grid, _) | Self::Large(grid, _)) = *self;
        let out = &mut out[..grid.len()];
        match self {
            Self::Small(_, rows) => rows.write(grid, out),
            Self::Large(_, moves) => large::paint(grid, moves.clone(), out),
        }
        out.len()
    }
}
