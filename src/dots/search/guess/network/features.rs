//! What the network sees of a position: a row of weights for each joint and each strand.
//!
//! Nothing depends on where a thing is, so one network serves all boards and their mirror images.
//! Every row belongs to one joint or to none, so a move changes only the rows of a few joints.

use core::hint::select_unpredictable;

use crate::dots::search::graph::{BORDER, Graph, Vertex};
use crate::dots::set::{each, has, lowest_off};

/// A joint tells its strands apart by their links, up to this many, and by what they lead to.
const MOST_LINKS: usize = 3;
/// A joint of three strands knows the degree of its neighbours, and one of four only the border.
const KINDS: [usize; 2] = [3 * (MOST_LINKS + 1), 2 * (MOST_LINKS + 1)];

/// The longest strand, the most boxes and the most safe lines that are told apart.
const MOST_LENGTH: usize = 12;
const MOST_BOXES: usize = 47;
const MOST_SAFE: usize = 31;

/// Where each group of rows starts.
const JOINTS: [usize; 2] = [0, multisets(KINDS[0], 3)];
const STRANDS: usize = JOINTS[1] + multisets(KINDS[1], 4);
const CYCLES: usize = STRANDS + 8 * (MOST_LENGTH + 1);
const BOXES: usize = CYCLES + MOST_LENGTH + 1;
const SAFE: usize = BOXES + 2 * (MOST_BOXES + 1);
pub const ROWS: usize = SAFE + 2 * (MOST_SAFE + 1);

/// The rows that are to be added up. A joint and a strand have one each, and two strands may have one
/// together.
pub struct Rows {
    rows: [u16; 256],
    count: u8,
}

impl Rows {
    #[inline(always)]
    pub fn new() -> Self {
        Self { rows: [0; 256], count: 0 }
    }

    #[inline(always)]
    pub fn clear(&mut self) -> &mut Self {
        self.count = 0;
        self
    }

    #[inline(always)]
    pub fn all(&self) -> &[u16] {
        &self.rows[..self.count.into()]
    }

    /// Without a branch, as the CPU could not predict one.
    #[inline(always)]
    fn add_if(&mut self, is_wanted: bool, row: usize) {
        self.rows[usize::from(self.count)] = row as u16;
        self.count += u8::from(is_wanted);
    }

    /// Adds all rows of a graph.
    #[inline(always)]
    pub fn add_graph(&mut self, graph: &Graph) {
        self.add_apart(graph, graph.node.apart());
        each(graph.node.joints).for_each(|joint| self.add_joint(graph, joint));
        self.add_whole(graph);
    }

    /// Adds the rows of some strands that touch no joint.
    #[inline(always)]
    pub fn add_apart(&mut self, graph: &Graph, edges: u64) {
        for it in each(edges).map(|edge| graph.edge(edge)) {
            self.add_if(true, strand_row(if it.is_loop() { LOOP } else { 0 }, it.links.into()));
        }
    }

    /// Adds the row of a joint, and those of its strands to the border and to later joints.
    #[inline(always)]
    pub fn add_joint(&mut self, graph: &Graph, joint: usize) {
        let (arms, rank) = (arms_of(graph, joint as Vertex), rank_of(graph, joint));
        let (mut kinds, mut seen, mut twice) = ([0; 4], 1 << joint, 0);
        for (kind, [far, links]) in kinds.iter_mut().zip(arms) {
            let other = rank_of(graph, index(far));
            *kind = other.min(3 - rank) * (MOST_LINKS as u8 + 1) + links.min(MOST_LINKS as u8);
            *kind |= if far == NO_ARM[0] { u8::MAX } else { 0 };
            let pair = PAIRS[usize::from(rank + other * 3) % 16];
            self.add_if((links > 0) & (index(far) > joint), strand_row(pair.into(), links.into()));
            twice |= seen & 1 << index(far);
            seen |= 1 << index(far);
        }
        self.add_if(true, JOINTS[usize::from(rank == 2)] + multiset_index(kinds));
        if twice & graph.node.joints >> joint << joint != 0 {
            cycles(joint, arms, self);
        }
    }

    /// Adds the rows of the position as a whole.
    #[inline(always)]
    pub fn add_whole(&mut self, graph: &Graph) {
        let (boxes, safe) = (graph.node.boxes as usize, graph.node.safe_lines().count_ones());
        self.add_if(true, BOXES + 2 * boxes.min(MOST_BOXES) + parity(graph));
        self.add_if(true, SAFE + 2 * (safe as usize).min(MOST_SAFE) + parity(graph));
    }
}

/// A strand as one of its joints sees it: where it leads, and its links.
type Arm = [u8; 2];
const NO_ARM: Arm = [63, 0];

