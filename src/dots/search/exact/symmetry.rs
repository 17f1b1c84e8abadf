//! The turns and flips of the board that map a graph onto itself.

use super::piece::{Joint, Joints, MAX_PIECES, Piece};
use crate::dots::Board;

/// A set of pieces under each symmetry, with the set itself first.
pub type Images = [u64; 8];

pub struct Symmetries {
    /// Each piece's images.
    pub images: [Images; MAX_PIECES],
    /// How many of the images are in use.
    pub count: usize,
}

impl Symmetries {
    pub const NONE: Self = Self { images: [[0; 8]; MAX_PIECES], count: 0 };

    /// A map is kept only if it takes every piece to one of the same shape, so the result is
    /// sound whatever the geometry.
    pub fn find(&mut self, board: Board, pieces: &[Piece], joints: &Joints) {
        for kind in 0..if board.width() == board.height() { 8 } else { 4 } {
            let map = |joint: Joint| match joints.square(joint) {
                Some(square) => joints.find(transform(board, kind, square)),
                None => Some(joint),
            };
            let mut unmatched = u64::MAX;
            let is_symmetry = pieces.iter().zip(&mut self.images).all(|(piece, images)| {
                let (Some(a), Some(b)) = (map(piece.ends[0]), map(piece.ends[1])) else {
                    return false;
                };
                // Taking the first match keeps twins in their order.
                let is_image = |&at: &usize| {
                    unmatched >> at & 1 != 0
                        && pieces[at].shape() == ([a.min(b), a.max(b)], piece.links)
                };
                let Some(image) = (0..pieces.len()).find(is_image) else { return false };
                unmatched ^= 1 << image;
                images[self.count] = 1 << image;
                true
            });
            self.count += usize::from(is_symmetry);
        }
    }
}

/// The bits of `kind` ask for a flip across, a flip down, and a swap of the axes.
fn transform(board: Board, kind: u8, square: usize) -> usize {
    let (row, column) = (square / board.width(), square % board.width());
    let column = if kind & 1 != 0 { board.width() - 1 - column } else { column };
    let row = if kind & 2 != 0 { board.height() - 1 - row } else { row };
    if kind & 4 != 0 { column * board.width() + row } else { row * board.width() + column }
}
