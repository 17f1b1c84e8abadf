//! Best-first search (PUCT) over the network's values.
//!
//! A *visit* walks down by the moves that are best or least explored, evaluates all moves of one new
//! position, and takes the news back up. The tree is no structure of its own: each position has an
//! entry in the table, which all paths share. An entry that a full table drops is
//! evaluated again when it is needed, and its moves' entries then restore what it knew.

use core::convert::Infallible;

use bytemuck::{Pod, Zeroable};

use super::layers::{Accumulator, Evaluation, TRAINED};
use crate::cpu::vectorised;
use crate::dots::hash::mix;
use crate::dots::rules::Offer;
use crate::dots::search::graph::{Graph, Hash, Hashes, MAX_EDGES};
use crate::dots::search::guess::chance::SURE;
use crate::dots::search::tt::{Key, Table};
use crate::dots::set::each;

/// A visit goes no deeper, which bounds the stack.
const MOST_DEPTH: u32 = 28;

/// Below the root, so many of a position's moves are kept. Four fit in an entry.
const BREADTH: usize = 8;
type Moves = [u8; 4];

/// What each kind of work costs, in sixteenths of a node: to look a move up, to evaluate it from its
/// position's sums, and to make a position's sums.
const LOOKING: u64 = 5;
const EVALUATING: u64 = 40;
const SUMMING: u64 = 80;

/// A move's merit rises by four times this whenever its visits double.
const TRUST: i32 = SURE / 96;

/// The mean's part in a position's value, in percent.
const MEAN: i32 = 45;

/// What the tree knows of a position or a move, for its mover.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Stats {
    value: i16,
    visits: u16,
}

impl Stats {
    /// Stands for the visits of what no visit could change.
    const DECIDED: u16 = u16::MAX;

    /// Of a position whose final lead is known.
    fn decided(lead: i32) -> Self {
        Self { value: (SURE * lead.signum()) as i16, visits: Self::DECIDED }
    }

    #[inline(always)]
    fn unvisited(logit: i32) -> Self {
        Self { value: value_of(logit) as i16, visits: 0 }
    }

    pub fn value(self) -> i32 {
        self.value.into()
    }

    pub fn is_decided(self) -> bool {
        self.visits == Self::DECIDED
    }

    /// What a move is picked by. Of two values that are close, the better explored is trusted more.
    pub fn merit(self) -> i32 {
        let visits = if self.is_decided() {
            if self.value < 0 { 0 } else { Self::DECIDED - 1 }
        } else {
            self.visits
        };
        i32::from(self.value) + TRUST * (u64::from(visits) + 1).pow(4).ilog2() as i32
    }

    fn times(self, sign: i32) -> Self {
        Self { value: self.value * sign as i16, ..self }
    }
}

/// What is known of a position's moves, by their edges. It is lent and never returned, as each copy
/// would stand in every frame of a visit.
pub type MoveStats = [Stats; MAX_EDGES];

/// Where the best reply to an offer leads.
struct BestReply {
    /// For the player who was made the offer.
    stats: Stats,
    /// 1 if that player draws next, else -1.
    sign: i32,
    /// The lead of whoever does.
    lead: i32,
}

impl BestReply {
    /// `drawing` gives the stats of having to draw in the rest, with a lead.
    #[inline(always)]
    fn of<E>(
        offer: Offer,
        lead: i32,
        mut drawing: impl FnMut(i32) -> Result<Stats, E>,
    ) -> Result<Self, E> {
        let lead = lead + offer.boxes;
        let taking = Self { stats: drawing(lead)?, sign: 1, lead };
        if offer.double_deal == 0 {
            return Ok(taking);
        }
        let lead = 2 * offer.double_deal - lead;
        let dealing = Self { stats: drawing(lead)?.times(-1), sign: -1, lead };
        Ok(if dealing.stats.value > taking.stats.value { dealing } else { taking })
    }
}

pub struct Tree<'a, 't> {
    graph: &'a mut Graph,
    table: &'a mut Table<'t>,
    /// What has been done and not yet paid for, in sixteenths of a node.
    work: u64,
    /// Room for a look at a position's moves.
    hashes: Hashes,
}

impl<'a, 't> Tree<'a, 't> {
    pub fn new(graph: &'a mut Graph, table: &'a mut Table<'t>) -> Self {
        Self { graph, table, work: 0, hashes: [Hash::default(); MAX_EDGES] }
    }

    /// A visit is never cut off, so none is lost. It is paid for afterwards.
    pub fn take_nodes(&mut self) -> u64 {
        1 + core::mem::take(&mut self.work) / 16
    }

