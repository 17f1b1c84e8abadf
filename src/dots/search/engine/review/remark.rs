//! What is known of each position of a game, and of the move that was made there.

use bytemuck::{Pod, Zeroable};

use crate::dots::board::Line;
use crate::dots::game::GameRef;
use crate::dots::search::bounds::{Bounds, Goal};
use crate::dots::search::root::{MAX_LINES, Position};

/// One for each move, and one for the last position.
pub type Remarks = [Remark; MAX_LINES + 1];

/// All of it is for the player who is to move. Bounds are on that player's lead at the end.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Remark {
    lead: i16,
    boxes_left: i16,
    least: i16,
    most: i16,
    /// A line that gets the least.
    proven: u16,
    played: u16,
    /// The other line that looked best.
    rival: u16,
    /// The chances that were guessed for those two, or 0.
    guesses: [u16; 2],
    keeps_the_turn: u16,
    /// How often the move has been judged, or [`Self::NEVER`] if more would not help.
    pub depth: u8,
    /// The logarithm of a proof's likely nodes, or [`Self::NEVER`]. It is 0 until one is tried.
    pub cost: u8,
    padding: u16,
}

impl Remark {
    pub const NEVER: u8 = u8::MAX;

    pub fn lead(&self) -> i32 {
        self.lead.into()
    }

    pub fn played(&self) -> Line {
        self.played.into()
    }

    pub fn keeps_the_turn(&self) -> bool {
        self.keeps_the_turn != 0
    }

    /// What any line gets.
    pub fn widest(&self) -> Bounds {
        Bounds::of_boxes(self.boxes_left.into()).plus(self.lead())
    }

    /// Of the position, with a line that gets the least.
    pub fn bounds(&self) -> (Bounds, Line) {
        (Bounds { least: self.least.into(), most: self.most.into() }, self.proven.into())
    }

    pub fn is_settled(&self) -> bool {
        self.bounds().0.meets(Goal::Result, 0)
    }

    /// Of the line that was played, given the remark on the position after it.
    pub fn after_the_move(&self, next: &Self) -> Bounds {
        let after = if self.keeps_the_turn() { next.bounds().0 } else { next.bounds().0.negated() };
        after.within(Bounds { most: self.most.into(), ..self.widest() })
    }

    /// Takes in bounds on the position, with a line that gets the least of them.
    pub fn learn(&mut self, bounds: Bounds, line: Line) {
        let Bounds { least, most } = bounds.within(self.bounds().0);
        if least > self.least.into() {
            self.proven = line as u16;
        }
        (self.least, self.most) = (least as i16, most as i16);
    }

    /// The guess at the played line's chance.
    pub fn guess(&self) -> Option<i32> {
        Some(self.guesses[0].into()).filter(|&it| it > 0)
    }

    /// The other line that looked best, and the guess at its chance.
    pub fn rival(&self) -> Option<(Line, i32)> {
        Some((self.rival.into(), self.guesses[1].into())).filter(|it| it.1 > 0)
    }

    pub fn set_guesses(&mut self, played: i32, rival: Option<(Line, i32)>) {
        let (line, chance) = rival.map_or((0, 0), |(line, chance)| (line, chance.max(1)));
        self.guesses = [played.max(1) as u16, chance as u16];
        self.rival = line as u16;
    }
}

/// Writes what the moves and the scores alone show.
#[inline(never)]
pub fn begin(game: &GameRef, remarks: &mut [Remark]) {
    let (mut position, mut player) = (Position::of(game), game.player());
    let mut lead =
        2 * game.scores()[player as usize] as i32 - game.scores().iter().sum::<u32>() as i32;
    let blank = |lead: i32, position: &Position| {
        let (lead, boxes_left) = (lead as i16, position.boxes_left() as i16);
        let (least, most) = (lead - boxes_left, lead + boxes_left);
        Remark { lead, boxes_left, least, most, ..Remark::zeroed() }
    };
    remarks[game.moves().len()] = blank(lead, &position);
    for (at, (line, mover)) in game.moves().enumerate().rev() {
        let boxes_after = position.boxes_left();
        position.erase(line);
        let completed = position.boxes_left() - boxes_after;
        lead = if mover == player { lead } else { -lead } - completed;
        remarks[at] = Remark {
            proven: line as u16,
            played: line as u16,
            keeps_the_turn: (mover == player).into(),
            ..blank(lead, &position)
        };
        player = mover;
    }
    carry_back(remarks);
}

/// A position gets at least what the line that was played there gets.
pub fn carry_back(remarks: &mut [Remark]) {
    for at in (1..remarks.len()).rev() {
        let (next, remark) = (remarks[at], &mut remarks[at - 1]);
        let least = remark.after_the_move(&next).least;
        remark.learn(Bounds { least, ..remark.widest() }, remark.played());
    }
}
