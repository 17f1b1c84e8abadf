//! The opponent: its levels, and the search behind the best of them. [`super`] has the glossary.
//!
//! [`choose`] hands the root to `think`, which runs the stages. Each line of this map uses only
//! those below it.
//!
//! ```text
//! engine       a search that remembers: it thinks in slices, rates every line and reviews a game
//! think        the search itself: a guess, and then a proof
//! shares       the nodes that each of those gets
//! guess        the stages that guess, and the chances that they give lines
//! solver       the proof of the margin, by MTD(f) over null-window negamax
//! graph        a position as strings and coins, and the root's turns in it
//! root         a position as lines, and what is known of the one that was asked about
//! tt           the transposition table, which the stages share
//! skill, bounds, budget, tie_breaker
//! ```
//!
//! The rules are in [`super::rules`]. What is `pub` here, but for `engine`, serves `training/`.

pub mod bounds;
pub mod budget;
pub mod engine;
pub mod graph;
pub mod guess;
pub mod root;
mod shares;
mod skill;
pub mod solver;
mod think;
pub mod tie_breaker;
pub mod tt;

use bounds::Goal;
use budget::{BOXES_A_NODE, Budget};
use bytemuck::Zeroable;
use graph::Turns;
use root::{Findings, Position, Root, Scores, endgame, heuristic};
pub use root::{MAX_SIDE, supports};
use skill::Attention;
pub use skill::BEST as BEST_SKILL;
use think::{Search, State};
use tie_breaker::TieBreaker;
use tt::LEAST_BUCKETS;
pub use tt::{Bucket, Storage};

use super::board::{Board, Line};
use super::game::GameRef;

/// The least table, and a bucket's worth of bytes to align it.
pub const LEAST_WORKSPACE: usize = (LEAST_BUCKETS + 1) * size_of::<Bucket>();

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    /// From 1 to [`BEST_SKILL`].
    Skill(u32),
    Careful,
    Random,
}

pub struct Options {
    pub max_nodes: u64,
    pub level: Level,
    pub seed: u32,
}

pub struct Choice {
    /// None if the game is over.
    pub line: Option<Line>,
    pub margin: i32,
    pub is_proven: bool,
    pub nodes: u64,
}

/// The most bytes of its workspace that [`choose`] can ask for.
pub fn most_workspace(board: Board, options: &Options) -> usize {
    let nodes = match options.level {
        Level::Skill(skill) => skill::most_attention(skill).min(options.max_nodes),
        Level::Careful | Level::Random => 0,
    };
    let bytes = (tt::buckets_for(board, nodes) + 1) * size_of::<Bucket>() as u64;
    bytes.min(isize::MAX as u64) as usize
}

/// The board must be one that [`supports`] accepts.
pub fn choose(game: &GameRef, options: &Options, storage: &mut dyn Storage) -> Choice {
    let position = Position::of(game);
    if position.boxes_left() == 0 {
        return Choice { line: None, margin: 0, is_proven: true, nodes: 0 };
    }
    let root = Root::new(&position, game.setup.rules, Scores::in_game(game), options.seed);
    // These levels pick each line anew, while the ties of a root last for its turn.
    let ties = TieBreaker::new(options.seed, position.free().len());
    let line = match options.level {
        Level::Random => heuristic::random(&position, ties),
        Level::Careful => heuristic::careful(&position, ties),
        Level::Skill(skill) => match skill::attention(skill, root.ties) {
            Attention::Strands(count) => heuristic::careful_among(&position, ties, count),
            Attention::Nodes(nodes) => {
                let options = Options { max_nodes: nodes.min(options.max_nodes), ..*options };
                return search(&root, &options, storage);
            }
        },
    };
    let margin = Findings::at_a_glance(&root).with_double_deal(&root).margin();
    Choice { line, margin, is_proven: false, nodes: 0 }
}

fn search(root: &Root, options: &Options, storage: &mut dyn Storage) -> Choice {
    let budget = &mut Budget { left: options.max_nodes };
    let findings = think_once(root, options.max_nodes, budget, storage);
    let is_proven = findings.bounds.is_exact()
        && options.level == Level::Skill(BEST_SKILL)
        && lasts_the_turn(root, findings, options, budget, storage);
    let (line, nodes) = (root.first_line(findings.turn), options.max_nodes - budget.left);
    Choice { line, margin: findings.margin(), is_proven, nodes }
}

/// Out of line, so that no two graphs and states are on the stack.
#[inline(never)]
fn think_once(
    root: &Root,
    max_nodes: u64,
    budget: &mut Budget,
    storage: &mut dyn Storage,
) -> Findings {
    let (turns, state) = (Turns::of(root), &mut State::zeroed());
    let mut search = Search::new(root, turns.as_ref(), state, storage);
    search.think(Goal::Margin, max_nodes, budget);
    search.findings()
}

/// The header promises that a proof lasts for its turn. That holds by itself where all calls of the
/// turn make the same search, need none, or have no limit. Under the chain rule each capture that is
/// not neutral leads to a new search, so the only way to know is to make those now.
fn lasts_the_turn(
    root: &Root,
    mut findings: Findings,
    options: &Options,
    budget: &mut Budget,
    storage: &mut dyn Storage,
) -> bool {
    let is_one_search = root.defers_double_deal() || options.max_nodes == u64::MAX;
    if is_one_search || endgame::solve(root.rest(), root.rules).is_some() {
        return true;
    }
    let mut position = root.after_neutral_captures();
    loop {
        let Some(line) = root.later(&position).first_line(findings.turn) else { return false };
        if position.draw(line) == 0 || position.captures().next().is_none() {
            return true;
        }
        position = root.later(&position).after_neutral_captures();
        if budget.spend(root.rest().boxes_left() as u64 / BOXES_A_NODE).is_err() {
            return false;
        }
        findings = think_once(&root.later(&position), options.max_nodes, budget, storage);
        if !findings.bounds.is_exact() {
            return false;
        }
    }
}
