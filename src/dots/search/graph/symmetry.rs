//! The turns and flips of the board that map a graph onto itself.

use super::{Edge, MAX_EDGES, Vertex};
use crate::dots::Board;

/// A set of edges under each symmetry, with the set itself first.
pub type Images = [u64; 8];

pub struct Symmetries {
    /// Each edge's images.
    pub images: [Images; MAX_EDGES],
    /// How many of the images are in use.
    pub count: usize,
}

impl Symmetries {
    pub const NONE: Self = Self { images: [[0; 8]; MAX_EDGES], count: 0 };

    /// A map is kept only if it takes every edge to an equal one, so the result is sound
    /// whatever the geometry. `boxes` has the top line of each vertex that is a box.
    pub fn find(&mut self, board: Board, edges: &[Edge], boxes: &[Option<u16>]) {
        for kind in board.symmetries() {
            let map = |vertex: Vertex| match boxes.get(usize::from(vertex)) {
                Some(&Some(top)) => {
                    let sides = board.sides(top.into()).map(|side| board.image(kind, side) as u16);
                    let image = sides.into_iter().min();
                    boxes.iter().position(|&it| it == image).map(|at| at as Vertex)
                }
                _ => Some(vertex),
            };
            let mut unmatched = u64::MAX;
            let is_symmetry = edges.iter().zip(&mut self.images).all(|(edge, images)| {
                let [Some(a), Some(b)] = edge.ends.map(map) else { return false };
                // Taking the first match keeps twins in their order.
                let mapped = Edge::between([a, b], edge.links);
                let is_image = |&at: &usize| unmatched >> at & 1 != 0 && edges[at] == mapped;
                let Some(image) = (0..edges.len()).find(is_image) else { return false };
                unmatched ^= 1 << image;
                images[self.count] = 1 << image;
                true
            });
            self.count += usize::from(is_symmetry);
        }
    }
}
