//! A search that remembers, and so can think in slices and from one position to the next.
//!
//! ```text
//! review    where a game was lost
//! ratings   what is shown of each line, and the pick among them
//! rate      the passes over the lines
//! notes     what those have found
//! block     how all this lies in the caller's memory
//! ```

mod block;
mod notes;
mod rate;
mod ratings;
mod review;

pub use block::{Header, LEAST_SIZE, Memory, size_for};
use rate::Rater;
pub use ratings::Rating;
use review::Reviewer;
pub use review::{Mistake, Verdict};

pub use super::bounds::Bounds;
use super::bounds::Goal;
use super::budget::Budget;
use super::graph::Turns;
pub use super::root::Kind;
use super::root::{Findings, Position, Root, Scores};
use super::think::Search;
use super::tt::Bucket;
use crate::dots::board::Line;
use crate::dots::game::GameRef;

/// A view of an engine's block.
pub struct Engine<'a> {
    seed: u32,
    memory: &'a mut Memory,
    buckets: &'a mut [Bucket],
}

pub struct Thought {
    /// None if the game is over.
    pub line: Option<Line>,
    pub margin: i32,
    pub bounds: Bounds,
    pub is_finished: bool,
    pub nodes: u64,
}

impl<'a> Engine<'a> {
    /// `body` is the rest of the block.
    pub fn new(header: Header, body: &'a mut [u64]) -> Self {
        let (memory, buckets) = header.split(body);
        Self { seed: header.seed, memory, buckets }
    }

    /// Thinks about the best line. With `rate`, it goes on to all the others, and shows each free
    /// line to that in order. The board must be one that can be searched.
    pub fn think(
        &mut self,
        game: &GameRef,
        max_nodes: u64,
        rate: Option<&mut dyn FnMut(Rating)>,
    ) -> Thought {
        let position = Position::of(game);
        self.memory.open();
        let thought = if position.boxes_left() == 0 {
            self.memory.rated = 0;
            Thought {
                line: None,
                margin: 0,
                bounds: Bounds::exactly(0),
                is_finished: true,
                nodes: 0,
            }
        } else {
            let root = Root::new(&position, game.setup.rules, Scores::in_game(game), self.seed);
            self.think_about(&root, max_nodes, rate)
        };
        self.memory.close();
        thought
    }

    /// Thinks about a game for two, and shows the verdict on each move with that move's index. Returns
    /// whether more thinking would change nothing.
    pub fn review(
        &mut self,
        game: &GameRef,
        max_nodes: u64,
        show: &mut dyn FnMut(usize, Verdict),
    ) -> bool {
        self.memory.open();
        let Memory { state, lines, rated, agenda, remarks, .. } = &mut *self.memory;
        // The notes are about a root that the search is about to leave.
        (*lines, *rated) = (0, 0);
        let mut reviewer = Reviewer { game, agenda, remarks, state, storage: &mut self.buckets };
        let is_finished = reviewer.think(&mut Budget { left: max_nodes });
        reviewer.show(show);
        self.memory.close();
        is_finished
    }

    fn think_about(
        &mut self,
        root: &Root,
        max_nodes: u64,
        rate: Option<&mut dyn FnMut(Rating)>,
    ) -> Thought {
        let Memory { state, passes, lines, rated, notes, chances, .. } = &mut *self.memory;
        let (turns, budget) = (Turns::of(root), &mut Budget { left: max_nodes });
        let search = &mut Search::new(root, turns.as_ref(), state, &mut self.buckets);
        if search.is_new() || *lines == 0 {
            passes.restart(root.position, notes);
            *lines = root.position.board.line_count() as u32;
            *rated = 0;
        }
        let (line, findings, is_finished) = if let Some(show) = rate {
            let mut rater = Rater { search, passes, notes };
            let is_finished = rater.think(budget);
            *rated = root.position.free().len() as u32;
            let (line, findings) = show_ratings(&rater, chances, show);
            (line, findings, is_finished)
        } else {
            let (findings, is_finished) = think(search, budget);
            (root.first_line(findings.turn), findings, is_finished)
        };
        let nodes = max_nodes - budget.left;
        Thought { line, margin: findings.margin(), bounds: findings.bounds, is_finished, nodes }
    }
}

/// Keeps the chances too. Returns the pick, and the findings with its margin.
fn show_ratings(
    rater: &Rater,
    chances: &mut [u16],
    show: &mut dyn FnMut(Rating),
) -> (Option<Line>, Findings) {
    let mut findings = rater.search.findings();
    let Some(pick) = rater.pick(&findings) else { return (None, findings) };
    for (line, chance) in rater.search.root.position.free().iter().zip(chances) {
        let rating = rater.rating_beside(&pick, line);
        *chance = rating.chance.map_or(u16::MAX, |it| it as u16);
        show(rating);
    }
    if pick.chance.is_some() {
        findings.estimate = pick.margin;
    }
    (Some(pick.line), findings)
}

/// The first thought about a position is that of a search. What it leaves of the budget is a head
/// start for the next, unless no node at all was needed to finish.
fn think(search: &mut Search, budget: &mut Budget) -> (Findings, bool) {
    let (is_first, max_nodes) = (search.planned() == 0, budget.left);
    search.think(Goal::Margin, max_nodes, budget);
    let first = (search.findings(), search.is_finished(Goal::Margin));
    search.think_on(Goal::Margin, budget);
    if is_first && budget.left < max_nodes {
        first
    } else {
        (search.findings(), search.is_finished(Goal::Margin))
    }
}
