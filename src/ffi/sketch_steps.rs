//! The sketch, a move at a time.

use super::c::{c_char, c_void, size_t};

use super::pointers::copy;
use super::report::report;
use super::sketch::checked_grid;
use super::status::{puzzles_error, puzzles_status};
use crate::error::one_of;
use crate::sketch::{Bitmap, Direction, Move, MoveList};

/// Direction: up, toward row 0.
pub const PUZZLES_SKETCH_NORTH: u32 = 0;
/// Direction: right.
pub const PUZZLES_SKETCH_EAST: u32 = 1;
/// Direction: down.
pub const PUZZLES_SKETCH_SOUTH: u32 = 2;
/// Direction: left, toward column 0.
pub const PUZZLES_SKETCH_WEST: u32 = 3;

const DIRECTIONS: &[(u32, Direction)] = &[
    (PUZZLES_SKETCH_NORTH, Direction::North),
    (PUZZLES_SKETCH_EAST, Direction::East),
    (PUZZLES_SKETCH_SOUTH, Direction::South),
    (PUZZLES_SKETCH_WEST, Direction::West),
];

/// A move, and where it stands in its text.
#[repr(C)]
pub struct puzzles_sketch_move {
    /// The byte offset of its letter. A byte order mark counts.
    pub offset: u64,
    /// The bytes from its letter through its last digit.
    pub length: u64,
    /// PUZZLES_SKETCH_NORTH, _EAST, _SOUTH or _WEST.
    pub direction: u32,
    /// As written, or UINT32_MAX if it is more.
    pub distance: u32,
}

/// The cell that the pen is on. A sketch starts with both at 0, the top left.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct puzzles_sketch_pen {
    /// The column, from the left.
    pub x: u32,
    /// The row, from the top.
    pub y: u32,
}

/// Reads a text into an array of moves, with the forms and errors of puzzles_sketch_draw_text().
///
/// Only a readable text has a number of moves, so here bad input is reported before a short
/// capacity. A capacity of text_len / 2 is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_sketch_read(
    text: *const c_char,
    text_len: size_t,
    moves: *mut puzzles_sketch_move,
    moves_cap: size_t,
    moves_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let text = call.reads("text", text.cast(), text_len)?;
            let out = call.writes_buffer(["moves", "moves_len"], moves, moves_cap, moves_len)?;
            let list = MoveList::check(text)?;
            out.reserve(list.count)?.copy(list.placed().map(|(step, bytes)| puzzles_sketch_move {
                offset: bytes.start as u64,
                length: bytes.len() as u64,
                direction: DIRECTIONS[step.direction as usize].0,
                distance: step.distance,
            }));
            Ok(())
        })
    }
}

/// Applies one move to your own pixels and pen, in time proportional to that move. Stepping
/// through a list, from an all-off grid and the top left, equals drawing it.
///
/// `pixels` holds a grid in a PUZZLES_GRID_ format, and is always its lowest address. `stride` is
/// the bytes from one row to the next: 0 for rows as puzzles_sketch_draw() writes them, more for
/// padded rows, and negative if the bottom row comes first, as in a Windows bitmap. `pixels_cap`
/// must reach the last cell in memory: `height` whole rows are always enough.
///
/// `direction` is PUZZLES_SKETCH_NORTH, _EAST, _SOUTH or _WEST, and a wall ends any `distance`.
/// *pen says where the move starts, and is set to where it stops. A pen that is not on the grid is
/// PUZZLES_ERROR_BAD_ARGUMENT.
///
/// A toggle flips a cell's bit, or the low bit of its byte. No byte is read or written but those of
/// the toggled cells, so threads may step sketches that lie side by side in one bitmap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_sketch_step(
    pixels: *mut c_void,
    pixels_cap: size_t,
    stride: i32,
    width: u32,
    height: u32,
    format: u32,
    pen: *mut puzzles_sketch_pen,
    direction: u32,
    distance: u32,
    error: *mut puzzles_error,
) -> puzzles_status {
    let bitmap = checked_grid(width, height, format).and_then(|grid| Bitmap::new(grid, stride));
    let used = bitmap.as_ref().map_or(pixels_cap, |bitmap| bitmap.size());
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            call.spares(pixels.cast::<u8>(), used.min(pixels_cap));
            call.spares(pen, 1);
            let pixels = call.writes_array("pixels", pixels.cast(), pixels_cap)?;
            let bitmap = bitmap?;
            let puzzles_sketch_pen { x, y } = copy("pen", pen)?;
            let from = bitmap.pen(x, y)?;
            let out = call.writes("pen", pen)?;
            let step = Move { direction: one_of("direction", direction, DIRECTIONS)?, distance };
            let mut pixels = pixels.reserve(bitmap.size())?;
            let (to, strokes) = bitmap.step(from, step);
            strokes.for_each(|stroke| stroke.toggle(pixels.part(stroke.bytes())));
            out.write(puzzles_sketch_pen { x: to.x as u32, y: to.y as u32 });
            Ok(())
        })
    }
}
