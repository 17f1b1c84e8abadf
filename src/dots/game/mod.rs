//! The full game: players take turns to draw a line, and whoever completes a box owns it.
//!
//! A move touches one line and its two boxes at most, so it and its undoing take constant time.
//! The history needs only the lines: whoever moved is the owner of a box that the line completed,
//! or else the player before the present one.

mod block;
mod setup;

use core::ops::{Deref, DerefMut};

pub use block::{Header, block_size};
pub use setup::{MAX_PLAYERS, Rules, Setup};

use super::board::{Board, Line, Square};
use crate::error::{Error, Result, error};

/// What a line's byte holds.
const FREE: u8 = 0;
const PLAYED: u8 = 1;
const PRESET: u8 = 2;

/// A list of lines that a game can give.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Drawn,
    Free,
    Preset,
    Moves,
}

/// A view of a game's block, shared or exclusive.
pub struct Game<H, B> {
    pub setup: Setup,
    header: H,
    /// Four bytes for each move, a byte for each line, and each box's owner plus one.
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

    /// Each box's owner, row by row.
    pub fn owners(&self) -> impl Iterator<Item = Option<u8>> {
        let owners = &self.body[self.owner_at(0)..][..self.board().box_count()];
        owners.iter().map(|owner| owner.checked_sub(1))
    }

    /// Line numbers: the moves in the order of play, and any other listing sorted.
    pub fn list(&self, listing: Listing) -> impl Iterator<Item = u32> + Clone {
        let len =
            if listing == Listing::Moves { self.history().len() } else { self.states().len() };
        (0..len).filter_map(move |at| {
            let is_listed = match listing {
                Listing::Moves => return Some(u32::from_ne_bytes(self.history()[at])),
                Listing::Drawn => !self.is_free(at),
                Listing::Free => self.is_free(at),
                Listing::Preset => self.states()[at] == PRESET,
            };
            is_listed.then_some(at as u32 + 1)
        })
    }

    fn board(&self) -> Board {
        self.setup.board
    }

    fn history(&self) -> &[[u8; 4]] {
        &self.body.as_chunks().0[..self.header.moves as usize]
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

    #[inline(never)]
    fn sides_drawn(&self, square: Square) -> usize {
        self.board().sides(square.top).into_iter().filter(|&side| !self.is_free(side)).count()
    }

    /// The line `number`, if it can be drawn.
    #[inline(never)]
    fn free_line(&self, number: u32) -> Result<Line> {
        let line = self.board().line(number)?;
        match (self.is_free(line), self.lines_left()) {
            (false, _) => Err(error!(IllegalMove, "line {number} is already drawn")),
            (true, 0) => Err(block::damaged()),
            (true, _) => Ok(line),
        }
    }
}

impl<H: DerefMut<Target = Header>, B: DerefMut<Target = [u8]>> Game<H, B> {
    pub fn play(&mut self, number: u32) -> Result<()> {
        let (line, mover) = (self.free_line(number)?, self.player());
        self.set_state(line, PLAYED);
        self.body.as_chunks_mut().0[self.header.moves as usize] = number.to_ne_bytes();
        self.header.moves += 1;

        let mut has_scored = false;
        for square in self.board().boxes_beside(line) {
            if self.sides_drawn(square) == 4 {
                self.set_owner(square, mover, true);
                has_scored = true;
            }
        }
        let may_go_on = self.setup.rules == Rules::Standard || self.header.three_sided > 0;
        if !(has_scored && may_go_on) && self.lines_left() > 0 {
            self.header.player = (mover + 1) % self.setup.players;
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        let Some(&number) = self.history().last() else {
            return Err(error!(IllegalMove, "there is no move to undo"));
        };
        let line = self.board().line(u32::from_ne_bytes(number)).map_err(|_| block::damaged())?;
        let players = self.setup.players;
        let mut mover = (self.player() + players - 1) % players;
        for square in self.board().boxes_beside(line) {
            if let Some(owner) = self.body[self.owner_at(square.index)].checked_sub(1) {
                mover = u32::from(owner) % players;
                self.set_owner(square, mover, false);
            }
        }
        self.set_state(line, FREE);
        self.header.moves -= 1;
        self.body.as_chunks_mut().0[self.header.moves as usize] = [0; 4];
        self.header.player = mover;
        Ok(())
    }

    /// Presets all of the lines, or none.
    pub fn preset(&mut self, numbers: &[u32]) -> Result<()> {
        for (index, &number) in numbers.iter().enumerate() {
            if let Err(error) = self.preset_one(number) {
                for &number in &numbers[..index] {
                    self.set_state(number as usize - 1, FREE);
                    self.header.presets -= 1;
                }
                return Err(error.in_element("lines", index));
            }
        }
        Ok(())
    }

    fn preset_one(&mut self, number: u32) -> Result<()> {
        let line = self.free_line(number)?;
        let refuse = |reason: &str| -> Error {
            error!(IllegalMove, "line {number} cannot be preset, as {reason}")
        };
        if self.header.moves > 0 {
            return Err(refuse("a move has been made"));
        }
        if self.board().boxes_beside(line).any(|square| self.sides_drawn(square) == 3) {
            return Err(refuse("it would complete a box"));
        }
        self.set_state(line, PRESET);
        self.header.presets += 1;
        Ok(())
    }

    /// Draws or erases a line, and keeps count of the three-sided boxes.
    fn set_state(&mut self, line: Line, state: u8) {
        let three_sided = |game: &Self| {
            let beside = game.board().boxes_beside(line);
            beside.filter(|&square| game.sides_drawn(square) == 3).count() as i32
        };
        let (before, at) = (three_sided(self), self.state_at(line));
        self.body[at] = state;
        self.header.three_sided =
            self.header.three_sided.wrapping_add_signed(three_sided(self) - before);
    }

    /// Gives a box to a player, or takes it back.
    fn set_owner(&mut self, square: Square, player: u32, is_owned: bool) {
        let at = self.owner_at(square.index);
        self.body[at] = if is_owned { player as u8 + 1 } else { 0 };
        let score = &mut self.header.scores[player as usize];
        *score = score.wrapping_add_signed(if is_owned { 1 } else { -1 });
    }
}
