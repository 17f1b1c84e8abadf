//! The root's turns, which tie the lines of the board to the nodes of its graph.

use core::iter::from_fn;

use super::captures::{Captures, Turn};
use super::graph::{Graph, Node, Sacrifice};
use super::lines::LineSet;
use super::root::Root;
use super::strand::Strand;
use crate::dots::board::Line;
use crate::dots::rules::{Offer, Rules};

/// The turns that are worth trying: those that draw no line of the rest, then the safe lines from
/// the centre out, and then the sacrifices, the smaller first.
pub fn turns<'a>(root: &'a Root, graph: &'a Graph) -> impl Iterator<Item = Turn> + 'a {
    let (node, draws) =
        (graph.locate(root.position, &root.captures).0, root.draws_after_taking_all());
    let is_pruned = root.rules == Rules::Standard && root.is_for_two();
    let edges = move || {
        let mut left = if is_pruned { node.useful_moves(graph) } else { node.edges() };
        from_fn(move || {
            let edge = node.cheapest(graph, left)?;
            left &= !Sacrifice::of_strand(graph, &node, edge).edges;
            Some(edge)
        })
    };
    let drawing = move |spared| {
        let lines = edges().flat_map(move |edge| openings(root, graph.edges[edge].line()));
        lines.map(move |line| Turn::new(spared, Some(line)))
    };
    let taking_all = (!draws).then_some(Turn::new(None, None));
    let double_deal = root.captures.double_deal.filter(|_| !root.defers_double_deal());
    let spared = draws.then_some(None).into_iter().chain(root.spared_lines().map(Some));
    let without_a_line = taking_all.into_iter().chain(double_deal.map(Turn::double_deal));
    let mut all = without_a_line.chain(spared.flat_map(drawing));
    from_fn(
        #[inline(never)]
        move || all.next(),
    )
}

/// The lines that are worth trying of the rest's strand through `line`, the usual one first.
#[inline(never)]
pub fn openings(root: &Root, line: Line) -> impl Iterator<Item = Line> + use<> {
    let Strand { line, end_lines, .. } =
        Strand::through(root.rest(), line, &mut { LineSet::EMPTY });
    let ends_matter = root.rules.last_box_ends_turn() && root.is_for_two();
    [line].into_iter().chain(end_lines.into_iter().filter(move |&end| ends_matter && end != line))
}

/// The boxes that a turn takes, and what the next player then faces. Out of line, so that its
/// positions are not on the stack during a search.
#[inline(never)]
pub fn after(root: &Root, turn: Turn, graph: &Graph) -> (i32, Node, Offer) {
    let next = turn.played_in(root.position, root.rest());
    let (rest, offer) = graph.locate(&next, &Captures::beside(&next, &mut turn.lines()));
    (root.position.boxes_left() - next.boxes_left(), rest, offer)
}
