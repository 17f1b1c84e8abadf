//! Scores a strategy guide for rock paper scissors.
//!
//! Nearly all lines are clean, like `A Y`, and runs of those are scored in bulk. Any other line
//! goes to the general reader, and then the bulk scoring resumes.

#[cfg(avx2_kernels)]
#[allow(unsafe_code)]
mod avx2;
mod bulk;
mod read;
mod rules;
mod tables;

pub use read::letters as read_letters;
use rules::Round;
pub use rules::{Outcome, Part, Shape};

use crate::error::Result;
use crate::text::{Cursor, Symbol};

#[derive(Clone, Copy, Default)]
pub struct Scores {
    pub rounds: u64,
    pub part1: u64,
    pub part2: u64,
}

impl Scores {
    fn add(&mut self, round: Round) {
        self.rounds += 1;
        self.part1 += u64::from(round.play(Part::One).points());
        self.part2 += u64::from(round.play(Part::Two).points());
    }
}

pub fn score(guide: &[u8]) -> Result<Scores> {
    let mut cursor = Cursor::file(guide);
    let mut scores = Scores::default();
    loop {
        cursor.skip_bytes(bulk::score_run(cursor.ascii_ahead(), &mut scores));
        if cursor.eat(Symbol::End) {
            return Ok(scores);
        }
        if let Some(round) = read::line(&mut cursor).map_err(|fault| fault.in_file(guide))? {
            scores.add(round);
        }
    }
}
