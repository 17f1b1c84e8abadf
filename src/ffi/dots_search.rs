//! The dots-and-boxes opponent.

use super::c::{c_void, size_t};

use super::dots_game::puzzles_dots_game;
use super::pointers::{Scratch, copy};
use super::report::report;
use super::status::{puzzles_error, puzzles_status};
use crate::dots::Board;
use crate::dots::game::GameRef;
use crate::dots::search::{self, BEST_SKILL, LEAST_WORKSPACE, Level, Options};
use crate::error::{Result, error};

/// The largest width or height of a board that can be searched.
pub const PUZZLES_DOTS_SEARCH_MAX_SIDE: u32 = 64;
const _: () = assert!(PUZZLES_DOTS_SEARCH_MAX_SIDE == search::MAX_SIDE);

/// The budget of a search or a thought whose max_nodes is 0.
pub const PUZZLES_DOTS_DEFAULT_NODES: u32 = 100000;

/// Level: searches for the best move. With more than two players, it looks for the move that wins
/// most often against careful players.
pub const PUZZLES_DOTS_LEVEL_BEST: u32 = 0;
/// Level: takes a box, else draws a line that offers none, else offers the fewest.
pub const PUZZLES_DOTS_LEVEL_CAREFUL: u32 = 1;
/// Level: draws any free line.
pub const PUZZLES_DOTS_LEVEL_RANDOM: u32 = 2;
/// Level: add a skill from 1, a beginner who takes a box and sees little else, to
/// PUZZLES_DOTS_MAX_SKILL. Each skill beats the one below in most games. All but the highest have a
/// budget of their own, and max_nodes can only lower it.
pub const PUZZLES_DOTS_LEVEL_SKILL: u32 = 100;

/// The highest skill, which is the best level.
pub const PUZZLES_DOTS_MAX_SKILL: u32 = 10;
const _: () = assert!(PUZZLES_DOTS_MAX_SKILL == BEST_SKILL);

fn level(code: u32) -> Result<Level> {
    match (code, code.wrapping_sub(PUZZLES_DOTS_LEVEL_SKILL)) {
        (PUZZLES_DOTS_LEVEL_BEST, _) => Ok(Level::Skill(BEST_SKILL)),
        (PUZZLES_DOTS_LEVEL_CAREFUL, _) => Ok(Level::Careful),
        (PUZZLES_DOTS_LEVEL_RANDOM, _) => Ok(Level::Random),
        (_, skill @ 1..=BEST_SKILL) => Ok(Level::Skill(skill)),
        _ => Err(error!(BadArgument, "level: expected 0 to 2, or 101 to 110, found {code}")),
    }
}

pub(super) fn budget(max_nodes: u64) -> u64 {
    if max_nodes == 0 { PUZZLES_DOTS_DEFAULT_NODES.into() } else { max_nodes }
}

pub(super) fn searchable(game: &GameRef) -> Result<()> {
    search::supports(game.setup.board)?;
    game.check_free_lines().map(drop)
}

/// How to search. All zero gives the defaults.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct puzzles_dots_options {
    /// The most positions to visit; a costly step counts as several. 0 means
    /// PUZZLES_DOTS_DEFAULT_NODES, and UINT64_MAX means no limit.
    pub max_nodes: u64,
    /// A PUZZLES_DOTS_LEVEL_ constant.
    pub level: u32,
    /// Varies the pick among moves that look equally good, and the slips of a skill. The library
    /// has no source of chance, so give each game a new seed, and keep it through that game.
    pub seed: u32,
}

impl puzzles_dots_options {
    /// # Safety
    /// `options` is NULL or can be read.
    unsafe fn or_default(options: *const Self) -> Result<Self> {
        // SAFETY: the caller vouches for the memory.
        if options.is_null() { Ok(Self::default()) } else { unsafe { copy("options", options) } }
    }

