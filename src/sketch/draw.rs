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

use super::{Grid, MAX_SIDE, Moves, Pen};
use crate::error::Result;

/// A row of a small grid is one word, with the first cell in the high bit.
const SMALL_SIDE: usize = u64::BITS as usize;

/// Moves that are known to be readable.
pub struct Drawing<M> {
    grid: Grid,
    moves: M,
    /// For a small grid, how each row differs from the one above. It is filled while the moves
    /// are checked, which saves reading them twice.
    changes: [u64; SMALL_SIDE + 1],
}

impl<M: Moves> Drawing<M> {
    #[inline(always)]
    pub fn check(grid: Grid, moves: M) -> Result<Self> {
        let mut changes = [0; SMALL_SIDE + 1];
        if is_small(grid) {
            let mut pen = Pen::default();
            moves.for_each(
                #[inline(always)]
                |step| {
                    let stroke = pen.walk(grid, step);
                    let [from, to] = stroke.xs.map(|x| u64::MAX.unbounded_shr(x as u32));
                    for y in stroke.ys {
                        changes[y] ^= from ^ to;
                    }
                },
            )?;
        } else {
            moves.for_each(|_| {})?;
        }
        Ok(Self { grid, moves, changes })
    }

    /// Draws into `out`, which is [`Grid::size`] zero bytes.
    #[inline(always)]
    pub fn render(&self, out: &mut [u8]) {
        if is_small(self.grid) {
            let mut row = 0;
            for (y, change) in self.changes[..self.grid.height()].iter().enumerate() {
                row ^= change;
                self.grid.write_row(out, y, &row.to_be_bytes());
            }
        } else {
            let rows = &mut out[..self.grid.len()];
            mark_corners(self.grid, &self.moves, rows);
            expand_corners(self.grid, rows);
        }
    }
}

fn is_small(grid: Grid) -> bool {
    grid.width().max(grid.height()) <= SMALL_SIDE
}

/// Where in the output the corners start, and the bytes in a row of them. They take a bit a cell
/// at the very end, so that finished rows never catch up with corners that are still needed.
fn corner_layout(grid: Grid) -> (usize, usize) {
    let row_len = grid.width().div_ceil(8);
    (grid.len() - row_len * grid.height(), row_len)
}

fn mark_corners(grid: Grid, moves: &impl Moves, out: &mut [u8]) {
    let (start, row_len) = corner_layout(grid);
    let corners = &mut out[start..];
    let (last_x, last_y) = (grid.width() - 1, grid.height() - 1);
    let mut pen = Pen::default();
    // This cannot fail: the moves have been read once already.
    let _ = moves.for_each(
        #[inline(always)]
        |step| {
            let stroke = pen.walk(grid, step);
            for y in stroke.ys {
                for x in stroke.xs {
                    // A corner past the last row or column changes no cell.
                    let mark = u8::from((x <= last_x) & (y <= last_y)) << (7 - x % 8);
                    corners[y.min(last_y) * row_len + x.min(last_x) / 8] ^= mark;
                }
            }
        },
    );
}

fn expand_corners(grid: Grid, out: &mut [u8]) {
    let (start, row_len) = corner_layout(grid);
    let mut corners = [[0; 8]; MAX_SIDE as usize / 64];
    let mut cells = corners;
    let words = row_len.div_ceil(8);
    let padding = (8 * row_len - grid.width()) as u32;
    for y in 0..grid.height() {
        corners.as_flattened_mut()[..row_len]
            .copy_from_slice(&out[start + y * row_len..][..row_len]);
        let mut carry = 0;
        for (cells, corners) in cells[..words].iter_mut().zip(&corners) {
            let change = running_xor(u64::from_be_bytes(*corners)) ^ carry;
            carry = (change & 1).wrapping_neg();
            *cells = (u64::from_be_bytes(*cells) ^ change).to_be_bytes();
        }
        let cells = cells.as_flattened_mut();
        cells[row_len - 1] &= u8::MAX << padding;
        grid.write_row(out, y, cells);
    }
}

/// Each bit becomes the XOR of itself and all higher bits.
fn running_xor(word: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].iter().fold(word, |word, by| word ^ word >> by)
}
