//! Opening an edge, and taking that back.
//!
//! A joint that falls to two strands becomes a link, and its strands merge into the one with the
//! lower number.
//!
//! ```text
//! A --1-- B --2-- C        A ------1------ C      1 now has the links of 1 and 2,
//!         |3          =>                          and B
//!         D                        D
//! ```

use super::{BORDER, Edge, Graph, LOOP, MAX_EDGES, Node, Vertex, slot};
use crate::dots::set::{both_of, each, has};

/// What [`Graph::undo`] needs.
pub struct Undo {
    node: Node,
    merges: [Option<Merge>; 2],
}

/// What merging two edges has overwritten.
#[derive(Clone, Copy)]
pub(super) struct Merge {
    kept: u8,
    old: Edge,
    /// The vertex to which it came to be tied.
    reached: Vertex,
}

impl Graph {
    /// Draws a line of an edge, and takes all the boxes that this offers.
    pub fn open(&mut self, edge: usize) -> Undo {
        let (node, [a, b]) = (self.node, self.edge(edge).ends);
        self.remove(edge);
        let merges = match has(node.knots, edge) {
            false => [self.loosen(a), self.loosen(b)],
            true => [self.untie(a, edge), None],
        };
        Undo { node, merges }
    }

    /// Takes back the last [`Self::open`] that is not taken back yet.
    #[inline(always)]
    pub fn undo(&mut self, undo: &Undo) {
        self.node = undo.node;
        for Merge { kept, old, reached } in undo.merges.iter().rev().flatten() {
            self.edges[usize::from(*kept) % MAX_EDGES] = *old;
            if !old.ends.contains(reached) {
                self.incident[slot(*reached)] &= !(1 << kept);
            }
        }
    }

    #[inline(always)]
    fn remove(&mut self, edge: usize) {
        debug_assert!(has(self.node.edges, edge));
        let Edge { hash, links, .. } = *self.edge(edge);
        self.node.edges ^= 1 << edge;
        self.node.hash = self.node.hash - hash;
        self.node.boxes -= i32::from(links);
        self.heirs[edge % MAX_EDGES] = None;
    }

    /// Follows from the loss of one strand at a vertex.
    #[inline(always)]
    fn loosen(&mut self, vertex: Vertex) -> Option<Merge> {
        if has(self.node.threes, slot(vertex)) {
            return Some(self.dissolve(vertex));
        }
        self.node.threes |= self.node.joints & 1 << vertex;
        None
    }

    /// Follows from the loss of a knot. If that leaves its joint one strand, both of those fall too.
    #[inline(never)]
    fn untie(&mut self, joint: Vertex, knot: usize) -> Option<Merge> {
        if !has(self.node.threes, slot(joint)) {
            return Some(self.dissolve(joint));
        }
        let stalk = each(self.at(joint)).next()?;
        self.retire(joint, knot);
        self.node.boxes -= 1;
        self.remove(stalk);
        self.loosen(self.edge(stalk).far_from(joint))
    }

    /// Makes a link of a joint that has two free sides left.
    #[inline(always)]
    pub(super) fn dissolve(&mut self, joint: Vertex) -> Merge {
        let [kept, lost] = both_of(self.at(joint));
        let (old, other) = (*self.edge(kept), *self.edge(lost));
        self.node.hash = self.node.hash - old.hash;
        let new = if kept == lost {
            self.new_edge([LOOP; 2], old.links + 1)
        } else {
            self.node.edges ^= 1 << lost;
            self.node.hash = self.node.hash - other.hash;
            self.heirs[lost % MAX_EDGES] = Some(kept as u8);
            self.merged(&old, joint, &other)
        };
        self.retire(joint, kept);
        self.place(kept, new);
        Merge { kept: kept as u8, old, reached: new.ends[1] }
    }

    #[inline(always)]
    fn retire(&mut self, joint: Vertex, host: usize) {
        self.node.joints &= !(1 << joint);
        self.node.threes &= !(1 << joint);
        self.hosts[slot(joint)] = host as u8;
    }

    /// Puts an edge in its place, where its first end is tied already.
    #[inline(always)]
    pub(super) fn place(&mut self, at: usize, edge: Edge) {
        let ([a, b], node) = (edge.ends, &mut self.node);
        for (fewer, set) in (0..).zip(&mut node.at_least) {
            *set |= u64::from(edge.links > fewer) << at;
        }
        node.apart |= u64::from(edge.is_apart()) << at;
        node.knots = node.knots & !(1 << at) | u64::from(a == b && a < BORDER) << at;
        node.hash = node.hash + edge.hash;
        self.incident[slot(b)] |= 1 << at;
        self.edges[at % MAX_EDGES] = edge;
    }
}
