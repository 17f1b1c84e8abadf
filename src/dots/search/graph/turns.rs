//! The root's turns, which tie the lines of the board to the nodes of its graph.

use core::iter::from_fn;

use super::{Graph, Node, Sacrifice};
use crate::dots::board::Line;
use crate::dots::rules::{Offer, Reply, Sequel};
use crate::dots::search::root::{Captures, LineSet, Root, Strand, Turn};

/// A root whose strands fit in a graph.
#[derive(Clone, Copy)]
pub struct Turns<'a> {
    pub root: &'a Root<'a>,
    pub graph: &'a Graph,
    /// The root's rest.
    pub node: Node,
}

impl<'a> Turns<'a> {
    /// `room` is an empty graph.
    pub fn of(root: &'a Root, room: &'a mut Graph) -> Option<Self> {
        // Where a box can be left hanging on a link, that link must be a vertex.
        let joints = if root.draws_after(Reply::TakeAll) { root.rest() } else { root.position };
        let graph = room.fill(joints, root.rest(), root.ties)?;
        Some(Self { root, graph, node: graph.locate(&root.captures).0 })
    }

    /// The turns that are worth trying. First come the replies that end the turn, and then each
    /// other reply with each line.
    pub fn all(&self) -> impl Iterator<Item = Turn> {
        let replies =
            |draws| self.root.replies().filter(move |&it| self.root.draws_after(it) == draws);
        let drawing = |reply| self.lines().map(move |line| Turn::new(reply, Some(line)));
        replies(false).map(|reply| Turn::new(reply, None)).chain(replies(true).flat_map(drawing))
    }

    /// The safe lines from the centre out, and then the sacrifices, the smaller first. These are
    /// the solver's moves. With more players, every strand counts and has one line.
    fn lines(&self) -> impl Iterator<Item = Line> {
        let Self { root, graph, node } = self;
        let ends_matter = root.is_for_two() && root.rules.last_box_ends_turn();
        let is_pruned = root.is_for_two() && !ends_matter;
        let mut left = if is_pruned { node.useful_moves(graph) } else { node.edges() };
        let strands = from_fn(move || {
            let edge = node.cheapest(graph, left)?;
            left &= !Sacrifice::of_strand(graph, node, edge).edges;
            Some(self.strand_of(edge))
        });
        strands.flat_map(move |Strand { line, end_lines, .. }| {
            [line]
                .into_iter()
                .chain(end_lines.into_iter().filter(move |&it| ends_matter && it != line))
        })
    }

    /// Out of line, so that its set is not on the stack during a search.
    #[inline(never)]
    pub fn strand_of(&self, edge: usize) -> Strand {
        Strand::through(self.root.rest(), self.graph.line(edge), &mut { LineSet::EMPTY })
    }

    /// The boxes that a turn takes, and the rest and the offer that the next player faces. It takes
    /// time for what the turn offers, but none for what it takes. Out of line, so that its
    /// positions are not on the stack during a search.
    #[inline(never)]
    pub fn after(&self, turn: Turn) -> (i32, Node, Offer) {
        let Root { rules, offer, captures, .. } = self.root;
        let (taken, sequel) = rules.play(*offer, turn.reply());
        if let Sequel::OtherFaces(offer) = sequel {
            return (taken, self.node, offer);
        }
        let (mut next, spared) = (captures.rest.clone(), captures.spared_by(turn.reply()));
        spared.inspect(|&line| next.erase(line));
        turn.line().inspect(|&line| _ = next.draw(line));
        let (rest, offer) =
            self.graph.locate(&Captures::beside(&next, &mut spared.into_iter().chain(turn.line())));
        (taken, rest, offer)
    }
}
