//! What the stages think about, and how many of its nodes each of them is worth.

use crate::dots::Rules;
use crate::dots::search::captures::Turn;
use crate::dots::search::graph::Graph;
use crate::dots::search::root::Root;
use crate::dots::search::turns::turns;
use crate::dots::search::{network, nimstring, play_outs, solver};

/// Likely costs are rough. So a stage is tried if its nodes fall short of that by no more than this
/// factor, and a proof is counted on only if they exceed it by as much.
const ODDS: u64 = 16;

/// A proof of fewer nodes is never held up by guessing.
const QUICK_PROOF: u64 = 1024;

/// The most for a stage that guesses, so that a search with no limit ends where no proof can come.
const MOST_FOR_GUESSING: u64 = 1 << 23;

/// On a board of up to so many boxes control is worth little, and the network judges better than
/// nimstring does.
const SMALL_BOARD: usize = 25;

/// With more strands than this the network can tell ever less, and so gets ever fewer nodes.
const OPENING: u32 = 36;

pub struct Task<'a> {
    pub root: &'a Root<'a>,
    /// None if the root has too many strands.
    pub graph: Option<&'a Graph>,
    /// The likely nodes of a proof, if there can be one.
    proof_cost: Option<u64>,
    safe_lines: u32,
}

impl<'a> Task<'a> {
    /// `graph` is room for the root's.
    pub fn new(root: &'a Root, graph: &'a mut Graph) -> Self {
        // Where a box can be left hanging on a link, that link must be a vertex.
        let joints = if root.draws_after_taking_all() { root.rest() } else { root.position };
        let graph = graph.fill(joints, root.rest(), root.ties);
        let node = graph.map(|graph| (graph, graph.locate(root.position, &root.captures).0));
        let proof_cost = node
            .filter(|_| root.is_for_two())
            .map(|(graph, node)| solver::cost(root.rules, graph, &node));
        let safe_lines = node.map_or(u32::MAX, |(graph, node)| node.safe(graph).count_ones());
        Self { root, graph, proof_cost, safe_lines }
    }

    /// Where a proof is likely, it is quickest to begin with the most central safe line.
    pub fn first_turn(&self, horizon: u64) -> Option<Turn> {
        let is_likely = self.proof_cost.is_some_and(|cost| cost <= horizon);
        let draws_safely = self.safe_lines > 0 && self.root.draws_after_taking_all();
        turns(self.root, self.graph.filter(|_| is_likely && draws_safely)?).next()
    }

    pub fn may_prove(&self, horizon: u64) -> bool {
        // The chain rule's costs are closer to the mark.
        let odds = if self.root.rules == Rules::Chain { ODDS / 4 } else { ODDS };
        self.proof_cost.is_some_and(|cost| cost / odds <= horizon)
    }

    pub fn for_nimstring(&self, horizon: u64) -> u64 {
        let (root, nodes) = (self.root, self.for_guessing(horizon));
        let is_wanted = nodes > 0 && !(self.suits_the_network() && self.is_small());
        let cost = || nimstring::cost(root.rest(), root.rules);
        if is_wanted && cost().is_some_and(|cost| cost / ODDS <= nodes) { nodes } else { 0 }
    }

    /// Where nimstring has found a way to keep control, that stands.
    pub fn for_network(&self, horizon: u64, has_control: bool) -> u64 {
        let Some(graph) = self.graph.filter(|_| self.suits_the_network() && !has_control) else {
            return 0;
        };
        let eighths = if self.may_prove(horizon) { 3 } else { 8 };
        let halvings = graph.all().count_ones().saturating_sub(OPENING) / 2;
        (self.for_guessing(horizon) / 8 * eighths) >> halvings.min(4)
    }

    pub fn for_play_outs(&self, horizon: u64) -> u64 {
        if self.safe_lines <= play_outs::MOST_SAFE_LINES { self.for_guessing(horizon) } else { 0 }
    }

    /// The nodes for the stages that guess. The likelier a proof is, the less is taken from it.
    fn for_guessing(&self, horizon: u64) -> u64 {
        let nodes = match self.proof_cost {
            Some(cost) if cost <= QUICK_PROOF.max(horizon / ODDS) || horizon == u64::MAX => 0,
            Some(cost) if cost <= horizon => horizon / ODDS,
            _ if !self.may_prove(horizon) && self.root.free_capture().is_some() => 0,
            _ => horizon,
        };
        nodes.min(MOST_FOR_GUESSING)
    }

    fn suits_the_network(&self) -> bool {
        let boxes = self.root.position.board.box_count();
        self.graph.is_some() && self.root.rules == Rules::Standard && boxes <= network::MOST_BOXES
    }

    fn is_small(&self) -> bool {
        self.root.position.board.box_count() <= SMALL_BOARD
    }
}
