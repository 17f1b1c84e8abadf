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
    /// Puts the next moves in the batch. Returns false if there are none, or the next is
    /// unreadable.
    fn fill(&mut self, batch: &mut Batch) -> bool;

    /// Once [`Self::fill`] has returned false, tells whether it came to the end.
    fn finish(self) -> Result<()>;
}

/// The offsets of `count` moves, and the side of a cell that each one faces.
pub struct Batch {
    pub dx: [i32; PLACES],
    pub dy: [i32; PLACES],
    pub sides: [Corners; PLACES],
    pub count: usize,
    /// If not, a reader need get only the count right.
    pub wants_moves: bool,
    /// The bulk reader's room, which is kept here so that it is cleared only once.
    pub clips: Clips,
}

/// The bytes of moves, as they were cut out.
pub struct Clips {
    pub letters: [i32; PLACES],
    /// The four bytes after each letter, the first lowest.
    pub digits: [i32; PLACES],
}

impl Batch {
    pub const EMPTY: Self = Self {
        dx: [0; PLACES],
        dy: [0; PLACES],
        sides: [0; PLACES],
        count: 0,
        wants_moves: false,
        clips: Clips { letters: [0; PLACES], digits: [0; PLACES] },
    };

    pub fn push(&mut self, step: Move) {
        [self.dx[self.count], self.dy[self.count]] = step.offset();
        self.sides[self.count] = step.direction.side();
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
