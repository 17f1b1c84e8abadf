//! Moving and undoing. All is checked before anything changes.
//!
//! A move touches one line and its two boxes at most, so it and its undoing take constant time.

use super::block::{Array, Record, expect};
use super::{GameMut, NO_OWNER};
use crate::dots::bits;
use crate::dots::board::{Board, Line, Square};
use crate::dots::name::NameAndNumber;
use crate::error::{Error, Result, error};

impl GameMut<'_> {
    pub fn play(&mut self, number: u32) -> Result<()> {
        let (line, mover) = (self.free_line(number)?, self.player());
        let at = self.header.state.moves as usize;
        self.array_mut(Array::History)[at] = Record::of(number, mover).0;
        self.header.state.moves += 1;

        let mut has_scored = false;
        self.draw(line, |game, complete| {
            game.award(complete, mover as u8);
            has_scored = true;
        });
        let may_go_on = self.setup.rules.moves_again(self.header.state.three_sided > 0);
        if !(has_scored && may_go_on) && self.lines_left() > 0 {
            self.header.state.player = if mover + 1 < self.setup.players { mover + 1 } else { 0 };
        }
        self.header.seal();
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        let last = self.history().next_back();
        let last = last.ok_or_else(|| error!(IllegalMove, "there is no move to undo"))?;
        let (line, mover, mut scores) = (self.played_line(last)?, last.mover(), self.scores());
        for square in self.board().boxes_beside(line).filter(|&it| self.owner(it) != NO_OWNER) {
            expect(u32::from(self.owner(square)) == mover && scores[mover as usize] > 0)?;
            scores[mover as usize] -= 1;
        }
        self.board().boxes_beside(line).for_each(|square| self.set_owner(square, NO_OWNER));
        self.erase(line);
        let state = &mut self.header.state;
        (state.player, state.scores, state.moves) = (mover, scores, state.moves - 1);
        let at = state.moves as usize;
        self.array_mut(Array::History)[at] = 0;
        self.header.seal();
        Ok(())
    }

    /// The line `number`, if it can be drawn.
    #[inline(always)]
    pub(super) fn free_line(&self, number: u32) -> Result<Line> {
        let line = self.board().line(number)?;
        if !self.is_free(line) {
            return Err(already_drawn(self.board(), line));
        }
        expect(self.lines_left() > 0).map(|()| line)
    }

    /// Draws a free line, and shows each box that it completes to `visit`.
    #[inline(always)]
    pub(super) fn draw(&mut self, line: Line, mut visit: impl FnMut(&mut Self, Square)) {
        bits::flip(self.array_mut(Array::Free), line);
        for square in self.board().boxes_beside(line) {
            let sides = self.sides_drawn(square);
            self.count_three_sided(i32::from(sides == 3) - i32::from(sides == 4));
            if sides == 4 {
                visit(self, square);
            }
        }
    }

    pub(super) fn erase(&mut self, line: Line) {
        bits::flip(self.array_mut(Array::Free), line);
        for square in self.board().boxes_beside(line) {
            let sides = self.sides_drawn(square);
            self.count_three_sided(i32::from(sides == 3) - i32::from(sides == 2));
        }
    }

    #[inline(always)]
    pub(super) fn award(&mut self, square: Square, player: u8) {
        self.set_owner(square, player);
        self.header.state.scores[usize::from(player)] += 1;
    }

    #[inline(always)]
    pub(super) fn array_mut(&mut self, array: Array) -> &mut [u32] {
        &mut self.body[array.words(self.setup.board)]
    }

    #[inline(always)]
    fn set_owner(&mut self, square: Square, owner: u8) {
        bytemuck::cast_slice_mut(self.array_mut(Array::Owners))[square.index] =
            owner.wrapping_add(1);
    }

    /// It can wrap only in a damaged block.
    #[inline(always)]
    fn count_three_sided(&mut self, change: i32) {
        let count = &mut self.header.state.three_sided;
        *count = count.wrapping_add_signed(change);
    }
}

#[cold]
pub(super) fn already_drawn(board: Board, line: Line) -> Error {
    error!(IllegalMove, "{} is already drawn", NameAndNumber(board, line))
}
