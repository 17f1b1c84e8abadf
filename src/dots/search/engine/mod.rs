//! A search that remembers, and so can think in slices and from one position to the next.

mod block;
mod rate;

pub use block::{Header, LEAST_SIZE, Memory, size_for};
use rate::Rater;
pub use rate::Rating;

pub use super::bounds::Bounds;
use super::budget::Budget;
use super::graph::Graph;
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

    fn think_about(
        &mut self,
        root: &Root,
        max_nodes: u64,
        rate: Option<&mut dyn FnMut(Rating)>,
    ) -> Thought {
        let Memory { state, passes, rated, notes, chances, .. } = &mut *self.memory;
        let (graph, budget) = (&mut { Graph::EMPTY }, &mut Budget { left: max_nodes });
        let search = &mut Search::new(root, graph, state, &mut self.buckets);
        if search.planned() == 0 {
            passes.restart(root.position, notes);
            *rated = 0;
        }
        let (findings, is_finished) = if let Some(show) = rate {
            let mut rater = Rater { search, passes, notes };
            let is_finished = rater.think(budget);
            let mut findings = rater.search.findings();
            let pick = root.first_line(findings.turn);
            for (line, chance) in root.position.free().iter().zip(chances) {
                let rating = rater.rating(line, &findings, pick);
                *chance = rating.chance.map_or(u16::MAX, |it| it as u16);
                if Some(line) == pick && rating.chance.is_some() {
                    findings.estimate = rating.margin;
                }
                show(rating);
            }
            *rated = root.position.free().len() as u64;
            (findings, is_finished)
        } else {
            think(search, budget)
        };
        let (line, nodes) = (root.first_line(findings.turn), max_nodes - budget.left);
        Thought { line, margin: findings.margin(), bounds: findings.bounds, is_finished, nodes }
    }
}

/// The first thought about a position is that of a search. What it leaves of the budget is a head
/// start for the next, unless no node at all was needed to finish.
fn think(search: &mut Search, budget: &mut Budget) -> (Findings, bool) {
    let (is_first, max_nodes) = (search.planned() == 0, budget.left);
    search.think(max_nodes, budget);
    let first = (search.findings(), search.is_finished());
    search.think_on(budget);
    if is_first && budget.left < max_nodes {
        first
    } else {
        (search.findings(), search.is_finished())
    }
}
