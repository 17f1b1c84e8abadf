//! A search that remembers, and so can think in slices and from one position to the next.

mod block;
mod rate;

pub use block::{FRONT, Header, LEAST_SIZE, Memory, size_for};
pub use rate::Rating;
use rate::{Children, Rater};

use super::budget::Budget;
use super::exact::{self, Graph, LAST_ERA, Node, Search};
use super::plan::Plan;
use super::position::Position;
use super::subject::Subject;
use super::{Dice, LEAST_WORKSPACE, careful, lead, middle};
use crate::dots::board::Line;
use crate::dots::game::{GameRef, Rules};

/// A graph, and its table with it, serves later positions until so many of its pieces are gone. By
/// then what the table knows is cheap to learn again, and a new graph is quicker to search.
const STALE: u32 = 10;

/// A proof that is likely to take fewer nodes is not held up by looking for control, or at the
/// stakes.
const WORTH_CONTROL: u64 = 1 << 15;
const WORTH_STAKES: u64 = 1 << 20;

/// A graph gets no more of the table than so many bytes for each node of its likely cost.
const ROOM: u64 = 64;

/// In a larger table a node takes about twice as long, and so it counts twice.
const CACHED: usize = 32 << 20;

/// A view of an engine's block.
pub struct Engine<'a> {
    seed: u32,
    memory: &'a mut Memory,
    middle: &'a mut [u8],
    exact: &'a mut [u8],
}

pub struct Thought {
    /// None if the game is over.
    pub line: Option<Line>,
    pub margin: i32,
    pub bounds: [i32; 2],
    pub is_finished: bool,
    pub nodes: u64,
}

impl<'a> Engine<'a> {
    /// `tables` is the rest of the block.
    pub fn new(header: Header, memory: &'a mut Memory, tables: &'a mut [u8]) -> Self {
        let (middle, exact) = header.tables(tables);
        Self { seed: header.seed, memory, middle, exact }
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
        let subject = Subject::new(&position, game.setup.rules, lead(game), self.seed);
        if position.boxes_left() == 0 || game.setup.players > 2 {
            return self.without_search(&subject, rate);
        }
        let (mut graph, budget) = (Graph::EMPTY, &mut Budget { left: max_nodes });
        let graph = self.turn_to(&subject, &mut graph).then_some(&graph);

        let Memory { findings, plan, trail, children, is_planning, middle_era, exact_era, .. } =
            &mut *self.memory;
        if *is_planning != 0 {
            let table = &mut middle::Table::new(self.middle, *middle_era);
            *is_planning = plan.advance(&subject, graph, findings, table, budget).is_err().into();
        }
        let mut search = graph.map(|graph| {
            let len = exact::cost(graph, &Node::whole(graph))
                .saturating_mul(ROOM)
                .clamp(LEAST_WORKSPACE as u64, self.exact.len() as u64)
                as usize;
            let table = exact::Table::new(&mut self.exact[..len], *exact_era);
            Search { graph, table, trail, budget, toll: if len > CACHED { 2 } else { 1 } }
        });
        if let Some(search) = search.as_mut().filter(|_| *is_planning == 0 && !findings.is_exact())
        {
            subject.prove(findings, search);
        }

        let verdict = subject.verdict(findings);
        let mut is_finished = findings.is_exact() || *is_planning == 0 && graph.is_none();
        if let Some(rate) = rate {
            let rater = Rater { subject: &subject, findings, verdict: &verdict, children, search };
            is_finished &= rater.rate_all(rate) || graph.is_none();
        }
        let (line, nodes) = (Some(verdict.line), max_nodes - budget.left);
        Thought { line, margin: verdict.margin, bounds: verdict.bounds, is_finished, nodes }
    }

    /// With more than two players, a margin is the boxes that the mover takes now.
    fn without_search(&self, subject: &Subject, rate: Option<&mut dyn FnMut(Rating)>) -> Thought {
        let (position, margin) = (subject.position, subject.offer.boxes);
        let bounds = [-position.boxes_left(), position.boxes_left()];
        if let Some(rate) = rate {
            for line in position.free().iter() {
                rate(Rating {
                    line,
                    margin: if position.least_degree(line) == 1 { margin } else { 0 },
                    bounds,
                });
            }
        }
        let line = careful::line(position, Dice::new(self.seed, position.free().len()));
        Thought { line, margin, bounds, is_finished: true, nodes: 0 }
    }

    /// Forgets what does not hold for this subject. Fills `graph`, and returns whether it could.
    /// Out of line, so that its positions are not on the stack during a search.
    #[inline(never)]
    fn turn_to(&mut self, subject: &Subject, graph: &mut Graph) -> bool {
        let (root, rules, memory) = (subject.root(), subject.rules, &mut *self.memory);
        let setup = [root.board.width() as u32, root.board.height() as u32, rules as u32];
        let is_later = setup == memory.setup && root.free().is_within(&memory.root);
        let is_same = is_later && *root.free() == memory.root && memory.findings.suit(root);
        if !is_later {
            (memory.setup, memory.middle_era) = (setup, memory.middle_era.wrapping_add(1));
        }

        let base = Position::new(root.board, &|line| memory.base.contains(line));
        let is_sound = root.free().is_within(base.free())
            && (rules == Rules::Chain || base.captures().next().is_none());
        let mut fill = |position: &Position| {
            *graph = Graph::EMPTY;
            graph.fill(position, rules, Dice::new(self.seed, position.free().len()))?;
            Some((graph.all() ^ graph.pieces_in(root)).count_ones())
        };
        let mut has_graph = is_later && is_sound && fill(&base).is_some_and(|gone| gone <= STALE);
        if !has_graph {
            has_graph = fill(root).is_some();
            memory.base = root.free().clone();
            if has_graph && memory.exact_era >= LAST_ERA {
                self.exact.fill(0);
                memory.exact_era = 0;
            }
            memory.exact_era = memory.exact_era.wrapping_add(has_graph.into());
        }
        if !is_same {
            self.begin(subject, has_graph.then_some(graph));
        }
        has_graph
    }

    /// Plans the work on a new root. How many nodes will come is unknown, so the stages go by their
    /// likely costs alone.
    fn begin(&mut self, subject: &Subject, graph: Option<&Graph>) {
        let (root, memory) = (subject.root(), &mut *self.memory);
        memory.root = root.free().clone();
        memory.findings = subject.first_findings();
        memory.children = Children::NONE;
        memory.trail.clear();
        memory.is_planning = (!memory.findings.is_exact()).into();
        if memory.is_planning == 0 {
            return;
        }
        let proof = graph.map_or(u64::MAX, |graph| exact::cost(graph, &Node::of(graph, root)));
        let allowed = middle::Table::new(self.middle, 0).reach().min(proof / 4).min(Plan::MOST);
        let is_worthwhile = |&cost: &u64| proof >= WORTH_CONTROL && cost / 4 <= allowed;
        let control = middle::cost(&subject.offer.rest, subject.rules).filter(is_worthwhile);
        let for_stakes = if proof >= WORTH_STAKES { 10_000 } else { 0 };
        memory.plan = Plan::new(control.map_or(0, |_| allowed), for_stakes);
        if let Some(graph) = graph {
            subject.start_at_the_centre(graph, &mut memory.findings);
        }
    }
}
