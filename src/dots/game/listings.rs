//! What a game tells about all its lines or boxes. Each answer is first held against the header.

use super::block::{Array, expect};
use super::{GameRef, MAX_PLAYERS, NO_OWNER};
use crate::cpu::vectorised;
use crate::dots::bits;
use crate::dots::board::Line;
use crate::dots::set::each;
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
    /// Each box's owner or [`NO_OWNER`], row by row.
    pub fn owners(&self) -> Result<impl Iterator<Item = u8>> {
        let bytes: &[u8] = bytemuck::cast_slice(self.array(Array::Owners));
        let owners = bytes[..self.board().box_count()].iter().map(|it| it.wrapping_sub(1));
        let mut scores = [0; MAX_PLAYERS];
        for owner in owners.clone().filter(|&it| it != NO_OWNER) {
            expect(u32::from(owner) < self.setup.players)?;
            scores[usize::from(owner)] += 1;
        }
        expect(scores == self.scores()).map(|()| owners)
    }

    /// Who drew each move.
    pub fn movers(&self) -> Result<impl ExactSizeIterator<Item = u8>> {
        self.check_history().map(|()| self.history().map(|record| record.mover() as u8))
    }

    /// The line of each move, and who drew it. Counting them must have succeeded.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Line, u32)> + ExactSizeIterator {
        self.history().map(|record| (record.number() as Line - 1, record.mover()))
    }

    /// How many lines a listing has. This must succeed before [`Self::list`] is called.
    #[inline(always)]
    pub fn count(&self, listing: Listing) -> Result<usize> {
        let free = self.check_free_lines()?;
        match listing {
            Listing::Free => Ok(free),
            Listing::Drawn => Ok(self.board().line_count() - free),
            Listing::Preset => self.check_set(Array::Presets, self.header.state.presets),
            Listing::Moves => self.check_history().map(|()| self.history().len()),
            _ => Ok(self.words(listing).map(|word| word.count_ones() as usize).sum()),
        }
    }

    /// Fills `out` with the lines' numbers: the moves in the order of play, and any others sorted.
    #[inline(always)]
    pub fn list(&self, listing: Listing, out: &mut [u32]) {
        match listing {
            // Programs that simulate games ask for this at every move.
            Listing::Free => vectorised(
                #[inline(always)]
                |_| bits::list(self.array(Array::Free).iter().copied(), out),
            ),
            Listing::Moves => {
                out.iter_mut().zip(self.history()).for_each(|(at, it)| *at = it.number())
            }
            _ => bits::list(self.words(listing), out),
        }
    }

    /// Returns how many there are.
    #[inline(always)]
    pub fn check_free_lines(&self) -> Result<usize> {
        self.check_set(Array::Free, self.lines_left())
    }

    fn words(&self, listing: Listing) -> impl Iterator<Item = u32> {
        (0..self.array(Array::Free).len()).map(move |index| self.word(listing, index))
    }

    /// The bits of 32 lines of a listing.
    fn word(&self, listing: Listing, index: usize) -> u32 {
        let free = self.array(Array::Free)[index];
        let beside = |bit| self.board().boxes_beside(32 * index + bit);
        let most_sides = |bit| beside(bit).map(|it| self.sides_drawn(it)).fold(0, usize::max);
        let free_with = |sides: &[usize]| {
            each(free.into())
                .filter(|&bit| sides.contains(&most_sides(bit)))
                .map(|bit| 1 << bit)
                .sum()
        };
        match listing {
            Listing::Free | Listing::Moves => unreachable!("these are listed as they lie"),
            Listing::Drawn => !free & bits::first(self.board().line_count(), index),
            Listing::Preset => self.array(Array::Presets)[index],
            Listing::Safe => free_with(&[0, 1]),
            Listing::Captures => free_with(&[3]),
        }
    }

    fn check_history(&self) -> Result<()> {
        self.history().try_for_each(|record| self.played_line(record).map(drop))
    }

    /// Checks that a set has `count` lines, and none beyond the board.
    #[inline(always)]
    fn check_set(&self, set: Array, count: u32) -> Result<usize> {
        let words = self.array(set);
        let strays = words[words.len() - 1] >> (self.board().line_count() % 32);
        expect(strays == 0 && words.iter().map(|word| word.count_ones()).sum::<u32>() == count)?;
        Ok(count as usize)
    }
}
