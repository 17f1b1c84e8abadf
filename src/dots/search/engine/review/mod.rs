//! Finds where a game for two was lost.
//!
//! A move is a mistake if the position before it has a better result than the one after it. So only
//! the results of positions are needed, and what is proven of one is *carried* back to the move that
//! led to it. The winner's moves then need no search at all.
//!
//! The work comes in *jobs*, each about one position. Proofs work back from the end, where they are
//! cheapest, and each finds in the table much of what it needs. In between, the moves that are still
//! open are judged, the more deeply the more they seem to cost.
//!
//! ```text
//! job        the work on one position
//! agenda     which job is next
//! verdict    what is said of a move
//! remark     what is known of a position, and of the move that was made there
//! ```

mod agenda;
mod job;
mod remark;
mod verdict;

pub use agenda::Agenda;
pub use remark::Remarks;
pub use verdict::{Mistake, Verdict};

use crate::dots::game::GameRef;
use crate::dots::hash::{checksum, hash};
use crate::dots::search::budget::Budget;
use crate::dots::search::root::Position;
use crate::dots::search::think::State;
use crate::dots::search::tt::Storage;

pub struct Reviewer<'a> {
    pub game: &'a GameRef<'a>,
    pub agenda: &'a mut Agenda,
    pub remarks: &'a mut Remarks,
    pub state: &'a mut State,
    pub storage: &'a mut dyn Storage,
}

impl Reviewer<'_> {
    /// Goes on where it was, or starts afresh on another game. Returns whether more thinking would
    /// change nothing.
    pub fn think(&mut self, budget: &mut Budget) -> bool {
        let (game, positions) = (fingerprint(self.game), self.game.moves().len() + 1);
        if !self.agenda.is_about(game, positions) {
            *self.agenda = Agenda::new(game, positions);
            bytemuck::write_zeroes(self.state);
            remark::begin(self.game, &mut self.remarks[..positions]);
        }
        while self.agenda.has_a_job(&self.remarks[..positions]) {
            if budget.left == 0 {
                return false;
            }
            self.work(budget);
            remark::carry_back(&mut self.remarks[..positions]);
        }
        true
    }

    /// Shows the verdict on each move, with that move's index.
    #[inline(never)]
    pub fn show(&self, show: &mut dyn FnMut(usize, Verdict)) {
        verdict::show_all(Position::of(self.game), &self.remarks[..self.agenda.positions()], show);
    }
}

/// The same for games that have the same review, and for no others but by a freak.
#[inline(never)]
fn fingerprint(game: &GameRef) -> u64 {
    let (board, [one, other, ..]) = (game.setup.board, game.scores());
    let setup = [board.width() as u32, board.height() as u32, game.setup.rules as u32];
    let last =
        checksum(&[setup, [game.player(), one, other]]) ^ checksum(Position::of(game).free());
    game.moves().fold(last, |sum, (line, mover)| hash(sum ^ (line as u64) << 8 ^ u64::from(mover)))
}
