//! The players' boxes, as the root's mover sees them.

use bytemuck::{Pod, Zeroable};

use crate::dots::game::{GameRef, MAX_PLAYERS};

/// By seat, in the order of play. The root's mover has seat 0.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Scores {
    boxes: [i16; MAX_PLAYERS],
    players: u64,
}

impl Scores {
    pub fn in_game(game: &GameRef) -> Self {
        let players = game.setup.players as usize;
        let boxes = core::array::from_fn(|seat| {
            game.scores()[(game.player() as usize + seat) % players] as i16
        });
        Self { boxes, players: players as u64 }
    }

    /// In a game for two, where only the mover's lead matters.
    pub fn of_lead(lead: i32) -> Self {
        Self { boxes: [0; MAX_PLAYERS], players: 2 }.plus(0, lead)
    }

    pub fn players(&self) -> usize {
        self.players as usize
    }

    pub fn of(&self, seat: usize) -> i32 {
        self.boxes[seat].into()
    }

    /// Seats count on round the table.
    pub fn plus(mut self, seat: usize, boxes: i32) -> Self {
        self.boxes[seat % self.players()] += boxes as i16;
        self
    }
}
