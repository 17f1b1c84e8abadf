//! The dots-and-boxes board and its puzzle.

use super::c::{c_char, size_t};

use super::pointers::Tailed;
use super::report::report;
use super::status::{puzzles_error, puzzles_status};
use crate::dots::{self, Board, CheckedList, Drawn, Location, Name, Orientation};
use crate::error::one_of;
use crate::text::{length_of, write_to};

/// The largest width or height of a dots-and-boxes board, in boxes. The smallest is 1.
pub const PUZZLES_DOTS_MAX_SIDE: u32 = 4096;
const _: () = assert!(PUZZLES_DOTS_MAX_SIDE == dots::MAX_SIDE);

/// Orientation: the line runs to the right from its dot.
pub const PUZZLES_DOTS_HORIZONTAL: u32 = 0;
/// Orientation: the line runs down from its dot.
pub const PUZZLES_DOTS_VERTICAL: u32 = 1;

const ORIENTATIONS: &[(u32, Orientation)] = &[
    (PUZZLES_DOTS_HORIZONTAL, Orientation::Horizontal),
    (PUZZLES_DOTS_VERTICAL, Orientation::Vertical),
];

/// Where a line is: the dot at its top or left end, and the way it runs. So the box at the same
/// row and column has it as its top or its left side.
#[repr(C)]
pub struct puzzles_dots_location {
    /// The dot's row, from 0 at the top to `height`.
    pub row: u32,
    /// The dot's column, from 0 at the left to `width`.
    pub column: u32,
    /// PUZZLES_DOTS_HORIZONTAL or PUZZLES_DOTS_VERTICAL.
    pub orientation: u32,
}

/// Returns how many lines a board of width by height boxes has, or 0 if a side is invalid.
///
/// Lines are numbered from 1, row by row: `width` horizontal ones, then `width + 1` vertical ones.
///
///     +--1--+--2--+     The box at row r and column c, from 0, has these sides:
///     3     4     5       top    = r * (2 * width + 1) + c + 1
///     +--6--+--7--+       left   = top + width
///     8     9    10       right  = left + 1
///     +-11--+-12--+       bottom = top + 2 * width + 1
///
/// OpenSpiel and many other programs number all horizontal lines first, so a list of their moves
/// is another game here.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_dots_line_count(width: u32, height: u32) -> size_t {
    Board::new(width, height).map_or(0, Board::line_count)
}

/// Returns the number of the line at a row, column and orientation, as in puzzles_dots_location.
/// Returns 0 if the board has no line there, or an argument is invalid.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_dots_line_at(
    width: u32,
    height: u32,
    row: u32,
    column: u32,
    orientation: u32,
) -> u32 {
    let line = || {
        let orientation = one_of("orientation", orientation, ORIENTATIONS).ok()?;
        let location = Location { row: row as usize, column: column as usize, orientation };
        Board::new(width, height).ok()?.line_at(location)
    };
    line().map_or(0, |line| line as u32 + 1)
}

/// Tells where a line is. One that is not on the board is PUZZLES_ERROR_BAD_INPUT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_line_locate(
    width: u32,
    height: u32,
    line: u32,
    location: *mut puzzles_dots_location,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let board = Board::new(width, height)?;
            let out = call.writes("location", location)?;
            let Location { row, column, orientation } = board.locate(board.line(line)?);
            let orientation = ORIENTATIONS[orientation as usize].0;
            out.write(puzzles_dots_location {
                row: row as u32,
                column: column as u32,
                orientation,
            });
            Ok(())
        })
    }
}

/// Writes the name of a line: its two dots, each named as chess names a square. Columns of dots are
/// letters from the left, where z is followed by aa, ab and so on. Rows count from the bottom.
///
///     3  +--1--+--2--+
///        3     4     5     1 is a3-b3
///     2  +--6--+--7--+     4 is b2-b3
///        8     9    10     12 is b1-c1
///     1  +-11--+-12--+
///        a     b     c
///
/// The name is in lower case, and has the left or lower dot first. A line that is not on the board
/// is PUZZLES_ERROR_BAD_INPUT.
///
/// A NUL follows the name. On success *name_len leaves it out. If the capacity is short, *name_len
/// is the capacity needed, which counts the NUL. A capacity of 16 is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_line_name(
    width: u32,
    height: u32,
    line: u32,
    name: *mut c_char,
    name_cap: size_t,
    name_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let board = Board::new(width, height)?;
            let out = call.writes_buffer(["name", "name_len"], name.cast(), name_cap, name_len)?;
            let name = Name::of(board, board.line(line)?);
            out.reserve(length_of(&name) + 1)?.fill(|bytes| write_to(bytes, &name));
            Ok(())
        })
    }
}

/// Reads a text into the numbers of a board's lines, in the order written and with repeats.
///
/// Each item is a number or a name. Items are parted by white space, line ends, commas and
/// semicolons. One may stand in quotes, a number may have leading zeros, and the list may stand in
/// brackets, braces or parentheses: 1 3 4, [1, 3, 4] and "01";"03";"04" are alike.
///
/// A name is as in puzzles_dots_line_name(), in either case and with either dot first. Its hyphen
/// may be an en dash, or be left out. Or else all names of a list are midpoints, on a grid of twice
/// the fineness: b1 is a1-b1, and a2 is a1-a2. These may run together, as in b1a2c2. Any ? and !
/// after a name are skipped. A # starts a comment, which holds anything up to a line end.
///
/// A turn's number, as in 1. a3-b3 2. b2-b3, is skipped, but only where a name follows it. The first
/// may be any number, and each later one must be one more than the last. A bare number before a name
/// is a line, unless it is the turn number that is due or a 1 that opens the list. That is refused,
/// as its full stop is probably missing.
///
/// A text that breaks these rules is PUZZLES_ERROR_BAD_INPUT. So is a number, a dot or a midpoint
/// that is not on the board, and so are two dots that are not neighbours.
///
/// As in puzzles_sketch_read(), bad input is reported before a short capacity. A capacity of
/// text_len / 2 + 1 is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_read(
    text: *const c_char,
    text_len: size_t,
    width: u32,
    height: u32,
    lines: *mut u32,
    lines_cap: size_t,
    lines_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let text = call.reads("text", text.cast(), text_len)?;
            let board = Board::new(width, height)?;
            let out = call.writes_buffer(["lines", "lines_len"], lines, lines_cap, lines_len)?;
            let list = CheckedList::of_lines(board, text)?;
            out.reserve(list.count)?.copy(list.items().map(|(_, number)| number));
            Ok(())
        })
    }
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
        report(error, |call| {
            let lines = call.reads("lines", lines, line_count)?;
            let board = Board::new(width, height)?;
            let out =
                call.writes_buffer(["result", "result_len"], result, result_cap, result_len)?;
            let mut out = out.reserve(board.line_count())?;
            let count = Drawn::check(board, lines)?.play(Tailed::from(&mut out));
            out.set_len(count);
            Ok(())
        })
    }
}
