//! What is fixed when a game starts.

use crate::dots::{Board, Rules};
use crate::error::{Result, in_range};

pub const MAX_PLAYERS: usize = 8;

#[derive(Clone, Copy)]
pub struct Setup {
    pub board: Board,
    pub players: u32,
    pub rules: Rules,
}

impl Setup {
    pub fn new(board: Board, players: u32, rules: Rules) -> Result<Self> {
        Ok(Self { board, players: in_range("players", players, 2, MAX_PLAYERS as u32)?, rules })
    }
}
