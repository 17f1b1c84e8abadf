//! A pen walks over a grid, and toggles each cell that it steps onto.

#[cfg(avx2_kernels)]
#[allow(unsafe_code)]
mod avx2;
mod batch;
mod corners;
mod draw;
mod grid;
mod plain;
mod read;
mod step;
mod words;

use core::hint::select_unpredictable;

pub use batch::Moves;
pub use draw::draw;
pub use grid::{Format, Grid, MAX_SIDE};
pub use read::{MoveArray, MoveText};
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
        let slide = |from: usize, by: i32, side: usize| {
            let (aim, last) = (from.wrapping_add_signed(by as isize), side - 1);
            let wall = last & !(by as isize >> 31) as usize;
            select_unpredictable(aim <= last, aim, wall)
        };
        Self { x: slide(self.x, dx, grid.width()), y: slide(self.y, dy, grid.height()) }
    }
}
