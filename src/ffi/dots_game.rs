//! The dots-and-boxes game.

use super::c::size_t;

use super::pointers::check_block;
use super::report::report;
use super::status::{puzzles_error, puzzles_status};
use crate::dots::Board;
use crate::dots::Rules;
use crate::dots::game::{GameMut, Header, MAX_PLAYERS, Setup, block_size};
use crate::error::one_of;

/// The most players in a game. The fewest is 2.
pub const PUZZLES_DOTS_MAX_PLAYERS: u32 = 8;
const _: () = assert!(PUZZLES_DOTS_MAX_PLAYERS as usize == MAX_PLAYERS);

/// Rules: after completing a box, move again.
pub const PUZZLES_DOTS_RULES_STANDARD: u32 = 0;
/// Rules: after completing a box, move again only if some box on the board now has three sides.
pub const PUZZLES_DOTS_RULES_CHAIN: u32 = 1;

const RULES: &[(u32, Rules)] =
    &[(PUZZLES_DOTS_RULES_STANDARD, Rules::Standard), (PUZZLES_DOTS_RULES_CHAIN, Rules::Chain)];

/// A game: players take turns to draw a line, and whoever completes a box owns it.
///
/// It is one block of your memory, of puzzles_dots_game_size() bytes and 4-byte aligned. It holds
/// no pointers, so memcpy() clones it, and it needs no clean-up. The block must be whole: one that
/// was cut off cannot be noticed, and is read past its end. puzzles_dots_game_init() must come
/// first. A block that is zeroed, or is found to be overwritten, is PUZZLES_ERROR_BAD_ARGUMENT;
/// damage that is not found still gives only lines, players and scores that are in range.
///
/// The block is not a storage format. Save any game as text, with puzzles_dots_game_write(). For
/// a game that was never arranged, you can also store its settings, preset lines and moves, and
/// apply them again.
pub struct puzzles_dots_game;

/// The arguments that a game was started with.
#[repr(C)]
pub struct puzzles_dots_settings {
    /// In boxes.
    pub width: u32,
    /// In boxes.
    pub height: u32,
    /// From 2 to 8.
    pub players: u32,
    /// A PUZZLES_DOTS_RULES_ constant.
    pub rules: u32,
}

/// How a game stands.
#[repr(C)]
pub struct puzzles_dots_standing {
    /// Who is to move, from 0. Once the game is over, who moved last.
    pub player: u32,
    /// How many lines are free. The game is over at 0.
    pub lines_left: u32,
    /// Each player's boxes, and 0 for players that the game does not have.
    pub scores: [u32; 8],
}

/// Returns the bytes that a game on this board takes, or 0 if a side is invalid.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_dots_game_size(width: u32, height: u32) -> size_t {
    Board::new(width, height).map_or(0, block_size)
}

/// Starts a game on an empty board, with player 0 to move. `game_cap` is the block's size in
/// bytes, `players` is 2 to 8, and `rules` is a PUZZLES_DOTS_RULES_ constant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_init(
    game: *mut puzzles_dots_game,
    game_cap: size_t,
    width: u32,
    height: u32,
    players: u32,
    rules: u32,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            // A game that the block already holds must outlive a failure.
            let used = Board::new(width, height).map_or(game_cap, block_size);
            call.spares(game.cast::<u8>(), used.min(game_cap));
            let block = call.writes_array("game", game.cast(), game_cap)?;
            check_block("game", game.cast::<Header>())?;
            let setup =
                Setup::new(Board::new(width, height)?, players, one_of("rules", rules, RULES)?)?;
            block.reserve(block_size(setup.board))?.fill(|block| {
                GameMut::start(setup, block);
                block.len()
            });
            Ok(())
        })
    }
}

/// Draws lines before the first move, as in a Swedish or an Icelandic start. They change no turn,
/// are not in the history and cannot be undone. It may be called more than once.
///
/// Either all lines are drawn or none, and error->index says which one was refused. A line that is
/// not on the board is PUZZLES_ERROR_BAD_INPUT. One that is already drawn, would complete a box or
/// comes while the history holds a move is PUZZLES_ERROR_ILLEGAL_MOVE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_preset(
    game: *mut puzzles_dots_game,
    lines: *const u32,
    line_count: size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let lines = call.reads("lines", lines, line_count);
            let game = call.changes_game(game);
            game?.preset(lines?)
        })
    }
}

/// Starts a game from any position, such as one on paper. The game must have no line drawn.
/// `lines` become its presets, and `player` makes the first move. Undo stops at this position.
///
/// `owners` has a byte for each box, row by row, so `owner_count` is width * height. A box that
/// `lines` complete has its owner, counted from 0, and any other has PUZZLES_DOTS_NO_OWNER. If no
/// box is complete, you may pass NULL and 0 instead.
///
/// On failure the game is as it was. These are checked in turn:
///   - `player` or `owner_count` is out of range: PUZZLES_ERROR_BAD_ARGUMENT.
///   - The game has a line drawn: PUZZLES_ERROR_ILLEGAL_MOVE.
///   - A line is off the board or repeated: as in puzzles_dots_game_preset().
///   - An owner is missing, is no player, or is on a box that is not complete:
///     PUZZLES_ERROR_BAD_INPUT, and error->index is the box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_arrange(
    game: *mut puzzles_dots_game,
    lines: *const u32,
    line_count: size_t,
    owners: *const u8,
    owner_count: size_t,
    player: u32,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let lines = call.reads("lines", lines, line_count);
            let owners = call.reads("owners", owners, owner_count);
            let game = call.changes_game(game);
            game?.arrange(lines?, owners?, player)
        })
    }
}

/// Draws a line for the player to move, in constant time. A line that is not on the board is
/// PUZZLES_ERROR_BAD_INPUT, and one that is already drawn is PUZZLES_ERROR_ILLEGAL_MOVE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_move(
    game: *mut puzzles_dots_game,
    line: u32,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe { report(error, |call| call.changes_game(game)?.play(line)) }
}

/// Takes back the last move, which is one line, in constant time. With an empty history the status
/// is PUZZLES_ERROR_ILLEGAL_MOVE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_undo(
    game: *mut puzzles_dots_game,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe { report(error, |call| call.changes_game(game)?.undo()) }
}

/// Tells whose turn it is, how many lines are left, and the scores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_standing(
    game: *const puzzles_dots_game,
    standing: *mut puzzles_dots_standing,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let game = call.reads_game(game)?;
            call.writes("standing", standing)?.write(puzzles_dots_standing {
                player: game.player(),
                lines_left: game.lines_left(),
                scores: game.scores(),
            });
            Ok(())
        })
    }
}

/// Tells the arguments that the game was started with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_game_settings(
    game: *const puzzles_dots_game,
    settings: *mut puzzles_dots_settings,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let game = call.reads_game(game)?;
            let Setup { board, players, rules } = game.setup;
            call.writes("settings", settings)?.write(puzzles_dots_settings {
                width: board.width() as u32,
                height: board.height() as u32,
                players,
                rules: RULES[rules as usize].0,
            });
            Ok(())
        })
    }
}
