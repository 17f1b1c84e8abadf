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

/// The edges of `count` strokes.
pub struct Strokes {
    pub xs: [[u32; BATCH]; 2],
    pub ys: [[u32; BATCH]; 2],
    pub count: usize,
}

impl Batch {
    pub fn new() -> Self {
        Self { dx: [0; BATCH], dy: [0; BATCH], count: 0 }
    }

    pub fn push(&mut self, step: Move) {
        [self.dx[self.count], self.dy[self.count]] = step.offset();
        self.count += 1;
    }

    /// Moves the pen through the batch, and shows its strokes.
    #[inline(never)]
    fn walk(&self, grid: Grid, pen: &mut Pen, visit: &mut dyn FnMut(&Strokes)) {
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
                let mut strokes =
                    Strokes { xs: [[0; BATCH]; 2], ys: [[0; BATCH]; 2], count: self.count };
                for at in 0..BATCH {
                    let stroke = Stroke::between([xs[at], ys[at]], [xs[at + 1], ys[at + 1]]);
                    [strokes.xs[0][at], strokes.xs[1][at]] = stroke.xs;
                    [strokes.ys[0][at], strokes.ys[1][at]] = stroke.ys;
                }
                visit(&strokes);
            },
        );
    }
}

/// Visits the strokes of `moves`, from the top left, until one is unreadable.
pub fn for_each_stroke(
    grid: Grid,
    moves: &dyn Moves,
    visit: &mut dyn FnMut(&Strokes),
) -> Result<()> {
    let mut pen = Pen::default();
    moves.for_each(&mut |batch| {
        if batch.count > 0 {
            batch.walk(grid, &mut pen, visit);
        }
    })
}
