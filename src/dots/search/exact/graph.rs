//! A position as joints that are tied by pieces, so that a set of pieces is one word.
//!
//! Under the standard rules a piece is a whole strand, as a strand is only ever opened as a
//! whole. Under the chain rule it is one line, and every box that is left is a joint.

use super::piece::{BORDER, Joint, Joints, MAX_PIECES, Piece};
use super::symmetry::Symmetries;
use crate::dots::board::{Line, Orientation};
use crate::dots::game::Rules;
use crate::dots::search::dice::Dice;
use crate::dots::search::lines::LineSet;
use crate::dots::search::position::Position;
use crate::dots::search::strand::{Strand, strands};
use crate::dots::set::each;

pub struct Graph {
    pub rules: Rules,
    pub boxes: i32,
    /// The most central first, as those make the best moves, and twins side by side.
    pub pieces: [Piece; MAX_PIECES],
    count: usize,
    /// The pieces that are tied to each joint.
    pub ties: [u64; 256],
    /// The pieces that are twins of the one before them.
    pub twins: u64,
    pub symmetries: Symmetries,
}

impl Graph {
    pub const EMPTY: Self = Self {
        rules: Rules::Standard,
        boxes: 0,
        pieces: [Piece { ends: [0; 2], links: 0, line: 0, rank: 0 }; MAX_PIECES],
        count: 0,
        ties: [0; 256],
        twins: 0,
        symmetries: Symmetries::NONE,
    };

    /// Fills an empty graph, in place to spare the stack. Gives None if there are too many pieces.
    pub fn fill(&mut self, position: &Position, rules: Rules, dice: Dice) -> Option<()> {
        let mut joints = Joints::NONE;
        (self.rules, self.boxes) = (rules, position.boxes_left());
        match rules {
            Rules::Standard => {
                strands(position).try_for_each(|strand| self.add_strand(strand, &mut joints))?
            }
            Rules::Chain => position.free().iter().try_for_each(|line| {
                let mut beside = position.board.boxes_beside(line);
                self.add([joints.at(beside.next()), joints.at(beside.next())], 0, line)
            })?,
        }
        self.sort(position, dice);
        for (at, piece) in self.pieces[..self.count].iter().enumerate() {
            for end in piece.ends.into_iter().filter(|&end| end != BORDER) {
                self.ties[usize::from(end)] |= 1 << at;
            }
            self.twins |= u64::from(at > 0 && self.pieces[at - 1].shape() == piece.shape()) << at;
        }
        self.symmetries.find(position.board, &self.pieces[..self.count], &joints);
        Some(())
    }

    pub fn all(&self) -> u64 {
        u64::MAX.unbounded_shr((MAX_PIECES - self.count) as u32)
    }

    /// The pieces that are left in the graph's position or a later one. Of twins, the first ones
    /// count as gone, as they would be in a search.
    pub fn pieces_in(&self, position: &Position) -> u64 {
        let is_left = |&piece: &usize| position.is_free(self.pieces[piece].line());
        let mut left: u64 = each(self.all()).filter(is_left).map(|piece| 1 << piece).sum();
        while let gaps @ 1.. = left << 1 & self.twins & !left {
            left ^= gaps | gaps >> 1;
        }
        left
    }

    /// The piece among those that are `left` which makes the same move as the free `line`.
    pub fn piece_with(&self, position: &Position, left: u64, line: Line) -> usize {
        let mut lines = LineSet::from_iter([line]);
        if self.rules == Rules::Standard {
            Strand::through(position, line, &mut lines);
        }
        let found = each(self.all()).find(|&piece| lines.contains(self.pieces[piece].line()));
        found.and_then(|piece| self.twins_of(piece).find(|twin| left >> twin & 1 != 0)).unwrap_or(0)
    }

    /// The line to draw for the move `piece`.
    pub fn line_of(&self, position: &Position, piece: usize) -> Option<Line> {
        let mut lines = self.twins_of(piece).map(|twin| self.pieces[twin].line());
        let line = lines.find(|&line| position.is_free(line))?;
        match self.rules {
            Rules::Standard => Some(Strand::through(position, line, &mut { LineSet::EMPTY }).line),
            Rules::Chain => Some(line),
        }
    }

    /// It is among them itself.
    fn twins_of(&self, piece: usize) -> impl Iterator<Item = usize> {
        each(self.all()).filter(move |&it| self.pieces[it].shape() == self.pieces[piece].shape())
    }

    fn add(&mut self, [a, b]: [Joint; 2], links: i32, line: Line) -> Option<()> {
        *self.pieces.get_mut(self.count)? =
            Piece { ends: [a.min(b), a.max(b)], links: links as u16, line: line as u32, rank: 0 };
        self.count += 1;
        Some(())
    }

    fn add_strand(&mut self, strand: Strand, joints: &mut Joints) -> Option<()> {
        // A closed strand becomes two pieces, with one or two of its links as joints.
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

    /// Inner lines come before the border, and on an oblong board those across it come first. Then
    /// the order is from the centre out. Of all that were tried, this gave the quickest proofs.
    fn sort(&mut self, position: &Position, dice: Dice) {
        let board = position.board;
        let remoteness = |line: Line| {
            let at = board.locate(line);
            let is_vertical = usize::from(at.orientation == Orientation::Vertical);
            let x = (2 * at.column + 1 - is_vertical).abs_diff(board.width());
            let y = (2 * at.row + is_vertical).abs_diff(board.height());
            let is_border = x == board.width() || y == board.height();
            let is_lengthwise =
                [board.width() > board.height(), board.height() > board.width()][is_vertical];
            usize::from(is_border) << 15
                | usize::from(is_lengthwise && !is_border) << 14
                | (2 * (x * x + y * y) + is_vertical)
        };
        let pieces = &mut self.pieces[..self.count];
        for piece in pieces.iter_mut() {
            piece.rank = (remoteness(piece.line()) as u32) << 16 | dice.roll(piece.line()) >> 16;
        }
        // Twins all take the rank of the first of them.
        for at in 0..pieces.len() {
            let twins = pieces.iter().filter(|it| it.shape() == pieces[at].shape());
            pieces[at].rank = twins.map(|twin| twin.rank).fold(u32::MAX, u32::min);
        }
        pieces.sort_unstable_by_key(|piece| (piece.rank, piece.shape()));
    }
}
