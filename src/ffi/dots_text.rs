//! A game as text.

use super::c::{c_char, size_t};
use super::dots_game::puzzles_dots_game;
use super::pointers::check_block;
use super::report::report;
use super::status::{puzzles_error, puzzles_status};
use crate::dots::game::{Header, SavedGame, block_size};
use crate::text::{length_of, write_to};

/// Writes a game as text, which every later release will read. Equal games give equal text:
///
///     dots 3x3 players 2 rules standard
///     presets 1 4 5 8
///     owners B
///     first B
///     moves 2 6 3
///
/// `owners` has a letter from A for each box that the presets complete, row by row, and `first` is
/// who makes the first move. Empty lists and `first A` are left out. The text is ASCII, and each of
/// its lines ends in LF.
///
/// A NUL follows the text. On success *text_len leaves it out. If the capacity is short, *text_len
/// is the capacity needed, which counts the NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_write(
    game: *const puzzles_dots_game,
    text: *mut c_char,
    text_cap: size_t,
    text_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let game = call.reads_game(game)?;
            let out = call.writes_buffer(["text", "text_len"], text.cast(), text_cap, text_len)?;
            let text = game.as_text()?;
            out.reserve(length_of(&text) + 1)?.fill(|bytes| write_to(bytes, &text));
            Ok(())
        })
    }
}

/// Reads a game from text. The block is aligned to 4 bytes, and need not be initialised.
/// `game_cap` and *game_len are in bytes. NULL with capacity 0 asks for the size, which is in
/// *game_len only if the status is PUZZLES_ERROR_BUFFER_TOO_SMALL.
///
/// The parts come in the order of puzzles_dots_game_write(), and all but `dots` and the size may be
/// left out: the defaults are two players, the standard rules and `first A`. Line ends are white
/// space, and so are comments, which start with #. The x of the size may be a multiplication sign.
/// Each list is as for puzzles_dots_read(), so it may hold names such as a3-b3.
///
/// A fault is PUZZLES_ERROR_BAD_INPUT, with its place in the text. Spelling and ranges are checked
/// before the capacity. A line that is drawn twice and a wrong number of owners are found after it.
///
/// A failure keeps any game that is in the block. With a text of up to 180x180 boxes (65,536 lines)
/// it changes no byte there. A larger one takes workspace from the last 32nd of `game_cap`, which no
/// game uses, and may leave zeros there whether it fails or not. The time is linear in the text plus
/// the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_read(
    text: *const c_char,
    text_len: size_t,
    game: *mut puzzles_dots_game,
    game_cap: size_t,
    game_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            call.spares(game.cast::<u8>(), game_cap);
            let text = call.reads("text", text.cast(), text_len)?;
            check_block("game", game.cast::<Header>())?;
            let out = call.writes_buffer(["game", "game_len"], game.cast(), game_cap, game_len)?;
            let saved = SavedGame::check(text)?;
            let size = block_size(saved.setup.board);
            out.check_capacity(size)?;
            let workspace = saved.workspace(out.real_cap());
            let mut out = out.reserve(size.max(workspace.end))?;
            let sound = saved.check_parts(out.zero(workspace))?;
            sound.restore(out.zero(0..size));
            out.set_len(size);
            Ok(())
        })
    }
}
