//! A search that remembers, and so can think in slices and from one position to the next.

mod block;
mod rate;

use block::Memory;
pub use block::{Header, LEAST_SIZE, size_for};
use rate::Rater;
pub use rate::Rating;

pub use super::bounds::Bounds;
use super::budget::Budget;
use super::graph::Graph;
use super::position::Position;
use super::root::Root;
use super::scores::Scores;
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
        if position.boxes_left() == 0 {
            return Thought {
                line: None,
                margin: 0,
                bounds: Bounds::exactly(0),
                is_finished: true,
                nodes: 0,
            };
        }
        let root = Root::new(&position, game.setup.rules, Scores::in_game(game), self.seed);
        self.memory.open();
        let Memory { state, progress, ratings, .. } = &mut *self.memory;
        let (graph, budget) = (&mut { Graph::EMPTY }, &mut Budget { left: max_nodes });
        let search = &mut Search::new(&root, graph, state, &mut self.buckets);

        // The first thought about a position is that of a search. What it leaves of the budget is
        // a head start for the next, unless no node at all was needed to finish.
        let is_first = search.is_fresh();
        search.think(max_nodes, budget);
        let first = (search.findings(), search.is_finished());
        search.think_on(budget);
        let (findings, mut is_finished) = if is_first && budget.left < max_nodes {
            first
        } else {
            (search.findings(), search.is_finished())
        };

        if is_first {
            progress.restart(&position, ratings);
        }
        if let Some(show) = rate {
            is_finished &= Rater { search, findings, progress, ratings }.rate_all(budget, show);
        }
        self.memory.close();
        let (line, nodes) = (root.first_line(findings.turn), max_nodes - budget.left);
        Thought { line, margin: findings.margin(), bounds: findings.bounds, is_finished, nodes }
    }
}
