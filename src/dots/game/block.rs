//! How a game lies in the caller's memory: a header, and then three arrays that start as zeros.
//!
//! The block has no pointers, and any bytes are valid in it. It may have been damaged, so the
//! header is checked before its sizes are trusted, and nothing else is trusted as an index.

use super::{MAX_PLAYERS, Rules, Setup};
use crate::dots::Board;
use crate::error::{Error, Result, error};

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Header {
    /// A checksum of `setup`, which tells a game from stray memory.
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
        Self { seal: seal(setup), setup, ..Self::default() }
    }

    pub fn check(&self) -> Result<Setup> {
        let [width, height, players, rules] = self.setup;
        let rules = if rules == Rules::Chain as u32 { Rules::Chain } else { Rules::Standard };
        let is_sound = |setup: &Setup| {
            let drawn = self.moves.saturating_add(self.presets) as usize;
            self.seal == seal(self.setup)
                && self.player < players
                && drawn <= setup.board.line_count()
        };
        let setup = Board::new(width, height).and_then(|board| Setup::new(board, players, rules));
        setup.ok().filter(is_sound).ok_or_else(damaged)
    }
}

fn seal(setup: [u32; 4]) -> u32 {
    let mix = |seal: u32, word: u32| (seal ^ word).wrapping_mul(0x9E37_79B1).rotate_left(15);
    setup.into_iter().fold(u32::from_le_bytes(*b"dots"), mix)
}

#[cold]
pub fn damaged() -> Error {
    error!(BadArgument, "game: not set up by puzzles_dots_game_init, or overwritten since")
}

/// Bytes in the block of a game on `board`: see [`super::Game`] for the arrays.
pub fn block_size(board: Board) -> usize {
    (size_of::<Header>() + 5 * board.line_count() + board.box_count()).next_multiple_of(4)
}
