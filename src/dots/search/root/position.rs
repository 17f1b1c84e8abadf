//! The free lines of a game, small enough to copy on the stack.

use super::lines::{LineSet, MAX_SIDE};
use crate::dots::board::{Board, Line, Square};
use crate::dots::game::GameRef;
use crate::error::{Result, error};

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
pub struct Position {
    pub board: Board,
    free: LineSet,
    boxes_left: i32,
}

impl Position {
    pub fn of(game: &GameRef) -> Self {
        Self::new(game.setup.board, |line| game.is_free(line))
    }

    pub fn new(board: Board, is_free: impl Fn(Line) -> bool) -> Self {
        let free = (0..board.line_count()).filter(|&line| is_free(line)).collect();
        let mut position = Self { board, free, boxes_left: 0 };
        position.boxes_left = board.boxes().filter(|&it| position.degree(it) > 0).count() as i32;
        position
    }

    pub fn boxes_left(&self) -> i32 {
        self.boxes_left
    }

    pub fn free(&self) -> &LineSet {
        &self.free
    }

    pub fn is_free(&self, line: Line) -> bool {
        self.free.contains(line)
    }

    pub fn free_sides(&self, square: Square) -> impl Iterator<Item = Line> {
        self.board.sides(square.top).into_iter().filter(|&side| self.is_free(side))
    }

    pub fn degree(&self, square: Square) -> usize {
        self.free_sides(square).count()
    }

    /// The least degree among the boxes beside a line.
    pub fn least_degree(&self, line: Line) -> usize {
        self.board.boxes_beside(line).map(|square| self.degree(square)).fold(4, usize::min)
    }

    pub fn safe_lines(&self) -> impl Iterator<Item = Line> {
        self.free.iter().filter(|&line| self.least_degree(line) > 2)
    }

    pub fn has_safe_line(&self) -> bool {
        self.safe_lines().next().is_some()
    }

    pub fn captures(&self) -> impl Iterator<Item = Line> {
        self.free.iter().filter(|&line| self.least_degree(line) == 1)
    }

    /// The kinds of [`Board::image`] that leave it as it is, as a set.
    pub fn symmetries(&self) -> u64 {
        let keeps =
            |&kind: &usize| self.free.iter().all(|it| self.is_free(self.board.image(kind, it)));
        1 | self.board.symmetries().skip(1).filter(keeps).map(|kind| 1 << kind).sum::<u64>()
    }

    /// Draws a free line, and returns how many boxes it completes.
    pub fn draw(&mut self, line: Line) -> i32 {
        debug_assert!(self.is_free(line));
        self.free.set(line, false);
        let completed = self.board.boxes_beside(line).filter(|&it| self.degree(it) == 0).count();
        self.boxes_left -= completed as i32;
        completed as i32
    }

    /// Frees a line that is drawn.
    pub fn erase(&mut self, line: Line) {
        let freed = self.board.boxes_beside(line).filter(|&it| self.degree(it) == 0).count();
        self.boxes_left += freed as i32;
        self.free.set(line, true);
    }

    /// As [`Board::links`].
    pub fn links(&self, entry: Line, first: Square) -> impl Iterator<Item = (Square, Line)> {
        self.board.links(entry, first, |line| self.is_free(line))
    }

    /// Takes the three-sided boxes beside a line and all that follow from them, as far as `takes`
    /// agrees to each capture.
    pub fn take_beside(&mut self, line: Line, mut takes: impl FnMut(&Self, Line) -> bool) {
        for mut square in self.board.boxes_beside(line) {
            while self.degree(square) == 1
                && let Some(capture) = self.free_sides(square).last()
                && takes(self, capture)
            {
                self.draw(capture);
                square = self.board.across(square, capture).unwrap_or(square);
            }
        }
    }

    /// Draws a free line, and then takes every box that this offers. Returns how many.
    pub fn draw_and_take(&mut self, line: Line) -> i32 {
        let before = self.boxes_left;
        self.draw(line);
        self.take_beside(line, |_, _| true);
        before - self.boxes_left
    }
}
