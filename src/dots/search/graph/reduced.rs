//! A node's own joints and strands, whatever their place on the board.

use super::{BORDER, Edge, Graph, MAX_EDGES, Node, Sacrifice};
use crate::dots::hash::{hash, mix};
use crate::dots::rules::Leftover;
use crate::dots::set::each;

pub struct Reduced {
    strands: [Edge; MAX_EDGES],
    count: usize,
    /// The vertices that are still joints.
    pub joints: u64,
    leftover: Leftover,
    /// The strand on one of whose links the leftover hangs.
    marked: Option<usize>,
}

/// A hash of 128 bits that most isomorphic nodes share, and no others. Out of line, so that its
/// arrays are not in each frame of a search.
#[inline(never)]
pub fn isomorphic_hash(graph: &Graph, node: &Node, leftover: Leftover) -> [u64; 2] {
    Reduced::of(graph, node, leftover).hash()
}

impl Reduced {
    #[inline(always)]
    pub fn of(graph: &Graph, node: &Node, leftover: Leftover) -> Self {
        let strands = [Edge::NONE; MAX_EDGES];
        let mut it = Self { strands, count: 0, joints: 0, leftover, marked: None };
        let marked = match leftover {
            Leftover::Hanging(vertex) if node.is_link(graph, vertex) => node.at(graph, vertex),
            _ => 0,
        };
        let mut unseen = node.tight & node.edges();
        each(node.edges() ^ unseen).for_each(|edge| it.push(graph.edges[edge]));
        while let Some(edge) = each(unseen).next() {
            let Sacrifice { edges, boxes, ends, is_loop, .. } =
                Sacrifice::of_strand(graph, node, edge);
            if edges & marked != 0 {
                it.marked = Some(it.count);
            }
            it.push(Edge { ends, links: boxes as u16, is_loop });
            unseen &= !edges;
        }
        it
    }

    #[inline(always)]
    fn push(&mut self, strand: Edge) {
        self.strands[self.count % MAX_EDGES] = strand;
        self.count += 1;
        self.joints |= (1 << strand.ends[0] | 1 << strand.ends[1]) & !(1 << BORDER);
    }

    pub fn strands(&self) -> &[Edge] {
        &self.strands[..self.count]
    }

    /// The ends of each strand, and all else about it in 15 bits.
    fn kinds(&self) -> impl Iterator<Item = ([usize; 2], u64)> {
        self.strands().iter().enumerate().map(|(at, it)| {
            let kind =
                it.links << 2 | u16::from(it.is_loop) << 1 | u16::from(self.marked == Some(at));
            (it.ends.map(|end| usize::from(end) % 64), kind.into())
        })
    }

    /// Colour refinement gives each joint a label from its surroundings, and the hash is that of
    /// the strands between labels. As no two joints have the same label, that describes the node
    /// in full.
    fn hash(&self) -> [u64; 2] {
        let mut colours = [1; 64];
        colours[usize::from(BORDER)] = 0;
        let loose = match self.leftover {
            Leftover::Hanging(vertex) => {
                colours[usize::from(vertex) % 64] = 2;
                0
            }
            other => other.index() as u64,
        };
        (0..2).for_each(|_| self.refine(&mut colours));
        let labels = self.distinct_labels(&colours);
        let marked = if let Leftover::Hanging(it) = self.leftover {
            labels[usize::from(it) % 64]
        } else {
            0
        };
        let strands = self.kinds().map(|(ends, kind)| {
            let [a, b] = ends.map(|end| u64::from(labels[end]));
            a.min(b) << 40 | a.max(b) << 16 | kind
        });
        let words = strands.chain([u64::from(marked) << 40 | loose << 16 | 1 << 15]);
        words.fold([0u64; 2], |[low, high], word| {
            let hash = hash(word + 1);
            [low.wrapping_add(hash), high.wrapping_add(mix(hash))]
        })
    }

    /// Mixes the colours of its neighbours into each joint's.
    fn refine(&self, colours: &mut [u32; 64]) {
        let mut sums = [0u32; 64];
        for ([a, b], kind) in self.kinds() {
            for (near, far) in [(a, b), (b, a)] {
                let seen = mix(u64::from(colours[far]) << 16 | kind | 1 << 60);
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
