//! Moves travel in batches, an array for each field. Reading, walking and marking are then short
//! loops of their own, which the compiler vectorises and the CPU overlaps far better than one
//! long loop.

use super::{Grid, Move, Pen, Stroke};
use crate::cpu::vectorised;
use crate::error::Result;

pub const BATCH: usize = 64;

/// A list of moves that can be read any number of times, with the same result.
pub trait Moves {
    /// Visits the moves in order, until one is unreadable.
    fn for_each(&self, visit: &mut dyn FnMut(&Batch)) -> Result<()>;
}

/// The offsets of `count` moves.
pub struct Batch {
    pub dx: [i32; BATCH],
    pub dy: [i32; BATCH],
    pub count: usize,
}

/// A [`Stroke`] for each move of a batch, and then stale ones.
pub struct Strokes {
    pub xs: [[u32; BATCH]; 2],
    pub ys: [[u32; BATCH]; 2],
}

impl Batch {
    pub fn new() -> Self {
        Self { dx: [0; BATCH], dy: [0; BATCH], count: 0 }
    }

    pub fn push(&mut self, step: Move) {
        [self.dx[self.count], self.dy[self.count]] = step.offset();
        self.count += 1;
    }

    /// Moves the pen through the batch.
    #[inline(never)]
    pub fn walk(&self, grid: Grid, pen: &mut Pen) -> Strokes {
        vectorised(
            #[inline(always)]
            move |_| {
                let mut here = *pen;
                let (mut xs, mut ys) = ([here.x as u32; BATCH + 1], [here.y as u32; BATCH + 1]);
                for at in 0..self.count.min(BATCH) {
                    here = here.walk(grid, [self.dx[at], self.dy[at]]);
                    (xs[at + 1], ys[at + 1]) = (here.x as u32, here.y as u32);
                }
                *pen = here;
                let mut strokes = Strokes { xs: [[0; BATCH]; 2], ys: [[0; BATCH]; 2] };
                for at in 0..BATCH {
                    let stroke = Stroke::between([xs[at], ys[at]], [xs[at + 1], ys[at + 1]]);
                    [strokes.xs[0][at], strokes.xs[1][at]] = stroke.xs;
                    [strokes.ys[0][at], strokes.ys[1][at]] = stroke.ys;
                }
                strokes
            },
        )
    }
}
