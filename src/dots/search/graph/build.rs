//! The graph of a position, and of those that follow from it.

use super::edge::name;
use super::{BORDER, Edge, Graph, Hash, LOOP, MAX_EDGES, Node, Vertex, slot};
use crate::dots::board::{Board, Line, Orientation, Square};
use crate::dots::rules::{Offer, Rules};
use crate::dots::search::root::{Captures, MAX_LINES, Position, strands};
use crate::dots::search::tie_breaker::TieBreaker;
use crate::dots::set::{each, has};

/// A strand on its way into a graph: its rank, its ends in order, its links and its line.
type Draft = (u32, [Vertex; 2], u16, u16);

impl Graph {
    /// The graph of `rest`, if that fits. Its vertices are the joints of `position`, which is the same
    /// or has an offer besides.
    #[inline(never)]
    pub fn of(
        position: &Position,
        rest: &Position,
        rules: Rules,
        ties: TieBreaker,
    ) -> Option<Self> {
        let mut graph = Self::without_edges(rest.boxes_left(), rules);
        let (mut drafts, mut count) = ([Draft::default(); MAX_EDGES], 0);
        for strand in strands(position).filter(|it| rest.is_free(it.line)) {
            let [a, b] = match strand.ends {
                _ if strand.is_loop => [LOOP; 2],
                [one, other] => [graph.vertex_at(one)?, graph.vertex_at(other)?],
            };
            let rank = remoteness(rest.board, strand.line) << 16 | ties.rank(strand.line) >> 16;
            *drafts.get_mut(count)? =
                (rank, [a.min(b), a.max(b)], strand.links as u16, strand.line as u16);
            count += 1;
        }
        graph.add_images(rest);
        sort(&mut drafts[..count]);
        graph.add_edges(&drafts[..count]);
        Some(graph)
    }

    /// Turns this graph into that of a later position, and gives the offer there.
    pub fn advance_to(&mut self, captures: &Captures) -> Offer {
        for edge in each(self.node.edges) {
            if has(self.node.edges, edge) && !captures.rest.is_free(self.line(edge)) {
                self.open(edge);
            }
        }
        debug_assert_eq!(self.node.boxes, captures.rest.boxes_left());
        captures.offer_with(|_, square| self.find(square))
    }

    fn without_edges(boxes: i32, rules: Rules) -> Self {
        let (at_least, hash, mut names) = (Default::default(), Hash::default(), [0; 64]);
        let node =
            Node { edges: 0, at_least, apart: 0, knots: 0, joints: 0, threes: 0, hash, boxes };
        names[slot(LOOP)] = name(MAX_LINES);
        Self {
            node,
            edges: [Edge::default(); MAX_EDGES],
            lines: [0; MAX_EDGES],
            twins: 0,
            squares: [[0; 8]; 64],
            facings: 1,
            facing: 0,
            names,
            incident: [0; 64],
            hosts: [0; 64],
            heirs: [None; MAX_EDGES],
            pairs_cancel: rules == Rules::Standard,
        }
    }

    fn find(&self, square: Square) -> Option<Vertex> {
        self.names.iter().position(|&it| it == name(square.index)).map(|at| at as Vertex)
    }

    /// It is added if it is new. None if there is no room for that.
    fn vertex_at(&mut self, end: Option<Square>) -> Option<Vertex> {
        let Some(square) = end else { return Some(BORDER) };
        self.find(square).or_else(|| {
            let vertex =
                Some(self.node.joints.trailing_ones() as Vertex).filter(|&it| it < BORDER)?;
            self.node.joints |= 1 << vertex;
            self.names[slot(vertex)] = name(square.index);
            self.squares[slot(vertex)][0] = square.index as u16;
            Some(vertex)
        })
    }

    /// Paths meet in mirror images only if the root is its own image, or if little is drawn yet.
    fn add_images(&mut self, rest: &Position) {
        let board = rest.board;
        let is_early = 8 * rest.free().len() >= 7 * board.line_count();
        let kinds = if is_early { (1 << board.symmetries().end) - 1 } else { rest.symmetries() };
        self.facings = kinds.count_ones() as u8;
        for images in &mut self.squares[..self.node.joints.count_ones() as usize] {
            let own = images[0].into();
            for (image, kind) in images.iter_mut().zip(each(kinds)) {
                *image = board.image_of_box(kind, own) as u16;
            }
        }
    }

    fn add_edges(&mut self, drafts: &[Draft]) {
        let mut degrees = [0; 64];
        for (at, &(_, ends, links, line)) in drafts.iter().enumerate() {
            self.node.edges |= 1 << at;
            self.incident[slot(ends[0])] |= 1 << at;
            self.place(at, self.new_edge(ends, links));
            self.lines[at] = line;
            self.twins |= u64::from(at > 0 && drafts[at - 1].1 == ends) << at;
            ends.into_iter().for_each(|end| degrees[slot(end)] += 1);
        }
        for joint in each(self.node.joints) {
            match degrees[joint] {
                2 => _ = self.dissolve(joint as Vertex),
                degree => self.node.threes |= u64::from(degree == 3) << joint,
            }
        }
    }
}

/// By rank, but with equal strands side by side at the rank of the first of them.
fn sort(drafts: &mut [Draft]) {
    for at in 0..drafts.len() {
        let (rank, ends, links, _) = drafts[at];
        let equals = drafts.iter().filter(|it| (it.1, it.2) == (ends, links));
        drafts[at].0 = equals.map(|it| it.0).fold(rank, u32::min);
    }
    drafts.sort_unstable();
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
