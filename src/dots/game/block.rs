//! How a game lies in the caller's memory: a header, four arrays, and some [`spare`] zeros.
//!
//! ```text
//! history   a word for each line of the board, which holds a move once that is made
//! free      a bit for each line
//! presets   a bit for each line
//! owners    a byte for each box: its owner plus one, or 0
//! ```
//!
//! The block has no pointers, and any bytes are valid in it. It may have been damaged, so a checksum
//! vouches for the header, and so for the block's size. A call checks as much of the arrays as it
//! needs to keep its answers in range. Equal games have equal blocks.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::{MAX_PLAYERS, Setup};
use crate::dots::hash::checksum;
use crate::dots::{Board, Rules};
use crate::error::{Error, Result, error};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    /// In bytes, as the block is aligned only to four.
    checksum: [u8; 8],
    pub state: State,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct State {
    width: u16,
    height: u16,
    players: u16,
    rules: u16,
    pub player: u32,
    pub moves: u32,
    pub presets: u32,
    /// Boxes with exactly three sides.
    pub three_sided: u32,
    pub scores: [u32; MAX_PLAYERS],
}

impl Header {
    pub fn new(Setup { board, players, rules }: Setup) -> Self {
        let (width, height) = (board.width() as u16, board.height() as u16);
        let (players, rules) = (players as u16, rules as u16);
        let state = State { width, height, players, rules, ..State::zeroed() };
        Self { checksum: checksum(&state).to_ne_bytes(), state }
    }

    /// The game's setup, unless the header is damaged.
    pub fn setup(&self) -> Option<Setup> {
        let State { width, height, players, rules, .. } = self.state;
        let rules = *[Rules::Standard, Rules::Chain].get(usize::from(rules))?;
        let board = Board::checked(width.into(), height.into())?;
        let is_sound = (2..=MAX_PLAYERS).contains(&players.into()) && self.is_sound(board);
        is_sound.then_some(Setup { board, players: players.into(), rules })
    }

    /// Must follow every change.
    pub fn seal(&mut self) {
        self.checksum = checksum(&self.state).to_ne_bytes();
    }

    /// Whether the checksum holds, and the counts fit the setup.
    fn is_sound(&self, board: Board) -> bool {
        let state = &self.state;
        let (lines, boxes) = (board.line_count() as u64, board.box_count() as u64);
        self.checksum == checksum(state).to_ne_bytes()
            && state.player < state.players.into()
            && u64::from(state.moves) + u64::from(state.presets) <= lines
            && state.scores.iter().map(|&score| u64::from(score)).sum::<u64>() <= boxes
    }
}

/// The arrays after the header, in their order.
#[derive(Clone, Copy)]
pub enum Array {
    History,
    Free,
    Presets,
    Owners,
}

impl Array {
    /// Its words, counted from the end of the header. A set of lines always has a bit to spare.
    #[inline(always)]
    pub fn words(self, board: Board) -> Range<usize> {
        let (lines, set) = (board.line_count(), board.line_count() / 32 + 1);
        match self {
            Self::History => 0..lines,
            Self::Free => lines..lines + set,
            Self::Presets => lines + set..lines + 2 * set,
            Self::Owners => lines + 2 * set..lines + 2 * set + board.box_count().div_ceil(4),
        }
    }
}

/// Bytes in the block of a game on `board`.
#[inline(always)]
pub fn block_size(board: Board) -> usize {
    let used = size_of::<Header>() / 4 + Array::Owners.words(board).end;
    4 * (used + used.div_ceil(SPARE_PART - 1))
}

const SPARE_PART: usize = 32;

/// The last part of `capacity` bytes, which no game that fits them uses. It has a bit for each line
/// of any such game, as the history has a word for each.
pub fn spare(capacity: usize) -> Range<usize> {
    let words = capacity / 4;
    4 * (words - words / SPARE_PART)..4 * words
}

/// A move as the history holds it.
#[derive(Clone, Copy)]
pub struct Record(pub u32);

impl Record {
    pub fn of(number: u32, mover: u32) -> Self {
        Self(number * MAX_PLAYERS as u32 + mover)
    }

    pub fn number(self) -> u32 {
        self.0 / MAX_PLAYERS as u32
    }

    pub fn mover(self) -> u32 {
        self.0 % MAX_PLAYERS as u32
    }
}

#[cold]
pub fn damaged() -> Error {
    error!(BadArgument, "game: not set up by puzzles_dots_game_init, or overwritten since")
}

/// Fails unless something holds that always does in a sound block.
#[inline(always)]
pub fn expect(holds: bool) -> Result<()> {
    if holds { Ok(()) } else { Err(damaged()) }
}
