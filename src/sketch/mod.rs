//! A pen walks over a grid, and toggles each cell that it steps onto.

mod draw;
mod grid;
mod read;

pub use draw::Drawing;
pub use grid::{Format, Grid, MAX_SIDE};
pub use read::{MoveText, read_element};

use crate::error::Result;

#[derive(Clone, Copy)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    const fn from_letter(letter: u8) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            b'N' => Some(Self::North),
            b'E' => Some(Self::East),
            b'S' => Some(Self::South),
            b'W' => Some(Self::West),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Move {
    pub direction: Direction,
    pub distance: u32,
}

/// A list of moves that can be read any number of times, with the same result.
pub trait Moves {
    /// Visits the moves in order, up to the first that is unreadable.
    fn for_each(&self, visit: impl FnMut(Move)) -> Result<()>;
}

/// A cell of the grid, counted from the top left.
#[derive(Clone, Copy, Default)]
pub struct Pen {
    pub x: u32,
    pub y: u32,
}

/// The cells that one move toggles: a rectangle, one cell thick, and empty if the pen stayed.
/// Each pair is two edges in either order, where edge `n` runs just before cell `n`.
struct Stroke {
    xs: [usize; 2],
    ys: [usize; 2],
}

impl Pen {
    /// Moves the pen as far as the walls allow. No branch depends on the move, as a CPU could
    /// not predict it.
    #[inline(always)]
    fn walk(&mut self, grid: Grid, step: Move) -> Stroke {
        const HEADINGS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        let (dx, dy) = HEADINGS[step.direction as usize];
        let distance = step.distance.min(MAX_SIDE) as i32;
        let slide = |at: &mut u32, heading: i32, side: usize| {
            let from = *at;
            *at = (from as i32 + heading * distance).max(0).min(side as i32 - 1) as u32;
            [from + u32::from(heading > 0), *at + u32::from(heading >= 0)].map(|edge| edge as usize)
        };
        Stroke {
            xs: slide(&mut self.x, dx, grid.width()),
            ys: slide(&mut self.y, dy, grid.height()),
        }
    }
}
