//! Where games start, and the solver's margins.

use bytemuck::Zeroable;
use fastrand::Rng;

use crate::dots::rules::Offer;
use crate::dots::search::bounds::Bounds;
use crate::dots::search::budget::Budget;
use crate::dots::search::graph::{Graph, Node};
use crate::dots::search::root::{Captures, Position};
use crate::dots::search::solver::{self, ResumeStack, Solver};
use crate::dots::search::tie_breaker::TieBreaker;
use crate::dots::search::tt::{Bucket, Table};
use crate::dots::{Board, Rules};

/// Draws random safe lines on an empty board, until no more than so many strands are left.
pub fn opening((width, height): (u32, u32), strands: u32, rng: &mut Rng) -> (Graph, Node) {
    let board = Board::new(width, height).ok().expect("the board is in range");
    let mut position = Position::new(board, |_| true);
    let mut lines = Vec::from_iter(position.free().iter());
    rng.shuffle(&mut lines);
    let mut left = lines.len() as u32;
    for line in lines {
        if left > strands && position.least_degree(line) > 2 {
            // A box that becomes a link makes one strand of two.
            let links = board.boxes_beside(line).filter(|&it| position.degree(it) == 3).count();
            position.draw(line);
            left -= 1 + links as u32;
        }
    }
    let mut graph = Graph::EMPTY;
    if graph.fill(&position, &position, TieBreaker::new(rng.u32(..), 0)).is_none() {
        // A closed strand takes two edges.
        return opening((width, height), strands - 1, rng);
    }
    let node = graph.locate(&Captures::of(&position)).0;
    (graph, node)
}

/// Proves margins within one graph.
pub struct Prover<'a> {
    graph: &'a Graph,
    table: Table<'a>,
}

impl<'a> Prover<'a> {
    pub fn new(graph: &'a Graph, buckets: &'a mut [Bucket]) -> Self {
        Self { graph, table: Table::new(buckets, 0, 0) }
    }

    pub fn cost(&self, node: &Node) -> u64 {
        solver::proof::cost_of(Rules::Standard, self.graph, node)
    }

    /// The margin of a player who is made `offer`, with `rest` beyond it.
    pub fn margin(&mut self, rest: &Node, offer: Offer) -> i32 {
        let (stack, budget) = (&mut ResumeStack::zeroed(), &mut Budget { left: u64::MAX });
        let (graph, table) = (self.graph, &mut self.table);
        let mut solver = Solver { rules: Rules::Standard, graph, table, stack, budget };
        let mut bounds = Bounds::of_boxes(rest.boxes + offer.boxes);
        let outcome = bounds.narrow(0, |beta| solver.test_offer(rest, offer, beta));
        assert!(outcome.is_ok());
        bounds.least
    }
}
