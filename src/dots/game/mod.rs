//! The full game: players take turns to draw a line, and whoever completes a box owns it.

mod block;
mod boxes;
mod listings;
mod moves;
mod setup;

use core::ops::Deref;

use block::{FREE, PLAYED, Record, expect};
pub use block::{Header, block_size};
pub use boxes::Facts;
pub use listings::Listing;
pub use setup::{MAX_PLAYERS, Setup};

use super::board::{Board, Line, Square};
use crate::error::Result;

/// A view of a game's block, shared or exclusive.
pub struct Game<H, B> {
    pub setup: Setup,
    header: H,
    /// A [`Record`] for each move, a byte for each line, and each box's owner plus one.
    body: B,
}

pub type GameRef<'a> = Game<&'a Header, &'a [u8]>;
pub type GameMut<'a> = Game<&'a mut Header, &'a mut [u8]>;

impl<H: Deref<Target = Header>, B: Deref<Target = [u8]>> Game<H, B> {
    /// `setup` is what [`Header::check`] gave, and `body` is the rest of the block.
    pub fn new(setup: Setup, header: H, body: B) -> Self {
        Self { setup, header, body }
    }

    pub fn player(&self) -> u32 {
        self.header.player
    }

    pub fn scores(&self) -> [u32; MAX_PLAYERS] {
        self.header.scores
    }

    pub fn lines_left(&self) -> u32 {
        self.board().line_count() as u32 - self.header.moves - self.header.presets
    }

    pub fn is_free(&self, line: Line) -> bool {
        self.states()[line] == FREE
    }

    fn board(&self) -> Board {
        self.setup.board
    }

    fn history(&self) -> impl DoubleEndedIterator<Item = Record> + ExactSizeIterator + Clone {
        self.body.as_chunks().0[..self.header.moves as usize].iter().copied().map(Record)
    }

    fn played_line(&self, record: Record) -> Result<Line> {
        let line = record.number().wrapping_sub(1) as usize;
        expect(self.states().get(line) == Some(&PLAYED) && record.mover() < self.setup.players)
            .map(|()| line)
    }

    fn states(&self) -> &[u8] {
        &self.body[self.state_at(0)..self.owner_at(0)]
    }

    fn state_at(&self, line: Line) -> usize {
        4 * self.board().line_count() + line
    }

    fn owner_at(&self, square: usize) -> usize {
        5 * self.board().line_count() + square
    }

    fn owner(&self, square: Square) -> Option<u32> {
        self.body[self.owner_at(square.index)].checked_sub(1).map(u32::from)
    }

    fn sides_drawn(&self, square: Square) -> usize {
        self.board().sides(square.top).into_iter().filter(|&side| !self.is_free(side)).count()
    }
}
