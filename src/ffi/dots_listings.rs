//! What a game tells about all its lines or boxes.

use super::c::size_t;
use super::dots_game::puzzles_dots_game;
use super::report::report;
use super::status::{puzzles_error, puzzles_status};
use crate::dots::game::{Facts, Listing, NO_OWNER};
use crate::error::one_of;

/// Listing: all lines that are drawn, whether preset or played, sorted.
pub const PUZZLES_DOTS_LINES_DRAWN: u32 = 0;
/// Listing: the lines that are not drawn, sorted. These are the legal moves.
pub const PUZZLES_DOTS_LINES_FREE: u32 = 1;
/// Listing: the preset lines, sorted.
pub const PUZZLES_DOTS_LINES_PRESET: u32 = 2;
/// Listing: the history, which is the moves that have not been undone, in the order of play.
pub const PUZZLES_DOTS_LINES_MOVES: u32 = 3;
/// Listing: the free lines that give no box a third or fourth side, sorted.
pub const PUZZLES_DOTS_LINES_SAFE: u32 = 4;
/// Listing: the free lines that complete a box, sorted.
pub const PUZZLES_DOTS_LINES_CAPTURES: u32 = 5;

const LISTINGS: &[(u32, Listing)] = &[
    (PUZZLES_DOTS_LINES_DRAWN, Listing::Drawn),
    (PUZZLES_DOTS_LINES_FREE, Listing::Free),
    (PUZZLES_DOTS_LINES_PRESET, Listing::Preset),
    (PUZZLES_DOTS_LINES_MOVES, Listing::Moves),
    (PUZZLES_DOTS_LINES_SAFE, Listing::Safe),
    (PUZZLES_DOTS_LINES_CAPTURES, Listing::Captures),
];

/// The owner of a box that is not complete.
pub const PUZZLES_DOTS_NO_OWNER: u8 = 255;
const _: () = assert!(PUZZLES_DOTS_NO_OWNER == NO_OWNER);

/// A box as it stands. Boxes with two or three sides make chains, by the free lines between them,
/// and a chain that closes on itself is a loop.
#[repr(C)]
pub struct puzzles_dots_box {
    /// How many of its sides are drawn, from 0 to 4.
    pub sides: u32,
    /// Its chain or loop, counted from 1 in the order of their first boxes; 0 if it is in none.
    pub chain: u32,
    /// How many boxes that has, or 0.
    pub length: u32,
    /// 1 if that is a loop, else 0.
    pub is_loop: u32,
}

/// Lists line numbers; `listing` is a PUZZLES_DOTS_LINES_ constant. A capacity of
/// puzzles_dots_line_count() is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_lines(
    game: *const puzzles_dots_game,
    listing: u32,
    lines: *mut u32,
    lines_cap: size_t,
    lines_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let game = call.reads_game(game)?;
            let listing = one_of("listing", listing, LISTINGS)?;
            let count = game.count(listing)?;
            let out = call.writes_buffer(["lines", "lines_len"], lines, lines_cap, lines_len)?;
            out.reserve(count)?.fill(|lines| {
                game.list(listing, lines);
                count
            });
            Ok(())
        })
    }
}

/// Writes the owner of each of the width * height boxes, row by row: a player, from 0, or
/// PUZZLES_DOTS_NO_OWNER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_owners(
    game: *const puzzles_dots_game,
    owners: *mut u8,
    owners_cap: size_t,
    owners_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let game = call.reads_game(game)?;
            let out =
                call.writes_buffer(["owners", "owners_len"], owners, owners_cap, owners_len)?;
            let owners = game.owners()?;
            out.reserve(game.setup.board.box_count())?.copy(owners);
            Ok(())
        })
    }
}

/// Writes who drew each move of PUZZLES_DOTS_LINES_MOVES: a player, from 0. A run of one player is
/// one turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_movers(
    game: *const puzzles_dots_game,
    movers: *mut u8,
    movers_cap: size_t,
    movers_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let game = call.reads_game(game)?;
            let out =
                call.writes_buffer(["movers", "movers_len"], movers, movers_cap, movers_len)?;
            let movers = game.movers()?;
            out.reserve(movers.len())?.copy(movers);
            Ok(())
        })
    }
}

/// Describes each of the width * height boxes, row by row, in time linear in the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_boxes(
    game: *const puzzles_dots_game,
    boxes: *mut puzzles_dots_box,
    boxes_cap: size_t,
    boxes_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    const { assert!(size_of::<puzzles_dots_box>() == size_of::<Facts>()) };
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let game = call.reads_game(game)?;
            let out =
                call.writes_buffer(["boxes", "boxes_len"], boxes.cast(), boxes_cap, boxes_len)?;
            game.check_free_lines()?;
            out.reserve(game.setup.board.box_count())?.fill(|facts| {
                game.describe_boxes(facts);
                facts.len()
            });
            Ok(())
        })
    }
}
