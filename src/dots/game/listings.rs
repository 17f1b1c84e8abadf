//! What a game tells about all its lines or boxes. Each answer is first held against the header.

use super::block::{FREE, PRESET, expect};
use super::{GameRef, MAX_PLAYERS};
use crate::dots::board::Line;
use crate::error::Result;

/// A list of lines that a game can give.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Drawn,
    Free,
    Preset,
    Moves,
    Safe,
    Captures,
}

impl GameRef<'_> {
    /// Each box's owner, row by row.
    pub fn owners(&self) -> Result<impl Iterator<Item = Option<u8>>> {
        let bytes = &self.body[self.owner_at(0)..][..self.board().box_count()];
        let owners = bytes.iter().map(|owner| owner.checked_sub(1));
        let mut scores = [0; MAX_PLAYERS];
        for owner in owners.clone().flatten() {
            expect(u32::from(owner) < self.setup.players)?;
            scores[usize::from(owner)] += 1;
        }
        expect(scores == self.scores()).map(|()| owners)
    }

    pub fn check_free_lines(&self) -> Result<()> {
        self.check_count(FREE, self.lines_left())
    }

    /// How many lines a listing has, and their numbers: the moves in the order of play, and any
    /// others sorted.
    pub fn list(&self, listing: Listing) -> Result<(usize, impl Iterator<Item = u32>)> {
        match listing {
            Listing::Moves => self.check_history()?,
            Listing::Preset => self.check_count(PRESET, self.header.presets)?,
            _ => self.check_free_lines()?,
        }
        let (moves, states) = match listing {
            Listing::Moves => (usize::MAX, &[][..]),
            _ => (0, self.states()),
        };
        let is_listed = move |line| match listing {
            Listing::Free => self.is_free(line),
            Listing::Preset => states[line] == PRESET,
            Listing::Drawn | Listing::Moves => !self.is_free(line),
            Listing::Safe => self.is_free(line) && self.most_sides_beside(line) < 2,
            Listing::Captures => self.is_free(line) && self.most_sides_beside(line) == 3,
        };
        let sorted = (0..states.len()).filter(move |&line| is_listed(line)).map(|it| it as u32 + 1);
        let numbers = self.history().take(moves).map(|record| record.number()).chain(sorted);
        Ok((numbers.clone().count(), numbers))
    }

    /// Who drew each move.
    pub fn movers(&self) -> Result<impl ExactSizeIterator<Item = u8>> {
        self.check_history().map(|()| self.history().map(|record| record.mover() as u8))
    }

    fn most_sides_beside(&self, line: Line) -> usize {
        self.board().boxes_beside(line).map(|square| self.sides_drawn(square)).fold(0, usize::max)
    }

    fn check_history(&self) -> Result<()> {
        self.history().try_for_each(|record| self.played_line(record).map(drop))
    }

    fn check_count(&self, state: u8, count: u32) -> Result<()> {
        expect(self.states().iter().filter(|&&it| it == state).count() == count as usize)
    }
}