/// That of the free lines less the boxes, but for the long chains that lie apart. By the long chain
/// rule it tells who gets control, if no more of those come about. A network could hardly learn to
/// count them.
#[inline(always)]
pub fn parity(Graph { node, .. }: &Graph) -> usize {
    (node.joints ^ node.edges ^ node.long() & node.apart()).count_ones() as usize % 2
}

/// The joints whose rows may change when an edge that is no knot is opened.
#[inline(always)]
pub fn near(graph: &Graph, edge: usize) -> u64 {
    let [one, other] = graph.edge(edge).ends;
    let at = |end| if end < BORDER { graph.at(end) } else { 0 };
    let mut ends = 0;
    for it in each(at(one) | at(other)).map(|it| graph.edge(it)) {
        ends |= 1 << it.ends[0] | 1 << it.ends[1];
    }
    ends & graph.node.joints
}

/// 1 for a joint of three strands, 2 for one of four, and 0 for all else.
#[inline(always)]
fn rank_of(Graph { node, .. }: &Graph, vertex: usize) -> u8 {
    2 * u8::from(has(node.joints, vertex)) - u8::from(has(node.threes, vertex))
}

/// A knot is two of them.
#[inline(always)]
fn arms_of(graph: &Graph, joint: Vertex) -> [Arm; 4] {
    let (mut edges, mut again) = (graph.at(joint), graph.at(joint) & graph.node.knots());
    let mut arms = [NO_ARM; 4];
    for arm in &mut arms {
        if edges == 0 {
            edges = core::mem::take(&mut again);
        }
        let it = graph.edge(edges.trailing_zeros() as usize);
        *arm = select_unpredictable(edges == 0, NO_ARM, [it.far_from(joint), it.links as u8]);
        edges = lowest_off(edges);
    }
    arms
}

/// Adds a row for each two arms that meet again. They are a strand that returns to its joint, or two
/// to a later joint, which may become a loop.
#[inline(always)]
fn cycles(joint: usize, arms: [Arm; 4], rows: &mut Rows) {
    for (one, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        let ([far, links], [end, more]) = (arms[one], arms[other]);
        let is_knot = (index(far) == joint) & (arms[one] == arms[other]);
        rows.add_if(is_knot, strand_row(KNOT, links.into()));
        let is_cycle = (far == end) & (index(far) > joint) & (far < BORDER);
        rows.add_if(is_cycle, CYCLES + usize::from(links + more).min(MOST_LENGTH));
    }
}

fn index(vertex: Vertex) -> usize {
    usize::from(vertex) % 64
}

/// A strand's kind, by the rank of one end plus three times that of the other. Besides these six
/// there are a loop, and a strand that returns to its joint.
const PAIRS: [u8; 16] = [0, 1, 3, 1, 2, 4, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0];
const LOOP: usize = 6;
const KNOT: usize = 7;

fn strand_row(kind: usize, links: usize) -> usize {
    STRANDS + kind * (MOST_LENGTH + 1) + links.min(MOST_LENGTH)
}

/// In how many ways 2, 3 or 4 things can be picked from `kinds`, with repeats and in no order.
#[inline(always)]
const fn multisets(kinds: usize, count: usize) -> usize {
    let pairs = kinds * (kinds + 1) / 2;
    match count {
        2 => pairs,
        3 => pairs * (kinds + 2) / 3,
        _ => pairs * (kinds + 2) * (kinds + 3) / 12,
    }
}

/// Numbers the multisets of four kinds, and those of three, which have 255 for the fourth.
#[inline(always)]
fn multiset_index(mut kinds: [u8; 4]) -> usize {
    for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (kinds[low], kinds[high]) = (kinds[low].min(kinds[high]), kinds[low].max(kinds[high]));
    }
    /// How many multisets of one, two, three and four come before those whose greatest is each kind.
    const BEFORE: [[u16; 16]; 4] = {
        let (mut table, mut kind) = ([[0; 16]; 4], 0);
        while kind < KINDS[0] {
            table[0][kind] = kind as u16;
            table[1][kind] = multisets(kind, 2) as u16;
            table[2][kind] = multisets(kind, 3) as u16;
            table[3][kind] = multisets(kind, 4) as u16;
            kind += 1;
        }
        table
    };
    (0..4).map(|at| usize::from(BEFORE[at][usize::from(kinds[at]) % 16])).sum()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn multisets_are_numbered_from_zero_with_no_gap_in_any_order() {
        for (kinds, count) in KINDS.into_iter().zip([3, 4]) {
            let mut sets = BTreeMap::new();
            for code in 0..kinds.pow(count as u32) {
                let mut picks = [0, 1, 2, 3].map(|at| (code / kinds.pow(at) % kinds) as u8);
                picks[count..].fill(255);
                let index = multiset_index(picks);
                picks.sort();
                assert_eq!(*sets.entry(index).or_insert(picks), picks);
            }
            assert!(sets.into_keys().eq(0..multisets(kinds, count)));
        }
    }
}
