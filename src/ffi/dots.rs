//! The dots-and-boxes board and its puzzle.

use libc::size_t;

use super::pointers::{Buffer, Span, input};
use super::status::{puzzles_error, puzzles_status, report};
use crate::dots::{self, Board, Drawn};

/// The largest width or height of a dots-and-boxes board, in boxes. The smallest is 1.
pub const PUZZLES_DOTS_MAX_SIDE: u32 = 4096;
const _: () = assert!(PUZZLES_DOTS_MAX_SIDE == dots::MAX_SIDE);

/// Returns how many lines a board of width by height boxes has, or 0 if a side is invalid.
///
/// Lines are numbered from 1, row by row: `width` horizontal ones, then `width + 1` vertical ones.
///
///     +--1--+--2--+     The box at row r and column c, from 0, has these sides:
///     3     4     5       top    = r * (2 * width + 1) + c + 1
///     +--6--+--7--+       left   = top + width
///     8     9    10       right  = left + 1
///     +-11--+-12--+       bottom = top + 2 * width + 1
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_dots_line_count(width: u32, height: u32) -> size_t {
    Board::new(width, height).map_or(0, Board::line_count)
}

/// Completes every box that has three sides, again and again until none has, and writes all drawn
/// lines, sorted and each once. On 2x2, the lines 1 3 4 give 1 3 4 6.
///
/// `lines` may be unsorted and may repeat. If one is not on the board, the status is
/// PUZZLES_ERROR_BAD_INPUT and error->index says which.
/// `result_cap` must be at least puzzles_dots_line_count(), however short the result: that many
/// entries are the workspace, and those past *result_len are unspecified afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_play(
    lines: *const u32,
    line_count: size_t,
    width: u32,
    height: u32,
    result: *mut u32,
    result_cap: size_t,
    result_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, || {
            let lines = input("lines", lines, line_count)?;
            let board = Board::new(width, height)?;
            let names = ["result", "result_len"];
            let out = Buffer::new(names, result, result_cap, result_len, Span::of("lines", lines))?;
            let out = out.reserve(board.line_count())?;
            let drawn = Drawn::check(board, lines)?;
            out.fill(|result| drawn.play(result));
            Ok(())
        })
    }
}
