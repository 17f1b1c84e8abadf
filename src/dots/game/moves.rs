//! Moving, undoing and presetting. All is checked before anything changes.
//!
//! A move touches one line and its two boxes at most, so it and its undoing take constant time.

use super::GameMut;
use super::block::{FREE, PLAYED, PRESET, Record, damaged, expect};
use crate::dots::board::{Line, Square};
use crate::error::{Error, Result, error};

impl GameMut<'_> {
    pub fn play(&mut self, number: u32) -> Result<()> {
        let (line, mover) = (self.free_line(number)?, self.player());
        self.set_state(line, PLAYED);
        self.body.as_chunks_mut().0[self.header.moves as usize] = Record::of(number, mover).0;
        self.header.moves += 1;

        let mut has_scored = false;
        for square in self.board().boxes_beside(line) {
            if self.sides_drawn(square) == 4 {
                self.set_owner(square, Some(mover));
                self.header.scores[mover as usize] += 1;
                has_scored = true;
            }
        }
        let may_go_on = self.setup.rules.moves_again(self.header.three_sided > 0);
        if !(has_scored && may_go_on) && self.lines_left() > 0 {
            self.header.player = (mover + 1) % self.setup.players;
        }
        self.header.seal();
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        let last = self.history().next_back();
        let last = last.ok_or_else(|| error!(IllegalMove, "there is no move to undo"))?;
        let (line, mover, mut scores) = (self.played_line(last)?, last.mover(), self.scores());
        for owner in self.board().boxes_beside(line).filter_map(|square| self.owner(square)) {
            expect(owner == mover && scores[mover as usize] > 0)?;
            scores[mover as usize] -= 1;
        }
        self.board().boxes_beside(line).for_each(|square| self.set_owner(square, None));
        self.set_state(line, FREE);
        self.header.moves -= 1;
        self.body.as_chunks_mut().0[self.header.moves as usize] = [0; 4];
        (self.header.player, self.header.scores) = (mover, scores);
        self.header.seal();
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
        self.header.seal();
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

    /// The line `number`, if it can be drawn.
    fn free_line(&self, number: u32) -> Result<Line> {
        let line = self.board().line(number)?;
        let is_owned = |square| self.owner(square).is_some();
        match self.states()[line] {
            PLAYED | PRESET => Err(error!(IllegalMove, "line {number} is already drawn")),
            FREE if self.lines_left() > 0 && !self.board().boxes_beside(line).any(is_owned) => {
                Ok(line)
            }
            _ => Err(damaged()),
        }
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

    fn set_owner(&mut self, square: Square, owner: Option<u32>) {
        let at = self.owner_at(square.index);
        self.body[at] = owner.map_or(0, |player| player as u8 + 1);
    }
}
