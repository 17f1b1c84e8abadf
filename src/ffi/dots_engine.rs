//! The opponent that remembers.

use super::c::size_t;

use super::dots_game::puzzles_dots_game;
use super::dots_search::{budget, searchable};
use super::pointers::check_block;
use super::report::report;
use super::status::{puzzles_error, puzzles_status};
use crate::dots::search::engine::{self, Bounds, Header, LEAST_SIZE, Rating, Thought};
use crate::dots::{Board, search};

/// The chance of a line that nothing has judged.
pub const PUZZLES_DOTS_NOT_JUDGED: u32 = 65535;

/// A search that remembers, so that it can think a slice at a time and stop whenever you like.
///
/// It is one block of your memory, aligned as malloc() aligns. It holds no pointers and needs no
/// clean-up. Like a game's, the block must be whole and is not a storage format, and a zeroed one
/// is PUZZLES_ERROR_BAD_ARGUMENT. Other damage may give wrong margins, but never a line that is not
/// free. One engine serves any board that can be searched, under either rules.
pub struct puzzles_dots_engine;

/// What an engine has found so far.
#[repr(C)]
pub struct puzzles_dots_thought {
    /// The nodes of this call; at most max_nodes.
    pub nodes: u64,
    /// The best move so far; 0 only when the game is over.
    pub line: u32,
    /// As in puzzles_dots_choice, and within the bounds. It is proven once they meet.
    pub margin: i32,
    /// Proven: the line gets at least this.
    pub least: i32,
    /// Proven: no move gets more.
    pub most: i32,
    /// 1 if more thinking about this position would change nothing. That need not mean a proof.
    pub finished: u32,
    /// Always 0.
    pub reserved: u32,
}

/// The mover's margin if a line is drawn now.
#[repr(C)]
pub struct puzzles_dots_rating {
    /// A free line.
    pub line: u32,
    /// Within the bounds. Until they meet, it is a guess that brings the result which the line's
    /// chance makes likely. If the line is not judged, it only counts the boxes on offer.
    pub margin: i32,
    /// Proven: it is at least this.
    pub least: i32,
    /// Proven: it is at most this.
    pub most: i32,
}

impl From<Thought> for puzzles_dots_thought {
    fn from(
        Thought { line, margin, bounds: Bounds { least, most }, is_finished, nodes }: Thought,
    ) -> Self {
        let line = line.map_or(0, |line| line as u32 + 1);
        Self { nodes, line, margin, least, most, finished: is_finished.into(), reserved: 0 }
    }
}

/// Returns the bytes that suit about this many nodes of thinking about one position, up to 1 GiB.
/// With 0 nodes it is the least size. Returns 0 if the board cannot be searched.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_dots_engine_size(width: u32, height: u32, nodes: u64) -> size_t {
    let board = Board::new(width, height).ok().filter(|&board| search::supports(board).is_ok());
    board.map_or(0, |board| engine::size_for(board, nodes))
}

/// Sets an engine up in all `engine_cap` bytes. This call clears them, so no later one has to.
/// `engine_cap` must be at least `puzzles_dots_engine_size(width, height, 0)`.
/// `seed` varies the pick among moves that look equally good. The library has no source of chance,
/// so set the engine up with a new seed for each game that should differ.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_engine_init(
    engine: *mut puzzles_dots_engine,
    engine_cap: size_t,
    seed: u32,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            call.spares(engine.cast::<u8>(), engine_cap);
            let block = call.writes_array("engine", engine.cast(), engine_cap)?;
            check_block("engine", engine.cast::<Header>())?;
            block.reserve_all(LEAST_SIZE)?.fill(|block| {
                let header = Header::new(engine.addr(), block.len(), seed);
                block[..size_of::<Header>()].copy_from_slice(bytemuck::bytes_of(&header));
                block.len()
            });
            Ok(())
        })
    }
}