    fn check(self) -> Result<Options> {
        Ok(Options {
            max_nodes: budget(self.max_nodes),
            level: level(self.level)?,
            seed: self.seed,
        })
    }
}

/// The move that a search picked.
#[repr(C)]
pub struct puzzles_dots_choice {
    /// How much of max_nodes it used. It uses none where that could not improve the move.
    pub nodes: u64,
    /// A legal move, or 0 if the game is over.
    pub line: u32,
    /// Of the boxes that nobody owns yet, the mover's minus the other player's. With more than two
    /// players, the boxes that the mover can take now.
    pub margin: i32,
    /// 1 if the margin is exact under best play and the line attains it; 0 if both are estimates.
    /// Only the best level with two players proves an unfinished game. At the other levels the
    /// margin is a guess about the position, whatever line was picked. If you play a proven line
    /// and it is still your turn, the same options and capacity prove the next one too.
    pub proven: u32,
    /// Always 0.
    pub reserved: u32,
}

/// Returns the least bytes of workspace for this board, or 0 if it cannot be searched.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_dots_search_size(width: u32, height: u32) -> size_t {
    Board::new(width, height).and_then(search::supports).map_or(0, |()| LEAST_WORKSPACE)
}

/// Returns the most bytes of workspace that a search with these options can make use of: more never
/// changes its choice. `options` may be NULL for the defaults, and a skill's own budget counts.
/// Returns 0 if the board cannot be searched or the options are invalid.
///
/// It is at least puzzles_dots_search_size(), and never overflows. But for a large budget it can be
/// more than any machine has, so take the lesser of this and what you can spare.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_search_size_for(
    width: u32,
    height: u32,
    options: *const puzzles_dots_options,
) -> size_t {
    let size = || -> Result<usize> {
        let board = Board::new(width, height)?;
        search::supports(board)?;
        // SAFETY: the module's contract.
        let given = unsafe { puzzles_dots_options::or_default(options) }?;
        Ok(search::most_workspace(board, &given.check()?))
    };
    size().unwrap_or(0)
}

/// Picks a move for the player whose turn it is, under the game's own rules. It does not make the
/// move. `options` may be NULL for the defaults. They are read first, so `choice` may overlap them.
/// A finished game is proven, with margin 0.
///
/// Always test choice->proven: even with no limit on nodes, a position with over 64 free lines may
/// be only estimated. With no limit, an early position on 5x5 will not finish in practice.
///
/// `workspace` is scratch memory of any alignment, and of at least puzzles_dots_search_size() bytes
/// at every level. What it held never matters. More of it speeds up deep searches, up to
/// puzzles_dots_search_size_for(). Time follows the nodes used and the board, not the capacity.
/// Within one library version, the same game, options and capacity give the same choice.
///
/// This call uses up to 64 KiB of stack. A board past PUZZLES_DOTS_SEARCH_MAX_SIDE is
/// PUZZLES_ERROR_BAD_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_search(
    game: *const puzzles_dots_game,
    options: *const puzzles_dots_options,
    workspace: *mut c_void,
    workspace_cap: size_t,
    choice: *mut puzzles_dots_choice,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            call.spares(options, 1);
            let game = call.reads_game(game)?;
            searchable(&game)?;
            let given = puzzles_dots_options::or_default(options)?;
            let workspace = call.writes_array("workspace", workspace.cast(), workspace_cap)?;
            call.check_unwritten("options", options)?;
            let out = call.writes("choice", choice)?;
            let options = given.check()?;
            let mut workspace = Scratch::from(workspace.reserve_all(LEAST_WORKSPACE)?);
            let found = search::choose(&game, &options, &mut workspace);
            out.write(puzzles_dots_choice {
                nodes: found.nodes,
                line: found.line.map_or(0, |line| line as u32 + 1),
                margin: found.margin,
                proven: found.is_proven.into(),
                reserved: 0,
            });
            Ok(())
        })
    }
}
