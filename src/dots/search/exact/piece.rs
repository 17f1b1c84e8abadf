//! What a graph is made of.

use crate::dots::board::{Line, Square};

pub const MAX_PIECES: usize = 64;

/// A joint, by its number in the graph.
pub type Joint = u8;

/// Stands for the border, which is tied to nothing. Real joints are fewer.
pub const BORDER: Joint = Joint::MAX;

#[derive(Clone, Copy)]
pub struct Piece {
    /// Different, unless both are the border, and in order.
    pub ends: [Joint; 2],
    pub links: u16,
    pub line: u32,
    /// Lower is tried earlier.
    pub rank: u32,
}

impl Piece {
    pub fn line(self) -> Line {
        self.line as Line
    }

    /// Pieces with the same shape are twins: it does not matter which of them goes first.
    pub fn shape(self) -> ([Joint; 2], u16) {
        (self.ends, self.links)
    }
}

const NO_BOX: u16 = u16::MAX;

/// The index of the box that each joint is, if it is one.
pub struct Joints {
    boxes: [u16; 2 * MAX_PIECES + 2],
    count: usize,
}

impl Joints {
    pub const NONE: Self = Self { boxes: [NO_BOX; 2 * MAX_PIECES + 2], count: 0 };

    pub fn square(&self, joint: Joint) -> Option<usize> {
        self.boxes.get(usize::from(joint)).filter(|&&it| it != NO_BOX).map(|&it| it.into())
    }

    pub fn find(&self, square: usize) -> Option<Joint> {
        self.boxes[..self.count].iter().position(|&it| it == square as u16).map(|at| at as Joint)
    }

    pub fn add(&mut self, square: Option<usize>) -> Joint {
        self.boxes[self.count] = square.map_or(NO_BOX, |index| index as u16);
        self.count += 1;
        self.count as Joint - 1
    }

    pub fn at(&mut self, end: Option<Square>) -> Joint {
        end.map_or(BORDER, |square| {
            self.find(square.index).unwrap_or_else(|| self.add(Some(square.index)))
        })
    }
}
