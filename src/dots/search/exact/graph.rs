//! A position as joints that are tied by strings, so that a set of strings is one word.
//!
//! Under the standard rules a string is a whole strand, as a strand is only ever opened as a
//! whole. Under the chain rule it is one line, and every open box is a joint.

use super::symmetry::Symmetries;
use crate::dots::board::{Line, Orientation, Square};
use crate::dots::game::Rules;
use crate::dots::search::careful::Dice;
use crate::dots::search::position::Position;
use crate::dots::search::strand::{Strand, strands};

pub const MAX_STRINGS: usize = 64;

/// An index into [`Graph::ties`].
pub type Joint = u8;

/// Stands for the edge of the board, which is tied to nothing. Real joints are fewer.
pub const EDGE: Joint = Joint::MAX;

#[derive(Clone, Copy)]
pub struct String {
    /// Different, unless both are the edge, and in order.
    pub ends: [Joint; 2],
    pub links: u16,
    line: u32,
    /// Lower is tried earlier.
    rank: u32,
}

impl String {
    pub fn line(self) -> Line {
        self.line as Line
    }

    /// Strings with the same shape are twins: it does not matter which of them goes first.
    pub fn shape(self) -> ([Joint; 2], u16) {
        (self.ends, self.links)
    }
}

pub struct Graph {
    /// The most central first, as those make the best moves, and twins side by side.
    pub strings: [String; MAX_STRINGS],
    count: usize,
    /// The strings that are tied to each joint.
    pub ties: [u64; 256],
    /// The strings that are twins of the one before them.
    pub twins: u64,
    pub symmetries: Symmetries,
}

const NO_BOX: u16 = u16::MAX;

/// The index of the box that each joint is, if it is one.
pub struct Joints {
    boxes: [u16; 2 * MAX_STRINGS + 2],
    count: usize,
}

impl Joints {
    pub fn square(&self, joint: Joint) -> Option<usize> {
        self.boxes.get(usize::from(joint)).filter(|&&it| it != NO_BOX).map(|&it| it.into())
    }

    #[inline(never)]
    pub fn find(&self, square: usize) -> Option<Joint> {
        self.boxes[..self.count].iter().position(|&it| it == square as u16).map(|at| at as Joint)
    }

    fn add(&mut self, square: Option<usize>) -> Joint {
        self.boxes[self.count] = square.map_or(NO_BOX, |index| index as u16);
        self.count += 1;
        self.count as Joint - 1
    }

    #[inline(never)]
    fn at(&mut self, end: Option<Square>) -> Joint {
        end.map_or(EDGE, |square| {
            self.find(square.index).unwrap_or_else(|| self.add(Some(square.index)))
        })
    }
}

impl Graph {
    pub const EMPTY: Self = Self {
        strings: [String { ends: [0; 2], links: 0, line: 0, rank: 0 }; MAX_STRINGS],
        count: 0,
        ties: [0; 256],
        twins: 0,
        symmetries: Symmetries::NONE,
    };

    /// Fills an empty graph, in place to spare the stack. Gives None if there are too many strings.
    #[inline(never)]
    pub fn fill(&mut self, position: &Position, rules: Rules, dice: Dice) -> Option<()> {
        let mut joints = Joints { boxes: [NO_BOX; 2 * MAX_STRINGS + 2], count: 0 };
        match rules {
            Rules::Standard => {
                strands(position).try_for_each(|strand| self.add_strand(strand, &mut joints))?
            }
            Rules::Chain => position.free_lines().try_for_each(|line| {
                let mut beside = position.board.boxes_beside(line);
                self.add([joints.at(beside.next()), joints.at(beside.next())], 0, line)
            })?,
        }
        self.sort(position, dice);
        for (at, string) in self.strings[..self.count].iter().enumerate() {
            for end in string.ends.into_iter().filter(|&end| end != EDGE) {
                self.ties[usize::from(end)] |= 1 << at;
            }
            self.twins |= u64::from(at > 0 && self.strings[at - 1].shape() == string.shape()) << at;
        }
        self.symmetries.find(position.board, &self.strings[..self.count], &joints);
        Some(())
    }

    pub fn all(&self) -> u64 {
        u64::MAX.unbounded_shr((MAX_STRINGS - self.count) as u32)
    }

    #[inline(never)]
    fn add(&mut self, [a, b]: [Joint; 2], links: i32, line: Line) -> Option<()> {
        *self.strings.get_mut(self.count)? =
            String { ends: [a.min(b), a.max(b)], links: links as u16, line: line as u32, rank: 0 };
        self.count += 1;
        Some(())
    }

    #[inline(never)]
    fn add_strand(&mut self, strand: Strand, joints: &mut Joints) -> Option<()> {
        // A closed strand becomes two strings, with one or two of its links as joints.
        let (ends, links) = match strand.knot() {
            Some(knot) => ([joints.at(Some(knot)), joints.add(None)], strand.links - 1),
            None if strand.is_loop => ([joints.add(None), joints.add(None)], strand.links - 2),
            None => {
                return self.add(strand.ends.map(|end| joints.at(end)), strand.links, strand.line);
            }
        };
        self.add(ends, links, strand.line)?;
        self.add(ends, 0, strand.line)
    }

    /// A selection sort: there are few strings, and the library's sort is large.
    #[inline(never)]
    fn sort(&mut self, position: &Position, dice: Dice) {
        let board = position.board;
        let remoteness = |line: Line| {
            let at = board.locate(line);
            let is_vertical = usize::from(at.orientation == Orientation::Vertical);
            let x = (2 * at.column + 1 - is_vertical).abs_diff(board.width());
            let y = (2 * at.row + is_vertical).abs_diff(board.height());
            x * x + y * y
        };
        for string in &mut self.strings[..self.count] {
            string.rank = (remoteness(string.line()) as u32) << 16 | dice.roll(string.line()) >> 16;
        }
        for at in 0..self.count {
            let last = at.checked_sub(1).map(|last| self.strings[last].shape());
            let rank = |&other: &usize| {
                let string = self.strings[other];
                (Some(string.shape()) != last, string.rank)
            };
            let next = (at..self.count).min_by_key(rank).unwrap_or(at);
            self.strings.swap(at, next);
        }
    }
}
