//! A quiet position as strings and coins, so that a set of its strands is one word.
//!
//! Each strand is an *edge*, as a strand is only ever opened as a whole, and each joint is a
//! *vertex*. A search changes one graph as it goes down, and changes it back on the way up.
//!
//! ```text
//! turns       the root's turns, and the graphs that they lead to
//! build       the graph of a position
//! sacrifice   what opening an edge offers, and which edges are worth opening
//! mirror      one hash for all mirror images
//! ahead       the hashes that lie one move ahead
//! open        opening an edge, and taking that back
//! edge        a strand, and its part of the hash
//! ```

mod ahead;
mod build;
mod edge;
mod mirror;
mod open;
mod sacrifice;
mod turns;

pub use ahead::Hashes;
pub use edge::{Edge, Hash};
pub use open::Undo;
pub use sacrifice::Sacrifice;
pub use turns::Turns;

use crate::dots::board::Line;
use crate::dots::hash::hash;
use crate::dots::rules::Leftover;
use crate::dots::search::root::LONG;
use crate::dots::set::{has, lowest_off};

pub const MAX_EDGES: usize = 64;

/// A joint, by its number in the graph.
pub type Vertex = u8;

/// These stand for the border, and for both ends of a loop. Real vertices are fewer.
pub const BORDER: Vertex = Leftover::JOINTS as Vertex;
pub const LOOP: Vertex = BORDER + 1;

/// What is left of a graph. A set of edges may hold some that are gone, unless it is `edges`.
#[derive(Clone, Copy)]
pub struct Node {
    pub edges: u64,
    /// The edges with one link or more, with two or more, and so on up to the long ones.
    at_least: [u64; LONG as usize],
    /// The edges that touch no joint, and so stay as they are whatever happens elsewhere.
    apart: u64,
    /// The edges that return to their joint.
    knots: u64,
    /// The vertices that are still joints, and those of them that have only three free sides.
    pub joints: u64,
    pub threes: u64,
    /// The sum of the edges' hashes.
    hash: Hash,
    pub boxes: i32,
}

#[derive(Clone)]
pub struct Graph {
    pub node: Node,
    /// The most central first, as those make the best moves.
    edges: [Edge; MAX_EDGES],
    /// A line of each.
    lines: [u16; MAX_EDGES],
    /// The safe lines that join the same vertices as the one before them.
    twins: u64,
    /// For each vertex, the index of its box, and those of that one's mirror images.
    squares: [[u16; 8]; 64],
    /// How many of those images are in use, and the one that the names are taken from.
    facings: u8,
    facing: u8,
    /// The [name](edge::name) of each vertex, which is the same in any graph of the board.
    names: [u64; 64],
    /// The edges that are tied to each joint, among some that are gone.
    incident: [u64; 64],
    /// For each vertex that is no joint any more, the edge of which it became a link.
    hosts: [u8; 64],
    /// For each edge that is gone, the one that it was merged into, unless it was opened.
    heirs: [Option<u8>; MAX_EDGES],
    /// Whether [pairs of short chains](Self::unpaired) count for nothing, as by the standard rules.
    pairs_cancel: bool,
}

impl Node {
    /// With both of two twins.
    #[inline(always)]
    pub fn safe_lines(&self) -> u64 {
        self.edges & !self.at_least[0]
    }

    /// The edges of exactly so many links, which is one or two.
    #[inline(always)]
    pub fn of_length(&self, links: usize) -> u64 {
        self.edges & self.at_least[links - 1] & !self.at_least[links]
    }

    #[inline(always)]
    pub fn long(&self) -> u64 {
        self.edges & self.at_least[LONG as usize - 1]
    }

    #[inline(always)]
    pub fn apart(&self) -> u64 {
        self.edges & self.apart
    }

    #[inline(always)]
    pub fn knots(&self) -> u64 {
        self.edges & self.knots
    }
}

impl Graph {
    #[inline(always)]
    pub fn edge(&self, edge: usize) -> &Edge {
        &self.edges[edge % MAX_EDGES]
    }

    pub fn line(&self, edge: usize) -> Line {
        self.lines[edge].into()
    }

    /// The edges that are left at a joint.
    #[inline(always)]
    pub fn at(&self, joint: Vertex) -> u64 {
        self.node.edges & self.incident[slot(joint)]
    }

    /// The safe lines that are worth trying: of twins, only the first.
    #[inline(always)]
    pub fn safe(&self) -> u64 {
        let safe = self.node.safe_lines();
        safe & !(safe << 1 & self.twins)
    }

    /// Whether the box of a vertex has not been taken.
    pub fn is_left(&self, vertex: Vertex) -> bool {
        has(self.node.joints, vertex.into()) || self.host_of(vertex).is_some()
    }

    /// The edge of which a vertex has become a link, if it has and that is left.
    fn host_of(&self, vertex: Vertex) -> Option<usize> {
        let mut edge = (!has(self.node.joints, vertex.into())).then(|| self.hosts[slot(vertex)])?;
        while !has(self.node.edges, edge.into()) {
            edge = self.heirs[usize::from(edge)]?;
        }
        Some(edge.into())
    }

    /// The same for all positions of a board with the same strands between the same joints. A strand
    /// that lies apart counts the same wherever it is.
    #[inline(always)]
    pub fn hash(&self) -> Hash {
        self.node.hash
    }

    /// The hash of the graph and a leftover. One that hangs on a link goes by that link's strand.
    #[inline(always)]
    pub fn hash_with(&self, leftover: Leftover) -> Hash {
        let word = match leftover {
            Leftover::Nothing => return self.hash(),
            Leftover::Hanging(vertex) => match self.host_of(vertex) {
                Some(edge) => hash(self.word_of(self.edge(edge).ends, self.edge(edge).links)),
                None => 1 << 62 | self.names[slot(vertex)],
            },
            loose => 1 << 63 | loose.index() as u64,
        };
        self.hash() + Hash::of(word)
    }

    /// The edges that matter. Two chains of one box that lie apart change no margin, as whoever is
    /// given one can take it and open the other. Nor do two such chains of two boxes.
    #[inline(always)]
    pub fn unpaired(&self) -> u64 {
        let paired = |links| {
            let chains = self.node.of_length(links) & self.node.apart;
            if chains.count_ones() % 2 == 1 { lowest_off(chains) } else { chains }
        };
        self.node.edges ^ if self.pairs_cancel { paired(1) | paired(2) } else { 0 }
    }
}

/// A vertex as an index that needs no check.
#[inline(always)]
fn slot(vertex: Vertex) -> usize {
    usize::from(vertex) % 64
}