    /// Visits the graph by one of `moves`, and writes what is then known of each in `all`.
    pub fn visit_moves(&mut self, lead: i32, moves: u64, depth: u32, all: &mut MoveStats) {
        self.look_at(lead, moves, all);
        if let Some(edge) = select(all, moves) {
            let offer = self.graph.sacrifice(edge).hard_hearted();
            let undo = self.graph.open(edge);
            all[edge] = self.visit_offer(offer, -lead, depth + 1).times(-1);
            self.graph.undo(&undo);
        }
    }

    /// Visits the position of a player who is made an offer, with the graph beyond it.
    pub fn visit_offer(&mut self, offer: Offer, lead: i32, depth: u32) -> Stats {
        let Some(reply) = self.best_reply(self.graph.hash(), offer, lead) else {
            return self.evaluate(offer, lead);
        };
        if reply.stats.is_decided() {
            return reply.stats;
        }
        self.visit(reply.lead, reply.stats.times(reply.sign), depth);
        self.best_reply(self.graph.hash(), offer, lead).unwrap_or(reply).stats
    }

    #[inline(never)]
    fn evaluate(&mut self, offer: Offer, lead: i32) -> Stats {
        self.work += SUMMING;
        self.enter(offer, lead, &TRAINED.evaluate(self.graph)).stats
    }

    /// Visits the position of a player who must draw a line.
    fn visit(&mut self, lead: i32, before: Stats, depth: u32) {
        let all = &mut MoveStats::zeroed();
        let moves = match self.kept_moves(lead) {
            _ if depth == MOST_DEPTH => 0,
            Some(moves) => {
                self.visit_moves(lead, moves, depth, all);
                moves
            }
            None => self.expand(lead, all),
        };
        let stats = back_up(all, moves, before);
        let effort = 64 * u64::from(before.visits) + 64;
        self.table.store(stats_key(self.graph.hash(), lead), effort, |_| stats);
    }

    /// Evaluates every useful move, and keeps the best. Moves of equal value are mirror images as a
    /// rule, so only the first of those is kept.
    #[inline(never)]
    fn expand(&mut self, lead: i32, all: &mut MoveStats) -> u64 {
        let mut left = self.graph.useful_moves();
        self.look_at(lead, left, all);
        let (mut kept, mut moves) = ([0; BREADTH], 0);
        for slot in &mut kept {
            let Some(best) = each(left).min_by_key(|&edge| -all[edge].value) else { break };
            (*slot, moves) = (best as u8 + 1, moves | 1 << best);
            left =
                each(left).filter(|&it| all[it].value != all[best].value).map(|it| 1 << it).sum();
        }
        for (part, &four) in (1..).zip(kept.as_chunks().0) {
            self.table.store(self.moves_key(lead, part), 64, |_| four);
        }
        moves
    }

    fn kept_moves(&self, lead: i32) -> Option<u64> {
        let mut moves = 0;
        for part in 1..=BREADTH as u64 / 4 {
            let four = self.table.probe(self.moves_key(lead, part))?;
            moves |= four
                .map(|it| 1u64.unbounded_shl(u32::from(it).wrapping_sub(1)))
                .iter()
                .sum::<u64>();
        }
        Some(moves & self.graph.node.edges)
    }

    /// Writes what is known of each of `moves` in `all`.
    fn look_at(&mut self, lead: i32, moves: u64, all: &mut MoveStats) {
        self.graph.hashes_after(moves, &mut self.hashes);
        for edge in each(moves) {
            let given = i32::from(self.graph.edge(edge).links);
            self.table.prefetch(stats_key(self.hashes[edge], given - lead));
        }
        let mut new = 0;
        for edge in each(moves) {
            let offer = self.graph.sacrifice(edge).hard_hearted();
            match self.best_reply(self.hashes[edge], offer, -lead) {
                Some(reply) => all[edge] = reply.stats.times(-1),
                None => new |= 1 << edge,
            }
        }
        self.work += LOOKING * u64::from(moves.count_ones());
        if new != 0 {
            self.evaluate_moves(lead, new, all);
        }
    }

    /// Out of line, so that its arrays are not in each frame of a visit.
    #[inline(never)]
    fn evaluate_moves(&mut self, lead: i32, moves: u64, all: &mut MoveStats) {
        self.work += SUMMING;
        vectorised(
            #[inline(always)]
            |_| {
                let accumulator = Accumulator::new(self.graph);
                for edge in each(moves) {
                    let offer = self.graph.sacrifice(edge).hard_hearted();
                    let (undo, evaluation) = accumulator.open(self.graph, edge);
                    debug_assert!(evaluation == TRAINED.evaluate(self.graph));
                    all[edge] = self.enter(offer, -lead, &evaluation).stats.times(-1);
                    self.graph.undo(&undo);
                }
            },
        );
    }

