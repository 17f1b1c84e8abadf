//! How a game lies in the caller's memory: a header, and then three arrays that start as zeros.
//!
//! The block has no pointers, and any bytes are valid in it. It may have been damaged, so the
//! header is sealed with a checksum, and a call checks as much of the arrays as it reads. No one
//! flipped bit turns a line's state, or a move, into another.

use super::{MAX_PLAYERS, Setup};
use crate::dots::Board;
use crate::dots::Rules;
use crate::error::{Error, Result, error};

/// What a line's byte holds.
pub const FREE: u8 = 0b000;
pub const PLAYED: u8 = 0b011;
pub const PRESET: u8 = 0b101;

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Header {
    /// A checksum of the rest.
    seal: u32,
    /// The width, height, players and rules.
    setup: [u32; 4],
    pub player: u32,
    pub moves: u32,
    pub presets: u32,
    /// Boxes with exactly three sides.
    pub three_sided: u32,
    pub scores: [u32; MAX_PLAYERS],
}

impl Header {
    pub fn new(Setup { board, players, rules }: Setup) -> Self {
        let setup = [board.width() as u32, board.height() as u32, players, rules as u32];
        let mut header = Self { setup, ..Self::default() };
        header.seal();
        header
    }

    /// The setup that it claims, if that is a possible one.
    pub fn setup(&self) -> Option<Setup> {
        let [width, height, players, rules] = self.setup;
        let rules = *[Rules::Standard, Rules::Chain].get(rules as usize)?;
        Setup::new(Board::new(width, height).ok()?, players, rules).ok()
    }

    pub fn check(&self) -> Result<Setup> {
        let is_sound = |Setup { board, players, .. }: &Setup| {
            let drawn = self.moves.saturating_add(self.presets) as usize;
            let owned: u64 = self.scores.iter().map(|&score| u64::from(score)).sum();
            self.seal == self.checksum()
                && self.player < *players
                && drawn <= board.line_count()
                && owned <= board.box_count() as u64
        };
        self.setup().filter(is_sound).ok_or_else(damaged)
    }

    /// Must follow every change.
    pub fn seal(&mut self) {
        self.seal = self.checksum();
    }

    /// Each word has an odd factor of its own, so no change to one word goes unnoticed.
    fn checksum(&self) -> u32 {
        let counts = [self.player, self.moves, self.presets, self.three_sided];
        let words = [&self.setup[..], &counts, &self.scores].into_iter().flatten();
        let factors = (1u32..).map(|at| at.wrapping_mul(at).wrapping_mul(0x9E37_79B1) | 1);
        let terms = words.zip(factors).map(|(word, factor)| word.wrapping_mul(factor));
        terms.fold(u32::from_le_bytes(*b"dots"), u32::wrapping_add)
    }
}

/// A move as the history holds it. From the lowest bit: the line's number, who drew it, and a top
/// bit that makes the parity even.
#[derive(Clone, Copy)]
pub struct Record(pub [u8; 4]);

impl Record {
    const NUMBER_BITS: u32 = 28;

    pub fn of(number: u32, mover: u32) -> Self {
        let bits = number | mover << Self::NUMBER_BITS;
        Self((bits | bits.count_ones() << 31).to_ne_bytes())
    }

    /// 0, which is no line, if the record is damaged.
    pub fn number(self) -> u32 {
        let bits = u32::from_ne_bytes(self.0);
        if bits.count_ones().is_multiple_of(2) { bits % (1 << Self::NUMBER_BITS) } else { 0 }
    }

    pub fn mover(self) -> u32 {
        (u32::from_ne_bytes(self.0) >> Self::NUMBER_BITS) % MAX_PLAYERS as u32
    }
}

#[cold]
pub fn damaged() -> Error {
    error!(BadArgument, "game: not set up by puzzles_dots_game_init, or overwritten since")
}

/// Fails unless something holds that always does in a sound block.
pub fn expect(holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(damaged()) }
}

/// Bytes in the block of a game on `board`: see [`super::Game`] for the arrays.
pub fn block_size(board: Board) -> usize {
    (size_of::<Header>() + 5 * board.line_count() + board.box_count()).next_multiple_of(4)
}
