//! A node's own joints and strands, whatever their place on the board.

use super::{BORDER, Graph, MAX_EDGES, Node, Sacrifice, Vertex};
use crate::dots::hash::{hash, mix};
use crate::dots::rules::Standing;
use crate::dots::set::each;

/// A strand, by all that matters to the game.
#[derive(Clone, Copy)]
pub struct Arc {
    pub ends: [Vertex; 2],
    pub links: u16,
    pub is_loop: bool,
    /// A box that is left standing hangs on one of its links.
    is_marked: bool,
}

pub struct Reduced {
    arcs: [Arc; MAX_EDGES],
    count: usize,
    /// The vertices that are still joints.
    pub joints: u64,
    standing: Standing,
}

/// A hash of 128 bits that most isomorphic nodes share, and no others. Out of line, so that its
/// arrays are not in each frame of a search.
#[inline(never)]
pub fn isomorphic_hash(graph: &Graph, node: &Node, standing: Standing) -> [u64; 2] {
    Reduced::of(graph, node, standing).hash()
}

impl Reduced {
    #[inline(always)]
    pub fn of(graph: &Graph, node: &Node, standing: Standing) -> Self {
        let safe = Arc { ends: [0; 2], links: 0, is_loop: false, is_marked: false };
        let arcs = [safe; MAX_EDGES];
        let (mut it, mut unseen) =
            (Self { arcs, count: 0, joints: 0, standing }, node.tight & node.edges());
        let marked = match standing {
            Standing::Hanging(vertex) if node.is_link(graph, vertex) => node.at(graph, vertex),
            _ => 0,
        };
        for edge in each(node.edges() ^ unseen) {
            it.push(Arc { ends: graph.edges[edge].ends, ..safe });
        }
        while let Some(edge) = each(unseen).next() {
            let Sacrifice { edges, boxes, ends, is_loop, .. } =
                Sacrifice::of_strand(graph, node, edge);
            it.push(Arc { ends, links: boxes as u16, is_loop, is_marked: edges & marked != 0 });
            unseen &= !edges;
        }
        it
    }

    #[inline(always)]
    fn push(&mut self, arc: Arc) {
        self.arcs[self.count % MAX_EDGES] = arc;
        self.count += 1;
        self.joints |= (1 << arc.ends[0] | 1 << arc.ends[1]) & !(1 << BORDER);
    }

    pub fn arcs(&self) -> &[Arc] {
        &self.arcs[..self.count]
    }

    /// Colour refinement gives each joint a label from its surroundings, and the hash is that of
    /// the strands between labels. As no two joints have the same label, that describes the node
    /// in full.
    fn hash(&self) -> [u64; 2] {
        let mut colours = [1; 64];
        colours[usize::from(BORDER)] = 0;
        let loose = match self.standing {
            Standing::Hanging(vertex) => {
                colours[usize::from(vertex) % 64] = 2;
                0
            }
            other => other.index() as u64,
        };
        (0..2).for_each(|_| self.refine(&mut colours));
        let labels = self.distinct_labels(&colours);
        let marked = if let Standing::Hanging(it) = self.standing {
            labels[usize::from(it) % 64]
        } else {
            0
        };
        let arcs = self.arcs().iter().map(|arc| {
            let [a, b] = arc.ends.map(|end| u64::from(labels[usize::from(end) % 64]));
            a.min(b) << 40 | a.max(b) << 16 | u64::from(arc.kind())
        });
        let words = arcs.chain([u64::from(marked) << 40 | loose << 16 | 1 << 15]);
        words.fold([0u64; 2], |[low, high], word| {
            let hash = hash(word + 1);
            [low.wrapping_add(hash), high.wrapping_add(mix(hash))]
        })
    }

    /// Mixes the colours of its neighbours into each joint's.
    fn refine(&self, colours: &mut [u32; 64]) {
        let mut sums = [0u32; 64];
        for arc in self.arcs() {
            let [a, b] = arc.ends.map(|end| usize::from(end) % 64);
            for (near, far) in [(a, b), (b, a)] {
                let seen = mix(u64::from(colours[far]) << 16 | u64::from(arc.kind()) | 1 << 60);
                sums[near] = sums[near].wrapping_add((mix(seen) >> 32) as u32);
            }
        }
        each(self.joints).for_each(|it| colours[it] = colours[it].wrapping_add(sums[it]));
    }

    /// Labels of 24 bits, with 0 for the border. Joints of one colour are told apart by their order.
    fn distinct_labels(&self, colours: &[u32; 64]) -> [u32; 64] {
        let (mut labels, mut used) = ([0; 64], [0; 64]);
        for (count, joint) in each(self.joints).enumerate() {
            let mut label = colours[joint] >> 9 | 1;
            while used[..count].contains(&label) {
                label += 1;
            }
            (labels[joint], used[count]) = (label, label);
        }
        labels
    }
}

impl Arc {
    /// All but its ends, in 15 bits.
    fn kind(self) -> u16 {
        self.links << 2 | u16::from(self.is_loop) << 1 | u16::from(self.is_marked)
    }
}
