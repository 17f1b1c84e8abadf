//! The sketch, drawn in one call.

use super::c::{c_char, c_void, size_t};

use super::pointers::{Buffer, Strings};
use super::report::report;
use super::status::{puzzles_error, puzzles_status};
use crate::error::{Result, one_of};
use crate::sketch::{self, Easel, Format, Grid, MoveArray, MoveText, Moves, Sketch};

/// The largest width or height of a sketch, in cells. The smallest is 1.
pub const PUZZLES_SKETCH_MAX_SIDE: u32 = 32768;
const _: () = assert!(PUZZLES_SKETCH_MAX_SIDE == sketch::MAX_SIDE);

/// Grid format: rows of '0' and '1', each ended by '\n', and then a NUL. It takes
/// (width + 1) * height + 1 bytes, and the written length is one less.
pub const PUZZLES_GRID_TEXT: u32 = 0;
/// Grid format: width * height bytes of 0 or 1, row by row.
pub const PUZZLES_GRID_BYTES: u32 = 1;
/// Grid format: a bit per cell, high bit first, each row padded to bytes with zeros, as in PBM.
pub const PUZZLES_GRID_BITS: u32 = 2;

pub(super) fn checked_grid(width: u32, height: u32, format: u32) -> Result<Grid> {
    const FORMATS: &[(u32, Format)] = &[
        (PUZZLES_GRID_TEXT, Format::Text),
        (PUZZLES_GRID_BYTES, Format::Bytes),
        (PUZZLES_GRID_BITS, Format::Bits),
    ];
    Grid::new(width, height, one_of("format", format, FORMATS)?)
}

/// Returns the bytes that a grid takes in a PUZZLES_GRID_ format, or 0 if an argument is invalid.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_sketch_grid_size(width: u32, height: u32, format: u32) -> size_t {
    checked_grid(width, height, format).map_or(0, Grid::size)
}

/// Draws moves on an all-off grid, and writes it in a PUZZLES_GRID_ format.
///
/// The pen starts at the top left. A move is N, E, S or W and a distance of any number of digits.
/// Each cell stepped onto toggles, and a wall ends the move: {"E7", "W2"} on 5x1 gives 01001.
///
/// Each element of `moves` is a NUL-terminated string with one move, and optional white space or
/// line ends around it. The strings are the input, so they are checked last and in order. If one is
/// unreadable, is NULL or overlaps an output, error->index says which.
/// `grid_cap` must be at least puzzles_sketch_grid_size(). A long move costs no extra time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_sketch_draw(
    moves: *const *const c_char,
    move_count: size_t,
    width: u32,
    height: u32,
    format: u32,
    grid: *mut c_void,
    grid_cap: size_t,
    grid_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let moves = call.reads_strings("moves", moves, move_count)?;
            let layout = checked_grid(width, height, format)?;
            let out = call.writes_buffer(GRID, grid.cast(), grid_cap, grid_len)?;
            draw(layout, MoveArray::new(Strings::new(moves, &out)), out)
        })
    }
}

/// As puzzles_sketch_draw(), with the moves in one text.
///
/// Moves are parted by white space, line ends, commas and semicolons, or by nothing. A move may
/// stand in quotes, and the list in braces or brackets: E1S2, e 1; s 2 and {"E1", "S2"} are alike.
/// An empty text gives an all-off grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_sketch_draw_text(
    text: *const c_char,
    text_len: size_t,
    width: u32,
    height: u32,
    format: u32,
    grid: *mut c_void,
    grid_cap: size_t,
    grid_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let text = call.reads("text", text.cast(), text_len)?;
            let layout = checked_grid(width, height, format)?;
            let out = call.writes_buffer(GRID, grid.cast(), grid_cap, grid_len)?;
            draw(layout, MoveText::new(text), out)
        })
    }
}

const GRID: [&str; 2] = ["grid", "grid_len"];

fn draw(grid: Grid, moves: impl Moves, out: Buffer<u8>) -> Result<()> {
    let out = out.reserve(grid.size())?;
    let mut easel = Easel::EMPTY;
    let sketch = Sketch::check(grid, moves, &mut easel)?;
    out.fill(|bytes| sketch.render(bytes));
    Ok(())
}
