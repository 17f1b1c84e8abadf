//! Parts the free lines of a position into strands.
//!
//! A box with two free sides is a link, and one with more is a joint. A strand runs through links
//! from a joint or the border to another, or round in a loop. Drawing any of its lines
//! offers all its links. A safe line is a strand without links.

use super::lines::LineSet;
use super::position::Position;
use crate::dots::board::{Line, Square};

/// The fewest links of a long strand.
pub const LONG: i32 = 3;

#[derive(Clone, Copy)]
pub struct Strand {
    /// The line to open it with. Of two links it is the middle one, which cannot be double-dealt.
    pub line: Line,
    pub links: i32,
    /// The joints at its ends, with None for the border. A loop has None twice.
    pub ends: [Option<Square>; 2],
    /// Its first and its last line.
    pub end_lines: [Line; 2],
    pub is_loop: bool,
}

impl Strand {
    /// The strand that the free `line` is part of. Its lines are added to `seen`.
    pub fn through(position: &Position, line: Line, seen: &mut LineSet) -> Self {
        let mut strand =
            Self { line, links: 0, ends: [None; 2], end_lines: [line; 2], is_loop: false };
        seen.set(line, true);
        for (end, first) in position.board.boxes_beside(line).enumerate() {
            let (mut entry, mut next) = (line, Some(first));
            for (link, exit) in position.links(line, first) {
                strand.links += 1;
                if strand.links == 2 {
                    strand.line = entry;
                }
                if exit == line {
                    return Self { is_loop: true, ..strand };
                }
                seen.set(exit, true);
                (entry, next) = (exit, position.board.across(link, exit));
            }
            (strand.ends[end], strand.end_lines[end]) = (next, entry);
        }
        strand
    }

    /// How many boxes opening it offers, in a quiet position.
    pub fn sacrifice(&self, position: &Position) -> i32 {
        match self.knot() {
            // The knot may fall too, and the strand behind it.
            Some(_) => position.clone().draw_and_take(self.line),
            None => self.links,
        }
    }

    /// The joint that it leaves and returns to, if it does.
    pub fn knot(&self) -> Option<Square> {
        self.ends[0].filter(|_| self.ends[0] == self.ends[1])
    }
}

pub fn strands(position: &Position) -> impl Iterator<Item = Strand> {
    let (mut lines, mut seen) = (position.free().iter(), LineSet::EMPTY);
    core::iter::from_fn(move || {
        let line = lines.find(|&line| !seen.contains(line))?;
        Some(Strand::through(position, line, &mut seen))
    })
}
