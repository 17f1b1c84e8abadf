//! What the network sees of a position: a row of weights for each joint and each strand.
//!
//! Nothing depends on where a thing is, so one network serves all boards and their mirror images.
//! Every row belongs to one joint or to none, so a move changes only the rows of a few joints.

use crate::dots::rules::Leftover;
use crate::dots::search::graph::{BORDER, Edge, Graph, Node, Reduced, Vertex};
use crate::dots::search::root::LONG;
use crate::dots::set::each;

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
}

/// A strand as one of its joints sees it: where it leads, and its links.
type Arm = [u8; 2];
const NO_ARM: Arm = [63, 0];

/// The joints of a node, and the strands between them.
#[derive(Clone)]
pub struct Features {
    arms: [[Arm; 4]; 64],
    /// 1 for a joint of three strands, 2 for one of four, and 0 for all else.
    ranks: [u8; 64],
    pub joints: u64,
    /// That of the free lines less the boxes, but for the long chains that lie apart. By the long
    /// chain rule it tells who gets control, if no more of those come about. A network could hardly
    /// learn to count them.
    pub parity: usize,
}

impl Features {
    /// It adds the rows of the strands that touch no joint.
    #[inline(always)]
    pub fn of(graph: &Graph, node: &Node, rows: &mut Rows) -> Self {
        let reduced = Reduced::of(graph, node, Leftover::Nothing);
        let (joints, mut degrees) = (reduced.joints, [0; 64]);
        let parity = joints.count_ones() as usize % 2;
        let mut it = Self { arms: [[NO_ARM; 4]; 64], ranks: [0; 64], joints, parity };
        for &strand @ Edge { ends: [a, b], links, .. } in reduced.strands() {
            for (near, far) in [(index(a), b), (index(b), a)] {
                it.arms[near][degrees[near] % 4] = [far, links as u8];
                degrees[near] += 1;
            }
            it.count(strand, rows);
        }
        each(joints).for_each(|joint| it.ranks[joint] = degrees[joint] as u8 - 2);
        it
    }

    /// Takes away a strand with two different ends, and adds the rows of any that come to touch no
    /// joint. It returns the joints whose rows may have changed.
    #[inline(always)]
    pub fn open(&mut self, strand: Edge, rows: &mut Rows) -> u64 {
        let ([a, b], mut changed) = (strand.ends, 0);
        self.parity ^= 1;
        self.replace(a, [b, strand.links as u8], NO_ARM);
        self.replace(b, [a, strand.links as u8], NO_ARM);
        for end in strand.ends.into_iter().filter(|&end| end != BORDER) {
            let arms = self.arms[index(end)];
            changed |= arms.iter().fold(1 << end, |all, &[far, _]| all | 1 << index(far));
            self.ranks[index(end)] -= 1;
            if self.ranks[index(end)] == 0 {
                self.dissolve(end, rows);
            }
        }
        changed
    }

    /// Makes a link of a joint that has two arms left.
    #[inline(always)]
    fn dissolve(&mut self, joint: Vertex, rows: &mut Rows) {
        let arms = self.arms[index(joint)];
        let used = (0..4).fold(0u32, |used, at| used | u32::from(arms[at] != NO_ARM) << at);
        let [[a, one], [b, other]] =
            [used.trailing_zeros(), (used | 1).ilog2()].map(|at| arms[at as usize % 4]);
        self.joints ^= 1 << joint;
        if a == joint {
            return self
                .count(Edge { ends: [BORDER; 2], links: u16::from(one) + 1, is_loop: true }, rows);
        }
        let links = one + other + 1;
        self.replace(a, [joint, one], [b, links]);
        self.replace(b, [joint, other], [a, links]);
        self.parity ^= 1;
        self.count(Edge { ends: [a, b], links: links.into(), is_loop: false }, rows);
    }

    #[inline(always)]
    fn replace(&mut self, joint: Vertex, old: Arm, new: Arm) {
        let arms = &mut self.arms[index(joint)];
        let found = (0..4).fold(0u32, |found, at| found | u32::from(arms[at] == old) << at);
        arms[found.trailing_zeros() as usize % 4] = new;
    }

    /// Counts a new strand, and adds its row if no joint will.
    #[inline(always)]
    fn count(&mut self, Edge { ends, links, is_loop }: Edge, rows: &mut Rows) {
        let is_apart = ends == [BORDER; 2];
        self.parity ^= usize::from(!is_apart | (links < LONG as u16));
        rows.add_if(is_apart, strand_row(if is_loop { LOOP } else { 0 }, links.into()));
    }

    /// Adds the row of a joint, and those of its strands to the border and to later joints.
    #[inline(always)]
    pub fn rows_of(&self, joint: usize, rows: &mut Rows) {
        let (arms, rank) = (self.arms[joint % 64], self.ranks[joint % 64]);
        let (mut kinds, mut seen, mut twice) = ([0; 4], 1 << joint, 0);
        for (kind, [far, links]) in kinds.iter_mut().zip(arms) {
            let other = self.ranks[index(far)];
            *kind = other.min(3 - rank) * (MOST_LINKS as u8 + 1) + links.min(MOST_LINKS as u8);
            *kind |= if far == NO_ARM[0] { u8::MAX } else { 0 };
            let pair = PAIRS[usize::from(rank + other * 3) % 16];
            rows.add_if((links > 0) & (index(far) > joint), strand_row(pair.into(), links.into()));
            twice |= seen & 1 << index(far);
            seen |= 1 << index(far);
        }
        rows.add_if(true, JOINTS[usize::from(rank == 2)] + multiset_index(kinds));
        if twice & self.joints >> joint << joint != 0 {
            cycles(joint, arms, rows);
        }
    }

    /// Adds the rows of some joints, and those of the node as a whole.
    #[inline(always)]
    pub fn finish(&self, joints: u64, node: &Node, rows: &mut Rows) {
        for joint in each(joints & self.joints) {
            self.rows_of(joint, rows);
        }
        let (boxes, safe) = (node.boxes as usize, node.safe_line_count() as usize);
        rows.add_if(true, BOXES + 2 * boxes.min(MOST_BOXES) + self.parity);
        rows.add_if(true, SAFE + 2 * safe.min(MOST_SAFE) + self.parity);
    }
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