/// Thinks about the move of the player whose turn it is, for up to `max_nodes` more nodes. That is
/// as in puzzles_dots_options, and so are the boards, the play with more than two players and the
/// stack. Time is about proportional to the nodes, whatever the engine's size.
///
/// Called again on the same position, it goes on where it was, and the bounds only tighten. Slices
/// of 1,000 nodes or more always make progress. On a later position of that game it uses what still
/// holds, so it may think on the other player's time. On any other position, board or rules it
/// starts afresh. Within one library version, the same calls give the same answers.
///
/// An early position on 5x5 is never finished in practice, so stop by a clock or a count as well.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_engine_think(
    engine: *mut puzzles_dots_engine,
    game: *const puzzles_dots_game,
    max_nodes: u64,
    thought: *mut puzzles_dots_thought,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let game = call.reads_game(game);
            let engine = call.changes_engine(engine);
            let (mut engine, game) = (engine?, game?);
            searchable(&game)?;
            let out = call.writes("thought", thought)?;
            out.write(engine.think(&game, budget(max_nodes), None).into());
            Ok(())
        })
    }
}

/// As puzzles_dots_engine_think(), and rates every free line, in the order of their numbers. It first
/// proves who wins the position, then who wins after each line, and only then the margins. While a
/// result is open, a quarter of the nodes may go to the lines' chances. No line has a greater chance
/// than thought->line, and mirror images get the same rating. Here thought->finished is 1 only if no
/// rating would change either. `ratings_cap` must be at least the number of free lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_engine_rate(
    engine: *mut puzzles_dots_engine,
    game: *const puzzles_dots_game,
    max_nodes: u64,
    thought: *mut puzzles_dots_thought,
    ratings: *mut puzzles_dots_rating,
    ratings_cap: size_t,
    ratings_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let game = call.reads_game(game);
            let engine = call.changes_engine(engine);
            let (mut engine, game) = (engine?, game?);
            searchable(&game)?;
            let out = call.writes("thought", thought)?;
            let list =
                call.writes_buffer(["ratings", "ratings_len"], ratings, ratings_cap, ratings_len)?;
            list.reserve(game.lines_left() as usize)?.fill(|list| {
                let mut slots = list.iter_mut();
                let rate = &mut |Rating {
                                     line, margin, bounds: Bounds { least, most }, ..
                                 }| {
                    if let Some(slot) = slots.next() {
                        *slot = puzzles_dots_rating { line: line as u32 + 1, margin, least, most };
                    }
                };
                out.write(engine.think(&game, budget(max_nodes), Some(rate)).into());
                list.len()
            });
            Ok(())
        })
    }
}

/// Writes a chance for each rating of the last puzzles_dots_engine_rate(), in the same order, and
/// does no thinking. The length is 0 if the engine has not rated the position that it last saw.
///
/// A chance is the mover's share of the point if that line is drawn, in thousandths, with best play
/// on both sides and a draw counting half. It counts the boxes that are owned already.
///   - A line that is proven to lose, draw or win has 0, 500 or 1000. A guess can be 500 too, so
///     tell a proven draw by the rating's bounds.
///   - A guess is from 1 to 999, and within what those bounds allow.
///   - A line that nothing has judged, as in the opening of a large board, has
///     PUZZLES_DOTS_NOT_JUDGED. A call with few nodes may leave some lines so. Under the chain
///     rule a line is either proven or not judged, and with more than two players none is judged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzles_dots_engine_chances(
    engine: *const puzzles_dots_engine,
    chances: *mut u32,
    chances_cap: size_t,
    chances_len: *mut size_t,
    error: *mut puzzles_error,
) -> puzzles_status {
    // SAFETY: the module's contract.
    unsafe {
        report(error, |call| {
            let all = call.reads_engine(engine)?.chances();
            let out =
                call.writes_buffer(["chances", "chances_len"], chances, chances_cap, chances_len)?;
            out.reserve(all.len())?
                .copy(all.map(|it| it.map_or(PUZZLES_DOTS_NOT_JUDGED, u32::from)));
            Ok(())
        })
    }
}
