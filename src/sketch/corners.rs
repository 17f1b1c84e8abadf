//! Draws a large grid from its strokes' corners, with no memory but the output.
//!
//! The corners take a bit a cell at the very end of the output, so that the finished rows, written
//! from its start, never catch up with corners that are still needed.

use super::batch::{BATCH, for_each_stroke};
use super::{Format, Grid, MAX_SIDE, Moves, words};
use crate::cpu::vectorised;

/// `moves` must be readable, and `out` is [`Grid::len`] zero bytes.
pub fn draw(grid: Grid, moves: &dyn Moves, out: &mut [u8]) {
    let corners = &mut out[grid.len() - row_len(grid) * grid.height()..];
    let _ = for_each_stroke(grid, moves, &mut |strokes| {
        for xs in &strokes.xs {
            for ys in &strokes.ys {
                mark(grid, xs, ys, strokes.count, corners);
            }
        }
    });
    expand(grid, out);
}

/// Bytes in a row of corners.
fn row_len(grid: Grid) -> usize {
    grid.width().div_ceil(8)
}

/// Toggles the corners at the first `count` of `xs` and `ys`.
#[inline(never)]
fn mark(grid: Grid, xs: &[u32; BATCH], ys: &[u32; BATCH], count: usize, corners: &mut [u8]) {
    let (width, height) = (grid.width() as u32, grid.height() as u32);
    vectorised(
        #[inline(always)]
        move |_| {
            let (mut bytes, mut bits) = ([0; BATCH], [0; BATCH]);
            for at in 0..BATCH {
                // A corner past the last row or column changes no cell.
                let inside = u32::from((xs[at] < width) & (ys[at] < height)).wrapping_neg();
                bytes[at] = (ys[at] * row_len(grid) as u32 + xs[at] / 8) & inside;
                bits[at] = 0x80 >> (xs[at] % 8) & inside;
            }
            for (&byte, &bit) in bytes[..count].iter().zip(&bits) {
                corners[byte as usize] ^= bit as u8;
            }
        },
    );
}

#[inline(never)]
fn expand(grid: Grid, out: &mut [u8]) {
    let mut cells = [0; MAX_SIDE as usize / 64];
    let cells = &mut cells[..grid.width().div_ceil(64)];
    let pitch = if grid.format == Format::Bits { 8 } else { 64 };
    let mut unread = out.len() - row_len(grid) * grid.height();
    for y in 0..grid.height() {
        apply_row(&out[unread..][..row_len(grid)], cells);
        unread += row_len(grid);
        cells[cells.len() - 1] &= u64::MAX << (64 * cells.len() - grid.width());
        words::write(grid.format, cells, pitch, &mut out[y * grid.row_len()..unread]);
        grid.end_row(y, out);
    }
}

/// Turns the cells of one row into those of the next, by that row's corners.
fn apply_row(corners: &[u8], cells: &mut [u64]) {
    let (words, rest) = corners.as_chunks();
    let last = rest.iter().rev().fold(0, |word, &byte| word >> 8 | u64::from(byte) << 56);
    let mut carry = 0;
    for (at, cells) in cells.iter_mut().enumerate() {
        let change =
            running_xor(words.get(at).map_or(last, |&word| u64::from_be_bytes(word))) ^ carry;
        carry = (change & 1).wrapping_neg();
        *cells ^= change;
    }
}

/// Each bit becomes the XOR of itself and all higher bits.
#[inline(always)]
fn running_xor(word: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].iter().fold(word, |word, by| word ^ word >> by)
}
