//! The stage that judges boxes, with a small value network.
//!
//! ```text
//! tree         the search over its values
//! layers       its weights, and its value of a position
//! features     what it sees
//! ```

pub mod features;
pub mod layers;
mod tree;

use bytemuck::Zeroable;
use layers::{LEADS, LEAST_LEAD, TRAINED};
use tree::{MoveStats, Tree};

use super::chance::{SURE, WIN, likely_margin, on_curve};
use super::curves;
use crate::dots::rules::{Reply, Rules};
use crate::dots::search::bounds::rounded_up;
use crate::dots::search::budget::{Budget, Spent};
use crate::dots::search::graph::Turns;
use crate::dots::search::root::{Child, Findings, Root, Turn};
use crate::dots::search::tt::Table;
use crate::dots::set::each;

/// The boxes of the largest board that it was trained on.
const MOST_BOXES: usize = 36;

/// A greater lead is played as this, which leaves the network room to tell what a sacrifice costs.
const MOST_LEAD: i32 = 10;

const EARLIEST: i32 = 5;

pub fn suits(root: &Root) -> bool {
    root.rules == Rules::Standard && root.position.board.box_count() <= MOST_BOXES
}

/// How many strands there are past those of the middle game, up to [`EARLIEST`].
pub fn earliness(Turns { root, graph, .. }: &Turns) -> i32 {
    let middle_game = 37 + root.position.board.box_count() as i32 / 5;
    (graph.node.edges.count_ones() as i32 - middle_game).clamp(0, EARLIEST)
}

/// The chance of a line with this value. The curve allows for winning replies that the tree has
/// missed. Far from the end that would count against both players, so it is taken back.
pub fn chance(turns: &Turns, value: i32) -> i32 {
    let can_be_drawn = turns.root.position.board.box_count().is_multiple_of(2);
    let curve = if can_be_drawn { &curves::NETWORK_EVEN } else { &curves::NETWORK_ODD };
    let [own, other] = [value, -value].map(|it| on_curve(curve, it));
    own + (WIN - own - other) * earliness(turns) / (2 * EARLIEST)
}

/// The lead that the root's mover is taken to have, before any capture.
fn lead_at(root: &Root) -> i32 {
    (root.offer.boxes - root.to_tie()).clamp(-MOST_LEAD, MOST_LEAD) - root.offer.boxes
}

/// Visits the root's rest until its result is decided or the budget is spent. Then it suggests the
/// best move, and the next best.
pub fn advance(
    turns: &Turns,
    findings: &mut Findings,
    table: &mut Table,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let (root, graph) = (turns.root, &mut turns.graph.clone());
    let mut moves = graph.useful_moves();
    let (mut tree, lead) = (Tree::new(graph, table), lead_at(root) + root.offer.boxes);
    let all = &mut MoveStats::zeroed();
    let outcome = loop {
        tree.visit_moves(lead, moves, 0, all);
        let outcome = budget.spend(tree.take_nodes());
        let is_decided = each(moves).any(|edge| all[edge].value() == SURE)
            || each(moves).all(|edge| all[edge].is_decided());
        if outcome.is_err() || is_decided {
            break outcome;
        }
    };
    let mut next_best = || {
        let edge = each(moves).min_by_key(|&edge| -all[edge].merit() - whim(turns, edge))?;
        moves ^= 1 << edge;
        Some((turns.strand_of(edge).line, all[edge].value()))
    };
    if let Some((line, value)) = next_best() {
        let (turn, guess) = root.taking_all(margin(turns), Some(line));
        findings.suggest(root, (turn, likely_margin(guess, root, chance(turns, value))));
    }
    findings.runners_up =
        core::array::from_fn(|_| Turn::new(Reply::TakeAll, next_best().map(|it| it.0)));
    outcome
}

/// Visits a line's child once. Returns the line's value, and the nodes that this took.
pub fn judge(turns: &Turns, child: &Child, table: &mut Table) -> (i32, u64) {
    let graph = &mut turns.graph.clone();
    let offer = graph.advance_to(&child.captures);
    let (mut tree, lead) = (Tree::new(graph, table), lead_at(turns.root) + child.completed);
    (child.sign * tree.visit_offer(offer, child.sign * lead, 0).value(), tree.take_nodes())
}

/// What the seed adds to a move's merit in the first eighth of a game, so that openings vary.
fn whim(Turns { root, graph, .. }: &Turns, edge: usize) -> i32 {
    let is_opening = 8 * root.position.free().len() > 7 * root.position.board.line_count();
    if is_opening { (root.ties.rank(graph.line(edge)) % (SURE as u32 / 8)) as i32 } else { 0 }
}

/// About the greatest deficit that whoever draws in the rest is likely to make up.
fn margin(Turns { graph, .. }: &Turns) -> i32 {
    let evaluation = TRAINED.evaluate(graph);
    let leads = LEAST_LEAD..LEAST_LEAD + LEADS as i32;
    let wins = leads.clone().filter(|&lead| evaluation.logit(lead) > 0).count();
    rounded_up(wins as i32 - leads.end, graph.node.boxes)
}
