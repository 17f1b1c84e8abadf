//! The free lines of a game, small enough to copy on the stack.

use crate::dots::board::{Board, Line, Square};
use crate::dots::game::GameRef;
use crate::error::{Result, error};

pub const MAX_SIDE: u32 = 64;
pub const MAX_BOXES: usize = (MAX_SIDE * MAX_SIDE) as usize;
const MAX_LINES: usize = 2 * (MAX_BOXES + MAX_SIDE as usize);

pub fn supports(board: Board) -> Result<()> {
    let (width, height) = (board.width(), board.height());
    if width.max(height) > MAX_SIDE as usize {
        return Err(error!(
            BadArgument,
            "game: expected a board of up to {MAX_SIDE} a side, found {width}x{height}"
        ));
    }
    Ok(())
}

#[derive(Clone)]
pub struct LineSet([u64; MAX_LINES.div_ceil(64)]);

impl LineSet {
    pub const EMPTY: Self = Self([0; MAX_LINES.div_ceil(64)]);

    pub fn contains(&self, line: Line) -> bool {
        self.0[line / 64] >> (line % 64) & 1 != 0
    }

    fn first_from(&self, mut line: Line) -> Option<Line> {
        loop {
            match self.0.get(line / 64)? >> (line % 64) {
                0 => line = (line + 1).next_multiple_of(64),
                rest => return Some(line + rest.trailing_zeros() as usize),
            }
        }
    }

    pub fn set(&mut self, line: Line, is_in: bool) {
        self.0[line / 64] =
            self.0[line / 64] & !(1 << (line % 64)) | u64::from(is_in) << (line % 64);
    }
}

#[derive(Clone)]
pub struct Position {
    pub board: Board,
    free: LineSet,
    boxes_left: i32,
}

/// The boxes that the mover can take in a row.
pub struct Offer {
    pub boxes: i32,
    /// The cheapest way to leave some of them, if there is one.
    pub decline: Option<Decline>,
    /// The quiet position once they are all taken.
    pub rest: Position,
}

/// A line that completes nothing and leaves `boxes` for the other player: the last two of a chain,
/// or the last four of a loop.
#[derive(Clone, Copy)]
pub struct Decline {
    pub line: Line,
    pub boxes: i32,
}

impl Offer {
    /// The mover's margin under the standard rules, given that of whoever moves in the rest.
    pub fn margin(&self, rest: i32) -> i32 {
        self.decline.map_or(self.boxes + rest, |it| better_plan(self.boxes, it.boxes, rest))
    }

    /// The mover's margin under the chain rule, if the rest has no safe line. A player who takes
    /// all that is offered then passes the turn, so the other must make a new offer, and so on to
    /// the end: one player gets every box.
    pub fn margin_under_the_chain_rule(&self) -> i32 {
        let all = self.boxes + self.rest.boxes_left;
        if self.boxes > 0 { all } else { -all }
    }
}

/// The margin of a player who is offered `boxes` and may leave `left` of them: the greater of
/// `boxes + rest` and `boxes - 2 * left - rest`.
pub fn better_plan(boxes: i32, left: i32, rest: i32) -> i32 {
    boxes - left + (rest + left).abs()
}

impl Position {
    pub fn of(game: &GameRef) -> Self {
        let board = game.setup.board;
        let mut position = Self { board, free: LineSet::EMPTY, boxes_left: 0 };
        for line in 0..board.line_count() {
            position.free.set(line, game.is_free(line));
        }
        position.boxes_left =
            board.boxes().filter(|&square| position.degree(square) > 0).count() as i32;
        position
    }

    pub fn boxes_left(&self) -> i32 {
        self.boxes_left
    }

    pub fn is_free(&self, line: Line) -> bool {
        self.free.contains(line)
    }

    pub fn free_lines(&self) -> impl Iterator<Item = Line> {
        let mut from = 0;
        core::iter::from_fn(move || self.free.first_from(from).inspect(|line| from = line + 1))
    }

    pub fn free_sides(&self, square: Square) -> impl Iterator<Item = Line> {
        self.board.sides(square.top).into_iter().filter(|&side| self.is_free(side))
    }

    /// How many sides of a box are free.
    pub fn degree(&self, square: Square) -> usize {
        self.free_sides(square).count()
    }

    /// The least degree among the boxes beside a line.
    pub fn least_degree(&self, line: Line) -> usize {
        self.board.boxes_beside(line).map(|square| self.degree(square)).min().unwrap_or(0)
    }

    pub fn has_safe_line(&self) -> bool {
        self.free_lines().any(|line| self.least_degree(line) > 2)
    }

    /// The lines that complete a box.
    pub fn captures(&self) -> impl Iterator<Item = Line> {
        self.free_lines().filter(|&line| self.least_degree(line) == 1)
    }

    pub fn a_capture(&self) -> Option<Line> {
        self.captures().next()
    }

    /// A capture after which drawing `spared` still completes no box.
    pub fn a_capture_sparing(&self, spared: Line) -> Option<Line> {
        let endangers = |square: Square, line| {
            self.degree(square) == 2 && self.free_sides(square).any(|it| it == line)
        };
        self.captures()
            .find(|&line| !self.board.boxes_beside(spared).any(|square| endangers(square, line)))
    }

    /// Draws a free line, and then takes every box that this offers. Returns how many.
    pub fn draw_and_take(&mut self, line: Line) -> i32 {
        let before = self.boxes_left;
        self.draw(line);
        for mut square in self.board.boxes_beside(line) {
            while self.degree(square) == 1 {
                let last = self.free_sides(square).last().unwrap_or(line);
                self.draw(last);
                square = self.board.across(square, last).unwrap_or(square);
            }
        }
        before - self.boxes_left
    }

    fn draw(&mut self, line: Line) {
        self.free.set(line, false);
        self.boxes_left -=
            self.board.boxes_beside(line).filter(|&square| self.degree(square) == 0).count() as i32;
    }

    pub fn offer(&self) -> Offer {
        let mut rest = self.clone();
        for line in self.captures() {
            if rest.is_free(line) {
                rest.draw_and_take(line);
            }
        }
        // Each box that is taken beside such a line can be left, along with one neighbour.
        let decline = |line| {
            let taken = self.board.boxes_beside(line).filter(|&square| rest.degree(square) == 0);
            Decline { line, boxes: 2 * taken.count() as i32 }
        };
        let lines =
            self.free_lines().filter(|&line| !rest.is_free(line) && self.least_degree(line) > 1);
        let decline = lines.map(decline).min_by_key(|decline| decline.boxes);
        Offer { boxes: self.boxes_left - rest.boxes_left, decline, rest }
    }
}
