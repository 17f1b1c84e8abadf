//! Where games start, and the solver's margins.

use bytemuck::Zeroable;
use fastrand::Rng;

use crate::dots::rules::Offer;
use crate::dots::search::bounds::Bounds;
use crate::dots::search::budget::Budget;
use crate::dots::search::graph::Graph;
use crate::dots::search::root::Position;
use crate::dots::search::solver::{self, ResumeStack, Solver};
use crate::dots::search::tie_breaker::TieBreaker;
use crate::dots::search::tt::Table;
use crate::dots::{Board, Rules};

/// Draws random safe lines on an empty board, until no more than so many strands are left.
pub fn opening((width, height): (u32, u32), strands: u32, rng: &mut Rng) -> Graph {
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
    let ties = TieBreaker::new(rng.u32(..), 0);
    Graph::of(&position, &position, Rules::Standard, ties).expect("so many strands fit")
}

/// About how many nodes a proof takes.
pub fn cost(graph: &Graph) -> u64 {
    solver::proof::cost_of(Rules::Standard, graph)
}

/// The margin of a player who must draw a line.
pub fn margin(graph: &mut Graph, table: &mut Table) -> i32 {
    let (stack, budget) = (&mut ResumeStack::zeroed(), &mut Budget { left: u64::MAX });
    let mut bounds = Bounds::of_boxes(graph.node.boxes);
    let mut solver = Solver::new(Rules::Standard, graph, table, stack, budget);
    let outcome = bounds.narrow_until(|_| false, 0, |beta| solver.test_offer(Offer::NOTHING, beta));
    assert!(outcome.is_ok());
    bounds.least
}
