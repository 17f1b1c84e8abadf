//! Where a game starts: on an empty board, with presets, or in any position.

use super::block::{Array, Header, expect};
use super::{Game, GameMut, NO_OWNER, Setup};
use crate::dots::bits;
use crate::dots::board::{Line, Square};
use crate::dots::name::NameAndNumber;
use crate::error::{Result, error, in_range};

impl<'a> GameMut<'a> {
    /// Starts a game on an empty board, in a block of zeros of the right size and alignment.
    pub fn start(setup: Setup, block: &'a mut [u8]) -> Self {
        let (header, body) = block.split_at_mut(size_of::<Header>());
        let mut game =
            Game::new(setup, bytemuck::from_bytes_mut(header), bytemuck::cast_slice_mut(body));
        game.clear();
        game
    }

    /// Presets all of the lines, or none.
    pub fn preset(&mut self, numbers: &[u32]) -> Result<()> {
        for (index, &number) in numbers.iter().enumerate() {
            match self.line_to_preset(number) {
                Ok(line) => self.add_preset(line),
                Err(error) => {
                    numbers[..index].iter().for_each(|&it| self.remove_preset(it as usize - 1));
                    return Err(error.in_element("lines", index));
                }
            }
        }
        self.header.seal();
        Ok(())
    }

    /// Sets up any position on an empty board, or else leaves that empty.
    pub fn arrange(&mut self, numbers: &[u32], owners: &[u8], player: u32) -> Result<()> {
        in_range("player", player, 0, self.setup.players - 1)?;
        let (boxes, given) = (self.board().box_count(), owners.len());
        if given != 0 && given != boxes {
            return Err(error!(BadArgument, "owner_count: expected 0 or {boxes}, found {given}"));
        }
        if self.lines_left() as usize != self.board().line_count() {
            return Err(error!(IllegalMove, "a game that has a line drawn cannot be arranged"));
        }
        expect(self.is_empty())?;

        let first = self.player();
        let outcome = self.fill_in(numbers, owners);
        if outcome.is_err() {
            self.clear();
        }
        self.hand_to(if outcome.is_ok() { player } else { first });
        outcome
    }

    fn fill_in(&mut self, numbers: &[u32], owners: &[u8]) -> Result<()> {
        for (index, &number) in numbers.iter().enumerate() {
            let line = self.free_line(number).map_err(|error| error.in_element("lines", index))?;
            self.add_preset(line);
        }
        for square in self.board().boxes() {
            let owner = owners.get(square.index).copied().unwrap_or(NO_OWNER);
            self.check_owner(square, owner).map_err(|it| it.in_element("owners", square.index))?;
            if owner != NO_OWNER {
                self.award(square, owner);
            }
        }
        Ok(())
    }

    fn check_owner(&self, square: Square, owner: u8) -> Result<()> {
        let last = self.setup.players - 1;
        match (self.sides_drawn(square) == 4, owner) {
            (false, NO_OWNER) => Ok(()),
            (false, _) => Err(error!(BadInput, "the box is not complete, so it has no owner")),
            (true, NO_OWNER) => Err(error!(BadInput, "the box is complete, so it needs an owner")),
            (true, _) if u32::from(owner) <= last => Ok(()),
            (true, _) => Err(error!(BadInput, "expected a player from 0 to {last}, found {owner}")),
        }
    }

    /// The line `number`, if it can be preset without giving anyone a box.
    fn line_to_preset(&self, number: u32) -> Result<Line> {
        let line = self.free_line(number)?;
        let name = NameAndNumber(self.board(), line);
        let refuse = |reason: &str| error!(IllegalMove, "{name} cannot be preset, as {reason}");
        if self.header.state.moves > 0 {
            return Err(refuse("a move has been made"));
        }
        if self.board().boxes_beside(line).any(|square| self.sides_drawn(square) == 3) {
            return Err(refuse("it would complete a box"));
        }
        Ok(line)
    }

    /// A box that this completes has no owner yet.
    pub(super) fn add_preset(&mut self, line: Line) {
        self.draw(line, |_, _| {});
        bits::flip(self.array_mut(Array::Presets), line);
        self.header.state.presets += 1;
    }

    fn remove_preset(&mut self, line: Line) {
        self.erase(line);
        bits::flip(self.array_mut(Array::Presets), line);
        self.header.state.presets -= 1;
    }

    /// Ends the setting up of a position, with `player` to move.
    pub(super) fn hand_to(&mut self, player: u32) {
        self.header.state.player = player;
        self.header.seal();
    }

    fn clear(&mut self) {
        let lines = self.board().line_count();
        *self.header = Header::new(self.setup);
        self.body[..Array::Owners.words(self.setup.board).end].fill(0);
        let free = self.array_mut(Array::Free).iter_mut();
        free.enumerate().for_each(|(index, word)| *word = bits::first(lines, index));
    }

    /// Whether all is as [`Self::clear`] leaves it, but for the player to move.
    fn is_empty(&self) -> bool {
        let (lines, state) = (self.board().line_count(), &self.header.state);
        let mut free = self.array(Array::Free).iter().enumerate();
        let others = [Array::History, Array::Presets, Array::Owners].map(|it| self.array(it));
        free.all(|(index, &word)| word == bits::first(lines, index))
            && others.into_iter().flatten().chain(&state.scores).all(|&word| word == 0)
            && state.three_sided == 0
    }
}
