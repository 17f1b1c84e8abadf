//! The exact search: null-window tests over a graph of up to 64 pieces, with a table of results.
//!
//! A test asks whether a margin reaches an aim, and answers with a bound: at least the aim, and
//! the margin is at least that; below it, and the margin is at most that.

mod chain_rule;
mod graph;
mod node;
mod piece;
mod standard;
mod symmetry;
mod table;

use super::Proof;
use super::careful::Dice;
use super::position::Position;
use crate::dots::game::Rules;
use crate::dots::set::each;
use graph::Graph;
use node::Node;
use table::Table;
pub use table::{LEAST_WORKSPACE, Workspace};

pub struct Limits<'a> {
    pub max_nodes: u64,
    pub dice: Dice,
    pub workspace: &'a mut dyn Workspace,
}

/// The budget ran out.
struct Spent;

/// The best bound among some moves, and the piece that gave it.
#[derive(Clone, Copy)]
struct Best {
    bound: i32,
    piece: usize,
}

impl Best {
    const NONE: Self = Self { bound: i32::MIN, piece: 0 };

    /// Takes in another move, and returns whether the aim is now reached.
    fn reaches(&mut self, aim: i32, bound: i32, piece: usize) -> bool {
        if bound > self.bound {
            *self = Self { bound, piece };
        }
        bound >= aim
    }
}

struct Search<'a> {
    graph: &'a Graph,
    rules: Rules,
    table: Table<'a>,
    nodes: u64,
    max_nodes: u64,
}

/// Narrows the margin down, starting at `aim`. Gives None if the position has too many pieces.
pub fn search(position: &Position, rules: Rules, mut aim: i32, limits: Limits) -> Option<Proof> {
    let Limits { max_nodes, dice, workspace } = limits;
    let mut graph = Graph::EMPTY;
    graph.fill(position, rules, dice)?;
    let graph = &graph;
    let table = Table::new(workspace, max_nodes.min(graph.all()));
    let mut search = Search { graph, rules, table, nodes: 0, max_nodes };
    let root = Node::root(graph, position.boxes_left());

    let (mut least, mut most, mut line) = (-root.boxes, root.boxes, None);
    while least < most {
        aim = root.with_parity(aim.clamp(least + 1, most));
        let Ok(best) = search.visit().and_then(|()| search.try_moves(&root, aim)) else { break };
        if best.bound >= aim {
            (least, line) = (best.bound, Some(graph.pieces[best.piece].line()));
        } else {
            most = best.bound;
        }
    }
    Some(Proof { margins: least..=most, line, nodes: search.nodes })
}

impl Search<'_> {
    fn visit(&mut self) -> Result<(), Spent> {
        if self.nodes == self.max_nodes {
            return Err(Spent);
        }
        self.nodes += 1;
        Ok(())
    }

    /// Tests whether the mover's margin reaches `aim`.
    fn test(&mut self, node: &Node, aim: i32) -> Result<i32, Spent> {
        let aim = node.with_parity(aim);
        if let Some(bound) = node.trivial_bound(aim) {
            return Ok(bound);
        }
        self.visit()?;
        let (key, nodes_before) = (node.key(self.graph), self.nodes);
        if let Some(bound) = self.table.bound(key, aim) {
            return Ok(bound);
        }
        let bound = self.try_moves(node, aim)?.bound;
        self.table.record(key, aim, bound, self.nodes - nodes_before);
        Ok(bound)
    }

    fn try_moves(&mut self, node: &Node, aim: i32) -> Result<Best, Spent> {
        match self.rules {
            Rules::Standard => self.try_standard_moves(node, aim),
            Rules::Chain => self.try_chain_rule_moves(node, aim),
        }
    }

    /// Tests whether `gain`, less the margin of the other player in `next`, reaches `aim`.
    #[inline(always)]
    fn test_after(&mut self, gain: i32, next: &Node, aim: i32) -> Result<i32, Spent> {
        Ok(gain - self.test(next, gain - aim + 1)?)
    }

    /// Tries the safe lines: first by what the table knows of each, and then in earnest.
    #[inline(always)]
    fn try_safe_lines(&mut self, node: &Node, aim: i32, best: &mut Best) -> Result<bool, Spent> {
        let mut unknown = node.safe(self.graph);
        for piece in each(unknown) {
            self.table.prefetch(node.key_without(self.graph, piece));
        }
        for piece in each(unknown) {
            if let Some(bound) = self.table.bound(node.key_without(self.graph, piece), 1 - aim) {
                if best.reaches(aim, -bound, piece) {
                    return Ok(true);
                }
                unknown ^= 1 << piece;
            }
        }
        for piece in each(unknown) {
            let bound = self.test_after(0, &node.without(self.graph, 1 << piece, 0), aim)?;
            if best.reaches(aim, bound, piece) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
