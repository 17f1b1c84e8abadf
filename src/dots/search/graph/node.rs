//! A quiet position within a search.

use super::symmetry::Images;
use super::{Graph, Vertex};
use crate::dots::set::{each, lowest_off};

#[derive(Clone, Copy)]
pub struct Node {
    /// The edges that are left.
    images: Images,
    /// Edges that are not safe: they have links, or end at one.
    pub(super) tight: u64,
    /// How many boxes are left.
    pub boxes: i32,
}

impl Node {
    pub fn new(graph: &Graph, edges: u64, boxes: i32) -> Self {
        let mut node = Self { images: [0; 8], tight: 0, boxes };
        for edge in each(edges) {
            node.toggle(graph, edge);
            node.tight |= u64::from(graph.edges[edge].links > 0) << edge;
            node.tight |= tightened(graph, edges, edge);
        }
        node
    }

    pub fn edges(&self) -> u64 {
        self.images[0]
    }

    /// The edges that are left at a vertex.
    #[inline(always)]
    pub fn at(&self, graph: &Graph, vertex: Vertex) -> u64 {
        self.edges() & graph.incident[usize::from(vertex) % 64]
    }

    /// Whether an edge that ends at this vertex goes on in another.
    #[inline(always)]
    pub fn is_link(&self, graph: &Graph, vertex: Vertex) -> bool {
        let edges = self.at(graph, vertex);
        (edges != 0) & (lowest_off(lowest_off(edges)) == 0)
    }

    /// The edges that are worth trying: of twins, only the first.
    fn distinct(&self, graph: &Graph) -> u64 {
        self.edges() & !(self.edges() << 1 & graph.twins)
    }

    pub fn safe(&self, graph: &Graph) -> u64 {
        self.distinct(graph) & !self.tight
    }

    /// With all twins.
    #[inline(always)]
    pub fn safe_line_count(&self) -> u32 {
        (self.edges() & !self.tight).count_ones()
    }

    /// The edges that are worth trying, and offer boxes.
    pub fn sacrifices(&self, graph: &Graph) -> u64 {
        self.distinct(graph) & self.tight
    }

    /// The node after `edges` are drawn and `boxes` are taken.
    #[inline(always)]
    pub fn without(&self, graph: &Graph, edges: u64, boxes: i32) -> Self {
        debug_assert!(edges & !self.edges() == 0 && boxes <= self.boxes);
        let mut next = Self { boxes: self.boxes - boxes, ..*self };
        for edge in each(edges) {
            next.toggle(graph, edge);
            next.tight |= tightened(graph, self.edges() ^ edges, edge);
        }
        next
    }

    #[inline(always)]
    fn toggle(&mut self, graph: &Graph, edge: usize) {
        for (image, bit) in self.images.iter_mut().zip(graph.symmetries.images[edge]) {
            *image ^= bit;
        }
    }

    /// The same set for all mirror images of the node, and for no other nodes.
    #[inline(always)]
    pub fn least_image(&self, graph: &Graph) -> u64 {
        self.least_image_with(graph, &[0; 8])
    }

    #[inline(always)]
    pub fn least_image_without(&self, graph: &Graph, edge: usize) -> u64 {
        self.least_image_with(graph, &graph.symmetries.images[edge])
    }

    #[inline(always)]
    fn least_image_with(&self, graph: &Graph, change: &Images) -> u64 {
        let images = self.images.iter().zip(change).take(graph.symmetries.count);
        images.fold(u64::MAX, |least, (image, change)| least.min(image ^ change))
    }
}

/// The edges that are `left` at those ends of `edge` which have no more than two.
#[inline(always)]
fn tightened(graph: &Graph, left: u64, edge: usize) -> u64 {
    let tied = graph.edges[edge].ends.map(|end| left & graph.incident[usize::from(end) % 64]);
    tied.into_iter()
        .fold(0, |all, tied| all | if lowest_off(lowest_off(tied)) == 0 { tied } else { 0 })
}
