//! Where a game was lost, and why.

use super::c::size_t;
use super::dots_engine::{PUZZLES_DOTS_NOT_JUDGED, puzzles_dots_engine};
use super::dots_game::puzzles_dots_game;
use super::dots_search::{budget, searchable};
use super::report::report;
use super::status::{puzzles_error, puzzles_status};
use crate::dots::game::Listing;
use crate::dots::search::engine::{Kind, Mistake, Verdict};
use crate::error::error;

/// Mistake: none is known, as when nothing has judged the move.
pub const PUZZLES_DOTS_MISTAKE_NONE: u32 = 0;

/// Mistake: nothing is proven either way, but the line's guess is 200 thousandths or more below the
/// best line's. A guess is compared only with a guess, even if later moves prove that the line lost.
pub const PUZZLES_DOTS_MISTAKE_GUESSED: u32 = 1;

/// Mistake: the bounds show that the best line brings a better result.
pub const PUZZLES_DOTS_MISTAKE_PROVEN: u32 = 2;

/// Kind of move: no box can be taken, and the line offers none. Every kind is a fact about the
/// position, and is the same under both rules.
pub const PUZZLES_DOTS_MOVE_SAFE: u32 = 0;

/// Kind of move: the line completes a box.
pub const PUZZLES_DOTS_MOVE_CAPTURE: u32 = 1;

/// Kind of move: a box can be taken, but the line leaves the last two of a chain, or the last four of
/// a loop, as pairs that one line each completes. The other player must then draw the next line.
pub const PUZZLES_DOTS_MOVE_DOUBLE_DEAL: u32 = 2;

/// Kind of move: a box can be taken, but the line completes none, and is no double-deal.
pub const PUZZLES_DOTS_MOVE_DECLINE: u32 = 3;

/// Kind of move: no box can be taken, and the line offers some, but leaves no double-deal.
pub const PUZZLES_DOTS_MOVE_SACRIFICE: u32 = 4;

/// Kind of move: no box can be taken, and the line offers some with which the other player can
/// double-deal, as by opening a long chain or a loop.
pub const PUZZLES_DOTS_MOVE_LOONY: u32 = 5;

/// What is known of one move, for the player who made it. Its bounds are on that player's final
/// lead: their boxes minus the other's, those owned already included, if both play their best after
/// the line. They need not meet: a lower bound above 0 proves a win, an upper bound below 0 a loss,
/// and two zeros a draw.
#[repr(C)]
pub struct puzzles_dots_verdict {
    /// The turn that it belongs to, from 1. A turn is a run of moves by one player.
    pub turn: u32,
    /// A PUZZLES_DOTS_MISTAKE_ constant.
    pub mistake: u32,
    /// The line that was drawn.
    pub line: u32,
    /// What that does: a PUZZLES_DOTS_MOVE_ constant.
    pub kind: u32,
    /// Its chance, as in puzzles_dots_engine_chances().
    pub chance: u32,
    /// Proven: after `line`, the final lead is at least this.
    pub least: i32,
    /// Proven: after `line`, the final lead is at most this.
    pub most: i32,
    /// The line with the greatest chance, which is `line` unless another is found to have more.
    pub best: u32,
    /// What that does.
    pub best_kind: u32,
    /// Its chance.
    pub best_chance: u32,
    /// Proven: after `best`, the final lead is at least this.
    pub best_least: i32,
    /// Proven: no line brings a greater final lead than this.
    pub best_most: i32,
}

fn kind(kind: Kind) -> u32 {
    match kind {
        Kind::Safe => PUZZLES_DOTS_MOVE_SAFE,
        Kind::Capture => PUZZLES_DOTS_MOVE_CAPTURE,
        Kind::DoubleDeal => PUZZLES_DOTS_MOVE_DOUBLE_DEAL,
        Kind::Decline => PUZZLES_DOTS_MOVE_DECLINE,
        Kind::Sacrifice => PUZZLES_DOTS_MOVE_SACRIFICE,
        Kind::Loony => PUZZLES_DOTS_MOVE_LOONY,
    }
}

impl From<Verdict> for puzzles_dots_verdict {
    fn from(Verdict { turn, mistake, played, best, kinds }: Verdict) -> Self {
        let chance = |chance: Option<i32>| chance.map_or(PUZZLES_DOTS_NOT_JUDGED, |it| it as u32);
        Self {
            turn,
            mistake: match mistake {
                Mistake::None => PUZZLES_DOTS_MISTAKE_NONE,
                Mistake::Guessed => PUZZLES_DOTS_MISTAKE_GUESSED,
                Mistake::Proven => PUZZLES_DOTS_MISTAKE_PROVEN,
            },
            line: played.line as u32 + 1,
            kind: kind(kinds[0]),
            chance: chance(played.chance),
            least: played.bounds.least,
            most: played.bounds.most,
            best: best.line as u32 + 1,
            best_kind: kind(kinds[1]),
            best_chance: chance(best.chance),
            best_least: best.bounds.least,
            best_most: best.bounds.most,
        }
    }
}

/// Thinks about a game for up to `max_nodes` more nodes, and writes a verdict on each of its moves,
/// in the order of play. `verdicts_cap` must be at least the number of moves, so
/// puzzles_dots_line_count() is always enough. The game need not be over. A game of more than two
/// players is PUZZLES_ERROR_BAD_ARGUMENT. The boards, the default budget, the stack and the promise
/// of progress are those of puzzles_dots_engine_think(). The engine's seed plays no part.
///
/// Called again on the same game, it goes on where it was. Bounds only tighten, and a proven mistake
/// stays one, while guesses may change. Another game, or a thought in between, may make it start
/// afresh. Afterwards the engine has no chances for puzzles_dots_engine_chances().
///
/// `finished` must not be NULL. It gets 1 if more thinking would change nothing, and otherwise 0.
/// Proofs work back from the end of the game, so a whole game on 5x5 is never finished in practice:
/// stop by a clock or a count as well.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_engine_review(
    engine: *mut puzzles_dots_engine,
    game: *const puzzles_dots_game,
    max_nodes: u64,
    finished: *mut u32,
    verdicts: *mut puzzles_dots_verdict,
    verdicts_cap: size_t,
    verdicts_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let game = call.reads_game(game);
            let engine = call.changes_engine(engine);
            let (mut engine, game) = (engine?, game?);
            searchable(&game)?;
            if let players @ 3.. = game.setup.players {
                return Err(error!(BadArgument, "game: a review needs 2 players, found {players}"));
            }
            let (moves, out) = (game.count(Listing::Moves)?, call.writes("finished", finished)?);
            let names = ["verdicts", "verdicts_len"];
            call.writes_buffer(names, verdicts, verdicts_cap, verdicts_len)?.reserve(moves)?.fill(
                |all| {
                    let show = &mut |at: usize, verdict: Verdict| all[at] = verdict.into();
                    out.write(engine.review(&game, budget(max_nodes), show).into());
                    moves
                },
            );
            Ok(())
        })
    }
}
