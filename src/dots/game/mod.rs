//! The full game: players take turns to draw a line, and whoever completes a box owns it.
//!
//! ```text
//! read, write        a game as text
//! census             what the lists of such a text draw
//! start              presets, and arranged positions
//! moves              moving and undoing
//! listings, boxes    what a game tells about all its lines and boxes
//! block, setup       how it lies in the caller's memory
//! ```

mod block;
mod boxes;
mod census;
mod listings;
mod moves;
mod read;
mod setup;
mod start;
mod write;

use core::ops::Deref;

use block::{Array, Record, expect};
pub use block::{Header, block_size, damaged};
pub use boxes::Facts;
pub use listings::Listing;
pub use read::SavedGame;
pub use setup::{MAX_PLAYERS, Setup};

use super::bits;
use super::board::{Board, Line, Square};
use crate::error::Result;

/// The owner of a box that is not complete.
pub const NO_OWNER: u8 = u8::MAX;

/// A view of a game's block, shared or exclusive.
pub struct Game<H, B> {
    pub setup: Setup,
    header: H,
    /// Each [`Array`].
    body: B,
}

pub type GameRef<'a> = Game<&'a Header, &'a [u32]>;
pub type GameMut<'a> = Game<&'a mut Header, &'a mut [u32]>;

impl<H: Deref<Target = Header>, B: Deref<Target = [u32]>> Game<H, B> {
    /// `setup` is what [`Header::setup`] gave, and `body` is the rest of the block.
    pub fn new(setup: Setup, header: H, body: B) -> Self {
        Self { setup, header, body }
    }

    pub fn player(&self) -> u32 {
        self.header.state.player
    }

    pub fn scores(&self) -> [u32; MAX_PLAYERS] {
        self.header.state.scores
    }

    pub fn lines_left(&self) -> u32 {
        self.board().line_count() as u32 - self.header.state.moves - self.header.state.presets
    }

    pub fn is_free(&self, line: Line) -> bool {
        bits::get(self.array(Array::Free), line)
    }

    fn is_preset(&self, line: Line) -> bool {
        bits::get(self.array(Array::Presets), line)
    }

    fn board(&self) -> Board {
        self.setup.board
    }

    #[inline(always)]
    fn array(&self, array: Array) -> &[u32] {
        &self.body[array.words(self.board())]
    }

    fn history(&self) -> impl DoubleEndedIterator<Item = Record> + ExactSizeIterator {
        self.array(Array::History)[..self.header.state.moves as usize].iter().copied().map(Record)
    }

    /// The line of a move, if the rest of the block agrees that it was played.
    fn played_line(&self, record: Record) -> Result<Line> {
        expect(self.board().has_line(record.number()) && record.mover() < self.setup.players)?;
        let line = record.number() as usize - 1;
        expect(!self.is_free(line) && !self.is_preset(line)).map(|()| line)
    }

    /// A player, or [`NO_OWNER`].
    fn owner(&self, square: Square) -> u8 {
        bytemuck::cast_slice::<_, u8>(self.array(Array::Owners))[square.index].wrapping_sub(1)
    }

    fn sides_drawn(&self, square: Square) -> usize {
        self.board().sides(square.top).into_iter().filter(|&side| !self.is_free(side)).count()
    }
}
