//! Rock paper scissors.

use super::c::{c_char, size_t};

use super::report::report;
use super::status::{puzzles_error, puzzles_status};
use crate::error::one_of;
use crate::rps::{self, Outcome, Part, Scores, Shape};

/// Shape: rock. A shape's value is its points.
pub const PUZZLES_RPS_ROCK: u32 = 1;
/// Shape: paper.
pub const PUZZLES_RPS_PAPER: u32 = 2;
/// Shape: scissors.
pub const PUZZLES_RPS_SCISSORS: u32 = 3;
/// Outcome: you lose. An outcome's value is its points.
pub const PUZZLES_RPS_LOSE: u32 = 0;
/// Outcome: a draw.
pub const PUZZLES_RPS_DRAW: u32 = 3;
/// Outcome: you win.
pub const PUZZLES_RPS_WIN: u32 = 6;

const _: () = {
    assert!(PUZZLES_RPS_ROCK == Shape::Rock as u32 && PUZZLES_RPS_LOSE == Outcome::Lose as u32);
    assert!(PUZZLES_RPS_PAPER == Shape::Paper as u32 && PUZZLES_RPS_DRAW == Outcome::Draw as u32);
    assert!(
        PUZZLES_RPS_SCISSORS == Shape::Scissors as u32 && PUZZLES_RPS_WIN == Outcome::Win as u32
    );
};

/// The totals of a strategy guide.
#[repr(C)]
pub struct puzzles_rps_scores {
    /// How many rounds it has.
    pub rounds: u64,
    /// The score when X, Y and Z mean rock, paper and scissors.
    pub part1: u64,
    /// The score when X, Y and Z mean lose, draw and win.
    pub part2: u64,
}

/// Your side of one round.
#[repr(C)]
pub struct puzzles_rps_round {
    /// What you play: PUZZLES_RPS_ROCK, _PAPER or _SCISSORS.
    pub shape: u32,
    /// PUZZLES_RPS_LOSE, _DRAW or _WIN.
    pub outcome: u32,
    /// The sum of those two.
    pub points: u32,
}

/// Scores a strategy guide under both readings.
///
/// A guide has one round a line: the opponent's shape (A rock, B paper, C scissors), then X, Y
/// or Z. A round scores your shape (1, 2, 3) plus the outcome (lose 0, draw 3, win 6), so
/// "A Y\nB X\nC Z" gives 15 and 12. Around and between the two letters, white space, commas,
/// semicolons and quotes are ignored. An empty text has 0 rounds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_rps_score(
    text: *const c_char,
    text_len: size_t,
    scores: *mut puzzles_rps_scores,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let text = call.reads("text", text.cast(), text_len)?;
            let out = call.writes("scores", scores)?;
            let Scores { rounds, part1, part2 } = rps::score(text)?;
            out.write(puzzles_rps_scores { rounds, part1, part2 });
            Ok(())
        })
    }
}

/// Plays one round of a guide. `opponent` is 'A', 'B' or 'C' and `response` is 'X', 'Y' or 'Z', in
/// either case; another letter is PUZZLES_ERROR_BAD_INPUT. `part` is 1 to read the response as a
/// shape, or 2 to read it as an outcome.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_rps_play(
    opponent: c_char,
    response: c_char,
    part: u32,
    round: *mut puzzles_rps_round,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let part = one_of("part", part, &[(1, Part::One), (2, Part::Two)])?;
            let out = call.writes("round", round)?;
            let play = rps::read_letters(opponent as u8, response as u8)?.play(part);
            let (shape, outcome) = (play.shape as u32, play.outcome as u32);
            out.write(puzzles_rps_round { shape, outcome, points: play.points().into() });
            Ok(())
        })
    }
}
