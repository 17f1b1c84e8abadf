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
}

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

/// The cells that one move toggles: a rectangle, one cell thick, and empty if the pen stayed.
/// Each pair is two edges in either order, where edge `n` runs just before cell `n`.
struct Stroke {
    xs: [u32; 2],
    ys: [u32; 2],
}

impl Stroke {
    /// The cells after the first, up to and with the second.
    #[inline(always)]
    fn between([x0, y0]: [u32; 2], [x1, y1]: [u32; 2]) -> Self {
        let (east, south) = (u32::from(x1 > x0), u32::from(y1 > y0));
        let is_vertical = u32::from(y1 != y0);
        Self {
            xs: [x0 + east, x1 + east + is_vertical],
            ys: [y0 + south, y1 + south + (1 - is_vertical)],
        }
    }
}
