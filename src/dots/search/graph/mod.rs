//! A quiet position as strings and coins, so that a set of its strands is one word.
//!
//! Each strand is an *edge*, as a strand is only ever opened as a whole, and its ends are
//! *vertices*. A vertex starts as a joint, and becomes a link when all but two of its edges are gone.
//!
//! ```text
//! turns       the root's turns, and the nodes that they lead to
//! node        the edges that are left, somewhere in a search
//! sacrifice   what drawing one of them offers
//! reduced     a node's own joints and strands, and a key for all nodes of that shape
//! symmetry    the mirror images of the graph
//! ```

mod node;
mod reduced;
mod sacrifice;
mod symmetry;
mod turns;

pub use node::Node;
pub use reduced::{Reduced, isomorphic_hash};
pub use sacrifice::Sacrifice;
use symmetry::Symmetries;
pub use turns::Turns;

use super::root::{Captures, Position, Strand, strands};
use super::tie_breaker::TieBreaker;
use crate::dots::board::{Board, Line, Orientation, Square};
use crate::dots::rules::{Leftover, Offer};
use crate::dots::set::each;

pub const MAX_EDGES: usize = 64;

/// A vertex, by its number in the graph.
pub type Vertex = u8;

/// Stands for the border, to which no edge counts as tied. Real vertices are fewer.
pub const BORDER: Vertex = Leftover::JOINTS as Vertex;

/// A strand, by all that matters to the game. Equal edges are twins: it does not matter which of
/// them goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    /// In a graph they are in order, and differ unless both are the border.
    pub ends: [Vertex; 2],
    pub links: u16,
    /// Never in a graph, where a loop is two edges.
    pub is_loop: bool,
}

impl Edge {
    const NONE: Self = Self { ends: [0; 2], links: 0, is_loop: false };

    fn between([a, b]: [Vertex; 2], links: u16) -> Self {
        Self { ends: [a.min(b), a.max(b)], links, is_loop: false }
    }
}

pub struct Graph {
    /// The most central first, as those make the best moves, and twins side by side.
    pub edges: [Edge; MAX_EDGES],
    /// A line of each.
    lines: [u16; MAX_EDGES],
    edge_count: usize,
    /// The top line of each vertex's box. Those that only close a loop have none.
    boxes: [Option<u16>; BORDER as usize],
    vertex_count: usize,
    /// The edges that are tied to each vertex.
    incident: [u64; 64],
    /// The edges that are twins of the one before them.
    twins: u64,
    symmetries: Symmetries,
}

impl Graph {
    pub const EMPTY: Self = Self {
        edges: [Edge::NONE; MAX_EDGES],
        lines: [0; MAX_EDGES],
        edge_count: 0,
        boxes: [None; BORDER as usize],
        vertex_count: 0,
        incident: [0; 64],
        twins: 0,
        symmetries: Symmetries::NONE,
    };

    /// Makes an empty graph that of `rest`, in place to spare the stack. The joints of `position`,
    /// which is that or has an offer besides, are its vertices. Gives None if they do not fit.
    pub fn fill(
        &mut self,
        position: &Position,
        rest: &Position,
        ties: TieBreaker,
    ) -> Option<&Self> {
        strands(position).filter(|it| rest.is_free(it.line)).try_for_each(|it| self.add(it))?;
        self.sort(position.board, ties);
        for (at, edge) in self.edges[..self.edge_count].iter().enumerate() {
            for end in edge.ends.into_iter().filter(|&end| end != BORDER) {
                self.incident[usize::from(end)] |= 1 << at;
            }
            self.twins |= u64::from(at > 0 && self.edges[at - 1] == *edge) << at;
        }
        let boxes = &self.boxes[..self.vertex_count];
        self.symmetries.find(position.board, &self.edges[..self.edge_count], boxes);
        Some(self)
    }

    pub fn all(&self) -> u64 {
        u64::MAX.unbounded_shr((MAX_EDGES - self.edge_count) as u32)
    }

    pub fn line(&self, edge: usize) -> Line {
        self.lines[edge].into()
    }

