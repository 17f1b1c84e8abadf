//! The root's turns, which tie the lines of the board to the edges of its graph.

use core::iter::from_fn;

use super::Graph;
use crate::dots::board::Line;
use crate::dots::rules::{Offer, Reply, Sequel};
use crate::dots::search::root::{Captures, LineSet, Root, Strand, Turn};

/// A root whose strands fit in a graph.
pub struct Turns<'a> {
    pub root: &'a Root<'a>,
    /// Of the root's rest.
    pub graph: Graph,
}

impl<'a> Turns<'a> {
    pub fn of(root: &'a Root) -> Option<Self> {
        // Where a box can be left hanging on a link, that link must be a vertex.
        let joints = if root.draws_after(Reply::TakeAll) { root.rest() } else { root.position };
        Some(Self { root, graph: Graph::of(joints, root.rest(), root.rules, root.ties)? })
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
        let Self { root, graph } = self;
        let ends_matter = root.is_for_two() && root.rules.last_box_ends_turn();
        let is_pruned = root.is_for_two() && !ends_matter;
        let mut left = if is_pruned { graph.useful_moves() } else { graph.node.edges };
        let strands = from_fn(move || {
            let edge = graph.cheapest(left)?;
            left ^= 1 << edge;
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

    /// The boxes that a turn takes, and the offer that the next player faces. `graph` is set to the
    /// rest beyond that. It takes time for what the turn offers, but none for what it takes. Out of
    /// line, so that its positions are not on the stack during a search.
    #[inline(never)]
    pub fn after(&self, turn: Turn, graph: &mut Graph) -> (i32, Offer) {
        let Root { rules, offer, captures, .. } = self.root;
        let (taken, sequel) = rules.play(*offer, turn.reply());
        graph.clone_from(&self.graph);
        if let Sequel::OtherFaces(offer) = sequel {
            return (taken, offer);
        }
        let (mut next, spared) = (captures.rest.clone(), captures.spared_by(turn.reply()));
        spared.inspect(|&line| next.erase(line));
        turn.line().inspect(|&line| _ = next.draw(line));
        let lines = &mut spared.into_iter().chain(turn.line());
        (taken, graph.advance_to(&Captures::beside(&next, lines)))
    }
}
