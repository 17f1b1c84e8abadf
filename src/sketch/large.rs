//! Paints a large grid from its moves' corners, with no memory but the output.
//!
//! The corners take a bit a cell at the very end of the output, so that the finished rows, written
//! from its start, never catch up with corners that are still needed.

use super::batch::{Batch, PLACES};
use super::{Corners, Format, Grid, MAX_SIDE, Moves, Pen, words};
use crate::cpu::vectorised;

/// `moves` must be readable, and `out` is [`Grid::len`] zero bytes.
pub fn paint(grid: Grid, mut moves: impl Moves, batch: &mut Batch, out: &mut [u8]) {
    let plane = &mut out[grid.len() - plane_len(grid)..];
    let mut pen = Pen::default();
    batch.wants_moves = true;
    while moves.fill(batch) {
        mark(grid, batch, &mut pen, plane);
    }
    expand(grid, out);
}

/// Bytes in a row of corners.
fn row_len(grid: Grid) -> usize {
    grid.width().div_ceil(8)
}

/// Bytes in all rows of corners.
fn plane_len(grid: Grid) -> usize {
    row_len(grid) * grid.height()
}

/// Toggles the corners of a batch. All their places are found first, so that the cache misses of
/// a large plane overlap.
fn mark(grid: Grid, batch: &Batch, pen: &mut Pen, plane: &mut [u8]) {
    vectorised(
        #[inline(always)]
        move |_| {
            let (mut xs, mut ys, mut corners) = ([0; PLACES], [0; PLACES], [0; PLACES]);
            batch.walk(grid, pen, |at, Pen { x, y }, toggled| {
                (xs[at], ys[at], corners[at]) = (x as u32, y as u32, toggled);
            });
            let (mut bytes, mut bits) = ([[0; PLACES]; 2], [[0; PLACES]; 2]);
            for at in 0..PLACES {
                (bytes[0][at], bits[0][at]) = locate(grid, xs[at], ys[at], corners[at] >> 2);
                (bytes[1][at], bits[1][at]) = locate(grid, xs[at], ys[at] + 1, corners[at] & 0b11);
            }
            for at in 0..PLACES.min(batch.count + 1) {
                for row in 0..2 {
                    let two = &mut plane[bytes[row][at] as usize..][..2];
                    let word = u16::from_le_bytes([two[0], two[1]]) ^ bits[row][at] as u16;
                    two.copy_from_slice(&word.to_le_bytes());
                }
            }
        },
    );
}

/// Where a left and a right corner are in the plane: an offset, and bits of the little-endian
/// 16-bit word there. A corner past the last row or column changes no cell, and has no bit.
///
/// With rows of 2 bytes, both corners of the cell at x = 7 and y = 1 are bits 23 and 24:
///
/// ```text
/// byte                 2         3
/// pair << 14        11000000  00000000
/// >> 23 - 8 * 2     00000001  10000000    then swapped, as the word is little-endian
/// ```
///
/// The word never starts in the last byte. It starts earlier, and the pair is shifted further,
/// which drops the corners below the last row altogether.
#[inline(always)]
fn locate(grid: Grid, x: u32, y: u32, pair: Corners) -> (u32, u32) {
    let pair = pair as u32 & if x + 1 == grid.width() as u32 { 0b10 } else { 0b11 };
    let bit = 8 * row_len(grid) as u32 * y + x;
    let byte = (bit / 8).min((plane_len(grid) - 2) as u32);
    (byte, (pair << 14).unbounded_shr(bit - 8 * byte).swap_bytes() >> 16)
}

fn expand(grid: Grid, out: &mut [u8]) {
    let mut cells = [0; MAX_SIDE as usize / 64];
    let cells = &mut cells[..grid.width().div_ceil(64)];
    let pitch = if grid.format == Format::Bits { 8 } else { 64 };
    let mut unread = out.len() - plane_len(grid);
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
