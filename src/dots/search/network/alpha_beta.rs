//! Alpha-beta over the few moves that the network likes best.
//!
//! A value is a logit, or a win that the boxes alone decide. A search that is cut off starts from the
//! top again, and finds in the table what it had finished.

use super::layers::{ONE, Weights, output_for};
use crate::dots::hash::mix;
use crate::dots::rules::{Offer, Rules, Sequel};
use crate::dots::search::budget::{Budget, Spent};
use crate::dots::search::graph::{Graph, Node, Sacrifice};
use crate::dots::search::tt::{Key, Table};
use crate::dots::set::each;

/// The value of a game that is won for sure. No logit is as large.
pub const WIN: i32 = 60 * ONE;

/// The moves that are searched in each position below the root.
const BREADTH: usize = 4;

/// An evaluation takes about as long as so many more nodes of the solver.
const EVALUATION: u64 = 4;

/// About the nodes that a ranking takes, which is its claim to stay in the table.
const RANKING: u64 = 100;

/// Fills the places of a ranking that no edge takes.
pub const NO_EDGE: u8 = u8::MAX;

/// The values that matter: from alpha to beta.
pub type Window = [i32; 2];

pub struct AlphaBeta<'a, 't> {
    pub graph: &'a Graph,
    pub table: &'a mut Table<'t>,
    pub budget: &'a mut Budget,
}

impl AlphaBeta<'_, '_> {
    /// The value of drawing `edge`, looking `depth` moves beyond it.
    pub fn after(
        &mut self,
        node: &Node,
        edge: u8,
        lead: i32,
        depth: u32,
        [alpha, beta]: Window,
    ) -> Result<i32, Spent> {
        let sacrifice = Sacrifice::through(self.graph, node, edge.into());
        let rest = node.without(self.graph, sacrifice.edges, sacrifice.boxes);
        Ok(-self.reply(&rest, sacrifice.hard_hearted(), -lead, depth, [-beta, -alpha])?)
    }

    /// The best `N` moves at a glance. Moves of equal value are mirror images as a rule, so only
    /// the first of them is kept.
    #[inline(never)]
    pub fn rank<const N: usize>(
        &mut self,
        node: &Node,
        edges: u64,
        lead: i32,
    ) -> Result<[u8; N], Spent> {
        let mut best = [(i32::MIN, NO_EDGE); N];
        for edge in each(edges) {
            let value = self.after(node, edge as u8, lead, 0, [-WIN, WIN])?;
            if let Some(at) =
                best.iter().position(|it| it.0 <= value).filter(|&at| best[at].0 < value)
            {
                best.copy_within(at..N - 1, at + 1);
                best[at] = (value, edge as u8);
            }
        }
        Ok(best.map(|it| it.1))
    }

    /// The value of being made an offer.
    fn reply(
        &mut self,
        rest: &Node,
        offer: Offer,
        lead: i32,
        depth: u32,
        [alpha, beta]: Window,
    ) -> Result<i32, Spent> {
        let mut best = -WIN;
        for reply in Rules::Standard.replies(offer) {
            let alpha = alpha.max(best);
            best = best.max(match Rules::Standard.play(offer, reply) {
                _ if best >= beta => break,
                (taken, Sequel::MoverDraws(_)) => {
                    self.value(rest, lead + taken, depth, [alpha, beta])?
                }
                (taken, Sequel::OtherFaces(next)) => {
                    -self.reply(rest, next, -lead - taken, depth, [-beta, -alpha])?
                }
            });
        }
        Ok(best)
    }

    /// The value of having to draw a line, or a bound on it if it is outside the window.
    fn value(
        &mut self,
        node: &Node,
        lead: i32,
        depth: u32,
        [alpha, beta]: Window,
    ) -> Result<i32, Spent> {
        if let Some(result) = result(self.graph, node, lead) {
            return Ok(WIN * result);
        }
        let key = self.key(node, lead, depth);
        let [least, most] =
            self.table.probe(key).map_or([-WIN, WIN], |it: [i16; 2]| it.map(i32::from));
        self.budget.spend(1)?;
        match () {
            _ if least >= beta || least == most => return Ok(least),
            _ if most <= alpha => return Ok(most),
            _ => {}
        }
        let before = self.budget.left;
        let value = self.search(node, lead, depth, [alpha, beta])?;
        let least = if value > alpha || depth == 0 { value } else { least.min(value) };
        let most = if value < beta || depth == 0 { value } else { most.max(value) };
        self.table.store(key, before - self.budget.left, |_| [least as i16, most as i16]);
        Ok(value)
    }

    fn search(
        &mut self,
        node: &Node,
        lead: i32,
        depth: u32,
        [alpha, beta]: Window,
    ) -> Result<i32, Spent> {
        if depth == 0 {
            self.budget.spend(EVALUATION)?;
            return Ok(Weights::trained().evaluate(self.graph, node)[output_for(lead)].into());
        }
        let (moves, key) = (node.useful_moves(self.graph), self.key(node, lead, u32::MAX));
        let mut ranking: [u8; BREADTH] = match self.table.probe(key) {
            Some(known) => known,
            None if depth == 1 => return self.glance(node, moves, lead, beta),
            None => self.rank(node, moves, lead)?,
        };
        self.table.store(key, RANKING, |_| ranking);
        let mut best = -WIN;
        for at in 0..BREADTH {
            if best >= beta || moves & 1u64.unbounded_shl(ranking[at].into()) == 0 {
                break;
            }
            let value = self.after(node, ranking[at], lead, depth - 1, [alpha.max(best), beta])?;
            if at > 0 && value > best.max(alpha) {
                ranking[..=at].rotate_right(1);
                self.table.store(key, RANKING, |_| ranking);
            }
            best = best.max(value);
        }
        Ok(best)
    }

    /// One move from the leaves, a cutoff is cheaper than a ranking.
    #[inline(never)]
    fn glance(&mut self, node: &Node, moves: u64, lead: i32, beta: i32) -> Result<i32, Spent> {
        let mut best = -WIN;
        for edge in each(moves) {
            best = best.max(self.after(node, edge as u8, lead, 0, [best, beta])?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    fn key<V>(&self, node: &Node, lead: i32, depth: u32) -> Key<V> {
        let about = u64::from(depth) << 32
            | u64::from(self.table.generation()) << 16
            | u64::from(lead as u16);
        Key::heuristic(mix(node.edges()) ^ mix(mix(about)))
    }
}

/// 1 if the mover wins, -1 if the other does and 0 for a draw, where that needs no search.
fn result(graph: &Graph, node: &Node, lead: i32) -> Option<i32> {
    let margin = if lead.abs() > node.boxes { 0 } else { node.long_strands(graph)?.margin() };
    Some((lead + margin).signum())
}
