//! A pen walks over a grid, and toggles each cell that it steps onto.
//!
//! ```text
//! read, bulk     moves from a text or an array, in any form and fast in the usual ones
//! batch          moves on their way from a reader to a painter
//! draw           checks the moves into a `Sketch`, which then renders
//! small, large   the two painters
//! words          rows of bits in the caller's format
//! step           one move on the caller's own pixels
//! ```

mod batch;
mod bulk;
mod draw;
mod grid;
mod large;
mod read;
mod small;
mod step;
mod words;

use core::hint::select_unpredictable;

pub use batch::Moves;
pub use draw::{Easel, Sketch};
pub use grid::{Format, Grid, MAX_SIDE};
pub use read::{MoveArray, MoveList, MoveText, Strings};
pub use step::Bitmap;

#[derive(Clone, Copy)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    fn from_letter(letter: u8) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            b'N' => Some(Self::North),
            b'E' => Some(Self::East),
            b'S' => Some(Self::South),
            b'W' => Some(Self::West),
            _ => None,
        }
    }

    /// The side of a cell that faces this way.
    fn side(self) -> Corners {
        [0b11_00, 0b01_01, 0b00_11, 0b10_10][self as usize]
    }
}

/// Some of a cell's corners, a bit each. From the highest: top left, top right, bottom left and
/// bottom right.
type Corners = i32;

#[derive(Clone, Copy)]
pub struct Move {
    pub direction: Direction,
    pub distance: u32,
}

impl Move {
    /// How far it would go along x and y if there were no walls.
    fn offset(self) -> [i32; 2] {
        let distance = self.distance.min(MAX_SIDE) as i32;
        match self.direction {
            Direction::North => [0, -distance],
            Direction::East => [distance, 0],
            Direction::South => [0, distance],
            Direction::West => [-distance, 0],
        }
    }
}

/// A cell of the grid, counted from the top left.
#[derive(Clone, Copy, Default)]
pub struct Pen {
    pub x: usize,
    pub y: usize,
}

impl Pen {
    /// Where an offset leads, as far as the walls allow.
    #[inline(always)]
    fn walk(self, grid: Grid, [dx, dy]: [i32; 2]) -> Self {
        Self { x: slide(self.x, dx, grid.width()), y: slide(self.y, dy, grid.height()) }
    }
}

/// Moves along a row or column of `side` cells, without a branch, as walls are hit at random.
/// An aim below 0 wraps round to a huge one, so one comparison finds both walls, and the sign of
/// the move tells which it is. With 5 cells, from cell 1:
///
/// ```text
/// by    aim    within?   wall   result
///  2     3      yes       4       3
///  7     8      no        4       4
/// -3    huge    no        0       0
/// ```
#[inline(always)]
fn slide(from: usize, by: i32, side: usize) -> usize {
    let (aim, last) = (from.wrapping_add_signed(by as isize), side - 1);
    let wall = last & !(by as isize >> 31) as usize;
    select_unpredictable(aim <= last, aim, wall)
}