    /// None if the table lacks one of the replies. `rest` is the hash of what lies beyond the offer.
    #[inline(always)]
    fn best_reply(&self, rest: Hash, offer: Offer, lead: i32) -> Option<BestReply> {
        BestReply::of(offer, lead, |lead| self.table.probe(stats_key(rest, lead)).ok_or(())).ok()
    }

    /// As [`Self::best_reply`] with the graph as the rest, but enters what the table lacks.
    fn enter(&mut self, offer: Offer, lead: i32, evaluation: &Evaluation) -> BestReply {
        let (rest, ending) = (&*self.graph, self.graph.long_strands());
        self.work += EVALUATING;
        let Ok(reply) = BestReply::of::<Infallible>(
            offer,
            lead,
            #[inline(always)]
            |lead| {
                let is_out_of_reach = lead.abs() > rest.node.boxes;
                let new = match is_out_of_reach.then_some(0).or(ending.map(|it| it.margin())) {
                    Some(margin) => Stats::decided(lead + margin),
                    None => Stats::unvisited(evaluation.logit(lead)),
                };
                Ok(self.table.store(stats_key(rest.hash(), lead), 4, |old| old.unwrap_or(new)))
            },
        );
        reply
    }

    /// Of one `part` of the graph's kept moves. The numbers of edges hold for one root and path only.
    fn moves_key(&self, lead: i32, part: u64) -> Key<Moves> {
        let about = part << 48 | u64::from(self.table.generation()) << 16 | u64::from(lead as u16);
        Key::heuristic(self.graph.hash().folded() ^ mix(self.graph.node.edges ^ mix(mix(about))))
    }
}

#[inline(always)]
fn stats_key(hash: Hash, lead: i32) -> Key<Stats> {
    Key::heuristic(hash.folded() ^ mix(mix(1 << 16 | u64::from(lead as u16))))
}

/// Nearly tanh(logit / 2), which is the chance to win less the chance to lose. A little of the logit
/// itself keeps the moves of a lopsided position in order.
#[inline(always)]
fn value_of(logit: i32) -> i32 {
    const UNIT: i64 = super::layers::LOGIT as i64;
    let x = i64::from(logit).clamp(-6 * UNIT, 6 * UNIT);
    let tanh = i64::from(SURE) * x * (108 * UNIT * UNIT + x * x)
        / (UNIT * (216 * UNIT * UNIT + 18 * x * x));
    (tanh as i32 * 31 / 32 + logit / (UNIT as i32 / 32)).clamp(1 - SURE, SURE - 1)
}

/// The move with the greatest value + prior * sqrt(all visits) / (1 + its visits). A prior falls
/// with the move's distance from the best, as 1 / (1 + distance)^4.
fn select(all: &MoveStats, moves: u64) -> Option<usize> {
    let best = each(moves).map(|edge| i32::from(all[edge].value)).max().filter(|&it| it < SURE)?;
    let open = || each(moves).filter(|&edge| !all[edge].is_decided());
    let weight = |edge: usize| {
        let fraction = ((SURE << 12) / (SURE + best - i32::from(all[edge].value))) as u64;
        fraction.pow(4) >> 32
    };
    let visits = 1 + open().map(|edge| u64::from(all[edge].visits)).sum::<u64>();
    let scale =
        ((SURE as u64 * (visits << 16).isqrt()) << 8) / (1 + open().map(weight).sum::<u64>());
    open().min_by_key(|&edge| {
        let bonus = ((scale * weight(edge)) >> 16) as u32 / (1 + u32::from(all[edge].visits));
        -(i32::from(all[edge].value) + bonus as i32)
    })
}

/// A position's value is partly that of its best move, and partly the mean over all visits, which
/// a single error of the network sways less.
fn back_up(all: &MoveStats, moves: u64, before: Stats) -> Stats {
    let visits = (before.visits + 1).min(Stats::DECIDED - 1);
    let Some(best) = each(moves).map(|edge| all[edge]).max_by_key(|it| it.value) else {
        return Stats { visits, ..before };
    };
    let open = || each(moves).map(|edge| all[edge]).filter(|it| !it.is_decided());
    if best.is_decided() {
        let is_decided = i32::from(best.value) == SURE || open().next().is_none();
        return if is_decided { best } else { Stats { visits, ..best } };
    }
    // An unvisited move counts as a quarter of a visit, and the best one as a visit more.
    let weight = |it: Stats| 4 * i64::from(it.visits) + 1;
    let total =
        4 * i64::from(best.value) + open().map(|it| i64::from(it.value) * weight(it)).sum::<i64>();
    let mean = (total / (4 + open().map(weight).sum::<i64>())) as i32;
    let value = (mean * MEAN + best.value() * (100 - MEAN)) / 100;
    Stats { value: value as i16, visits }
}
