//! Rock paper scissors.

use libc::{c_char, size_t};

use super::pointers::{Output, Span, input};
use super::status::{puzzles_error, puzzles_status, report};
use crate::rps::{self, Scores};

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
        report(error, || {
            let text = input("text", text.cast(), text_len)?;
            let out = Output::new("scores", scores, Span::of("text", text))?;
            let Scores { rounds, part1, part2 } = rps::score(text)?;
            out.write(puzzles_rps_scores { rounds, part1, part2 });
            Ok(())
        })
    }
}
