//! The hashes of the graphs that lie one move ahead, without making those moves.

use super::{Edge, Graph, Hash, MAX_EDGES, Vertex};
use crate::dots::set::{both_of, each, lowest_off};

/// A hash for each edge.
pub type Hashes = [Hash; MAX_EDGES];

impl Graph {
    /// Writes the hash that opening each of some `edges` leads to, and spoils the other hashes.
    ///
    /// An edge takes its own hash away. At each end that is a joint of three, it also merges the two
    /// other strands. That does not hold for an edge that is *tangled*, which is opened to find out.
    #[inline(always)]
    pub fn hashes_after(&mut self, edges: u64, hashes: &mut Hashes) {
        for edge in each(edges) {
            hashes[edge] = self.hash() - self.edge(edge).hash;
        }
        let mut tangled = self.node.knots;
        for joint in each(self.node.threes).map(|it| it as Vertex) {
            if self.at(joint) & edges == 0 {
                continue;
            }
            let [first, last] = both_of(self.at(joint));
            let middle = lowest_off(self.at(joint)).trailing_zeros() as usize;
            let (a, b, c) = (self.edge(first), self.edge(middle), self.edge(last));
            for (opened, one, other) in [(first, b, c), (middle, a, c), (last, a, b)] {
                let hash = &mut hashes[opened % MAX_EDGES];
                *hash = *hash + self.merged(one, joint, other).hash - one.hash - other.hash;
            }
            tangled |= self.tangled_at(joint, [a, b, c]);
        }
        for edge in each(edges & tangled) {
            hashes[edge] = self.hash_by_opening(edge);
        }
    }

    /// The edges of a joint of three that has a knot, or those that run side by side to another joint
    /// of three.
    #[inline(always)]
    fn tangled_at(&self, joint: Vertex, [a, b, c]: [&Edge; 3]) -> u64 {
        let (x, y, z) = (1 << a.far_from(joint), 1 << b.far_from(joint), 1 << c.far_from(joint));
        match each((x & (y | z) | y & z) & self.node.threes).next() {
            _ if self.at(joint) & self.node.knots != 0 => self.at(joint),
            Some(far) => self.at(joint) & self.at(far as Vertex),
            None => 0,
        }
    }

    #[inline(never)]
    fn hash_by_opening(&mut self, edge: usize) -> Hash {
        let undo = self.open(edge);
        let hash = self.hash();
        self.undo(&undo);
        hash
    }
}
