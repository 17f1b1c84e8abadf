//! What opening a strand offers, and which strands are worth opening.

use core::iter::from_fn;

use super::{BORDER, Edge, Graph, Node, Vertex};
use crate::dots::rules::{Offer, double_deal_cost};
use crate::dots::search::root::LONG;
use crate::dots::search::root::endgame::LongStrands;
use crate::dots::set::{each, lowest_off};

/// A strand of a node, and whatever falls with it. A safe line is a sacrifice of nothing.
#[derive(Clone, Copy)]
pub struct Sacrifice {
    pub edges: u64,
    pub boxes: i32,
    /// The joints, or the border, where the captures stop. A loop has the border twice.
    pub ends: [Vertex; 2],
    pub is_loop: bool,
    /// The strand's own edges, any of which makes this sacrifice.
    pub strand: u64,
}

impl Sacrifice {
    #[inline(always)]
    pub fn through(graph: &Graph, node: &Node, edge: usize) -> Self {
        let mut it = Self::of_strand(graph, node, edge);
        // A chain that returns to its joint may take that too, and the chain behind it.
        if it.ends[0] == it.ends[1] && node.at(graph, it.ends[0]).count_ones() == 3 {
            let next = it.cross(graph, node, it.ends[0]);
            it.ends = [it.extend(graph, node, next); 2];
        }
        it
    }

    /// The strand alone.
    #[inline(always)]
    pub fn of_strand(graph: &Graph, node: &Node, edge: usize) -> Self {
        let Edge { ends, links, .. } = graph.edges[edge];
        let mut it =
            Self { edges: 1 << edge, boxes: links.into(), ends, is_loop: false, strand: 0 };
        it.ends[0] = it.extend(graph, node, ends[0]);
        it.ends[1] = if it.is_loop { BORDER } else { it.extend(graph, node, ends[1]) };
        Self { strand: it.edges, ..it }
    }

    /// It touches no joint, so it stays as it is whatever happens elsewhere.
    pub fn is_apart(&self) -> bool {
        self.ends == [BORDER; 2] && self.edges == self.strand
    }

    /// The least that it can offer: two links are opened in the middle, and cannot be double-dealt.
    #[inline(always)]
    pub fn hard_hearted(&self) -> Offer {
        Offer::new(self.boxes, if self.boxes >= LONG { double_deal_cost(self.is_loop) } else { 0 })
    }

    /// Follows the chain through links, and returns where it stops.
    #[inline(always)]
    fn extend(&mut self, graph: &Graph, node: &Node, mut vertex: Vertex) -> Vertex {
        while node.is_link(graph, vertex) {
            vertex = self.cross(graph, node, vertex);
        }
        vertex
    }

    /// Takes a vertex and its one other edge, and returns that edge's far end.
    #[inline(always)]
    fn cross(&mut self, graph: &Graph, node: &Node, vertex: Vertex) -> Vertex {
        self.boxes += 1;
        let Some(edge) = each(node.at(graph, vertex) & !self.edges).next() else {
            self.is_loop = true;
            return BORDER;
        };
        let Edge { ends: [a, b], links, .. } = graph.edges[edge];
        self.edges |= 1 << edge;
        self.boxes += i32::from(links);
        a ^ b ^ vertex
    }
}

impl Node {
    /// The first safe edge `among` some, or else the one that offers the least.
    #[inline(never)]
    pub fn cheapest(&self, graph: &Graph, among: u64) -> Option<usize> {
        let size = |&edge: &usize| Sacrifice::through(graph, self, edge).boxes;
        let smallest = || each(self.sacrifices(graph) & among).min_by_key(size);
        each(self.safe(graph) & among).next().or_else(smallest)
    }

    /// The sacrifices that can be best under the standard rules, about the smallest first. Of the
    /// short chains that lie apart only the shortest can be. So it is of the long ones, and of the
    /// loops.
    #[inline(always)]
    pub fn useful_sacrifices<'a>(
        &'a self,
        graph: &'a Graph,
    ) -> impl Iterator<Item = Sacrifice> + 'a {
        // Single boxes come as they are found. The others wait in sets, with an edge for each.
        let (mut unseen, mut waiting, mut shortest) =
            (self.sacrifices(graph), [0u64; 3], [(i32::MAX, 0); 3]);
        from_fn(
            #[inline(always)]
            move || {
                while let Some(edge) = each(unseen).next() {
                    let it = Sacrifice::through(graph, self, edge);
                    unseen &= !it.strand;
                    let is_long = usize::from(it.boxes >= LONG);
                    if it.is_apart() {
                        let kept = &mut shortest[is_long + usize::from(it.is_loop)];
                        if it.boxes < kept.0 {
                            waiting[1 + is_long] ^= kept.1 | 1 << edge;
                            *kept = (it.boxes, 1 << edge);
                        }
                    } else if it.boxes == 1 {
                        return Some(it);
                    } else {
                        waiting[2 * is_long] |= 1 << edge;
                    }
                }
                let set = waiting.iter_mut().find(|set| **set != 0)?;
                let edge = each(core::mem::replace(set, lowest_off(*set))).next()?;
                Some(Sacrifice::through(graph, self, edge))
            },
        )
    }

    /// An edge for each move that can be best under the standard rules.
    #[inline(never)]
    pub fn useful_moves(&self, graph: &Graph) -> u64 {
        let first_edge = |it: Sacrifice| {
            let edges = it.strand & self.sacrifices(graph);
            edges ^ lowest_off(edges)
        };
        self.useful_sacrifices(graph).map(first_edge).fold(self.safe(graph), |all, it| all | it)
    }

    /// Its strands, if all are long and lie apart.
    #[inline(always)]
    pub fn long_strands(&self, graph: &Graph) -> Option<LongStrands> {
        let (mut all, mut unseen) = (LongStrands::default(), self.edges());
        while let Some(edge) = each(unseen).next() {
            let it = (self.safe(graph) == 0).then(|| Sacrifice::of_strand(graph, self, edge));
            let it = it.filter(|it| it.is_apart() && it.boxes >= LONG)?;
            all.count(it.boxes, it.is_loop, 1);
            unseen &= !it.edges;
        }
        Some(all)
    }
}