    /// How many mirror images are the same graph, itself among them.
    pub fn symmetry_count(&self) -> usize {
        self.symmetries.count
    }

    /// The rest and the offer of the graph's position, or of one that a turn leads to.
    pub fn locate(&self, captures: &Captures) -> (Node, Offer) {
        let rest = &captures.rest;
        let is_left = |&edge: &usize| rest.is_free(self.line(edge));
        let mut left: u64 = each(self.all()).filter(is_left).map(|edge| 1 << edge).sum();
        // Of twins, the first ones count as gone, as they would be in a search.
        while let gaps @ 1.. = left << 1 & self.twins & !left {
            left ^= gaps | gaps >> 1;
        }
        (Node::new(self, left, rest.boxes_left()), captures.offer_with(|_, it| self.find(it)))
    }

    fn find(&self, square: Square) -> Option<Vertex> {
        let boxes = &self.boxes[..self.vertex_count];
        boxes.iter().position(|&it| it == Some(square.top as u16)).map(|at| at as Vertex)
    }

    fn new_vertex(&mut self, square: Option<Square>) -> Option<Vertex> {
        *self.boxes.get_mut(self.vertex_count)? = square.map(|it| it.top as u16);
        self.vertex_count += 1;
        Some(self.vertex_count as Vertex - 1)
    }

    fn vertex_at(&mut self, end: Option<Square>) -> Option<Vertex> {
        end.map_or(Some(BORDER), |square| self.find(square).or_else(|| self.new_vertex(end)))
    }

    fn add(&mut self, strand: Strand) -> Option<()> {
        // A closed strand becomes two edges, with one or two of its links as vertices.
        let (ends, links) = match (strand.knot(), strand.ends) {
            (Some(knot), _) => {
                ([self.vertex_at(Some(knot))?, self.new_vertex(None)?], strand.links - 1)
            }
            _ if strand.is_loop => {
                ([self.new_vertex(None)?, self.new_vertex(None)?], strand.links - 2)
            }
            (_, [one, other]) => {
                let ends = [self.vertex_at(one)?, self.vertex_at(other)?];
                return self.add_edge(ends, strand.links, strand.line);
            }
        };
        self.add_edge(ends, links, strand.line)?;
        self.add_edge(ends, 0, strand.line)
    }

    fn add_edge(&mut self, ends: [Vertex; 2], links: i32, line: Line) -> Option<()> {
        *self.edges.get_mut(self.edge_count)? = Edge::between(ends, links as u16);
        self.lines[self.edge_count] = line as u16;
        self.edge_count += 1;
        Some(())
    }

    fn sort(&mut self, board: Board, ties: TieBreaker) {
        let rank = |at| remoteness(board, self.line(at)) << 16 | ties.rank(self.line(at)) >> 16;
        let mut ranked = [(None, Edge::NONE, 0, 0); MAX_EDGES];
        for at in each(self.all()) {
            // Twins all take the rank of the first of them.
            let twins = each(self.all()).filter(|&it| self.edges[it] == self.edges[at]);
            ranked[at] =
                (twins.map(rank).min(), self.edges[at], ties.rank(self.line(at)), self.lines[at]);
        }
        ranked[..self.edge_count].sort_unstable();
        self.edges = ranked.map(|(_, edge, _, _)| edge);
        self.lines = ranked.map(|(_, _, _, line)| line);
    }
}

/// Inner lines come before the border, and on an oblong board those across it come first. Then the
/// order is from the centre out, which gives quick proofs.
fn remoteness(board: Board, line: Line) -> u32 {
    let (at, width, height) = (board.locate(line), board.width(), board.height());
    let is_vertical = usize::from(at.orientation == Orientation::Vertical);
    let x = (2 * at.column + 1 - is_vertical).abs_diff(width);
    let y = (2 * at.row + is_vertical).abs_diff(height);
    let is_border = x == width || y == height;
    let is_lengthwise = [width > height, height > width][is_vertical];
    u32::from(is_border) << 15
        | u32::from(is_lengthwise && !is_border) << 14
        | (2 * (x * x + y * y) + is_vertical) as u32
}
