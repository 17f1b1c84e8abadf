//! Moves travel in batches, an array for each field. Reading and marking are then short loops of
//! their own, which the compiler vectorises and the CPU overlaps far better than one long loop.

use super::{Corners, Grid, Move, Pen};
use crate::error::Result;

pub const BATCH: usize = 64;

/// Places after a batch, which let a loop work in whole groups of this many.
pub const SPARE: usize = 8;
pub const PLACES: usize = BATCH + SPARE;

/// A reader of moves. A clone reads the same ones again.
pub trait Moves: Clone {
    /// Puts the next moves in the batch. Returns false if there are none, or the next is unreadable.
    fn fill(&mut self, batch: &mut Batch) -> bool;

    /// Once [`Self::fill`] has returned false, tells whether it came to the end.
    fn finish(self) -> Result<()>;
}

/// `count` moves.
pub struct Batch {
    /// Each move's offset, and the side of a cell that it faces.
    pub dx: [i32; BATCH],
    pub dy: [i32; BATCH],
    pub sides: [Corners; BATCH],
    /// The clips that the bulk reader makes those from: a move's letter, and the four bytes after
    /// it with the first lowest.
    pub letters: [i32; PLACES],
    pub digits: [i32; PLACES],
    pub count: usize,
}

impl Batch {
    /// The letter of a move that was pushed whole, and so has no clip.
    pub const PUSHED: i32 = 0;

    pub fn new() -> Self {
        let (none, no_clips) = ([0; BATCH], [0; PLACES]);
        Self { dx: none, dy: none, sides: none, letters: no_clips, digits: no_clips, count: 0 }
    }

    pub fn push(&mut self, step: Move) {
        [self.dx[self.count], self.dy[self.count]] = step.offset();
        (self.sides[self.count], self.letters[self.count]) = (step.direction.side(), Self::PUSHED);
        self.count += 1;
    }

    /// Moves the pen through the batch. Each of the `count + 1` cells where it starts or stops is
    /// shown to `mark`, with its number and the corners that toggle there.
    #[inline(always)]
    pub fn walk(&self, grid: Grid, pen: &mut Pen, mut mark: impl FnMut(usize, Pen, Corners)) {
        let (mut here, mut arrival, count) = (*pen, 0, self.count.min(BATCH));
        for at in 0..count {
            mark(at, here, arrival ^ self.sides[at]);
            (here, arrival) = (here.walk(grid, [self.dx[at], self.dy[at]]), self.sides[at]);
        }
        mark(count, here, arrival);
        *pen = here;
    }
}
