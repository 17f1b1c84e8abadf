//! What the network sees of a position: a row of weights for each joint and each strand.
//!
//! Nothing depends on where a thing is, so one network serves all boards and their mirror images.

use crate::dots::rules::Leftover;
use crate::dots::search::graph::{BORDER, Edge, Graph, Node, Reduced};
use crate::dots::search::strand::LONG;
use crate::dots::set::{each, lowest_off};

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

/// The rows of a node. A joint and a strand have one each, and two strands may have one together.
pub struct Features {
    rows: [u16; 256],
    count: u8,
    /// That of the free lines less the boxes, but for the long chains that lie apart. By the long
    /// chain rule it tells who gets control, if no more of those come about. A network could hardly
    /// learn to count them.
    pub parity: usize,
}

impl Features {
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.count.into()]
    }
}

#[inline(always)]
pub fn features(graph: &Graph, node: &Node) -> Features {
    let (mut rows, mut count) = ([0; 256], 0u8);
    let mut show = |row: usize| (rows[usize::from(count)], count) = (row as u16, count + 1);
    let reduced = Reduced::of(graph, node, Leftover::Nothing);
    let mut ranks = [0; 64];
    for joint in each(reduced.joints) {
        ranks[joint] =
            1 + u8::from(lowest_off(lowest_off(lowest_off(node.at(graph, joint as u8)))) != 0);
    }
    // For each joint, the kinds of its strands, a byte each, and its neighbours.
    let (mut kinds, mut neighbours) = ([u32::MAX; 64], [0u64; 64]);
    let (mut safe, mut parity) = (0, reduced.joints.count_ones() as usize);
    for (at, strand) in reduced.strands().iter().enumerate() {
        let ([a, b], links) =
            (strand.ends.map(|end| usize::from(end) % 64), usize::from(strand.links));
        for (near, far) in [(a, b), (b, a)] {
            let leads_to = if ranks[near] == 1 { ranks[far] } else { ranks[far].min(1) };
            kinds[near] = kinds[near] << 8
                | (usize::from(leads_to) * (MOST_LINKS + 1) + links.min(MOST_LINKS)) as u32;
        }
        if links > 0 {
            show(
                STRANDS
                    + strand_kind(strand, [ranks[a], ranks[b]]) * (MOST_LENGTH + 1)
                    + links.min(MOST_LENGTH),
            );
        }
        // Two strands between the same joints may become a loop.
        if neighbours[a.min(b)] & reduced.joints & 1 << a.max(b) != 0 {
            for twin in reduced.strands()[..at]
                .iter()
                .filter(|it| it.ends == strand.ends || it.ends == [strand.ends[1], strand.ends[0]])
            {
                show(CYCLES + (links + usize::from(twin.links)).min(MOST_LENGTH));
            }
        }
        neighbours[a.min(b)] |= 1 << a.max(b);
        safe += usize::from(links == 0);
        parity += usize::from(strand.ends != [BORDER; 2] || strand.links < LONG as u16);
    }
    for joint in each(reduced.joints) {
        show(JOINTS[usize::from(ranks[joint] == 2)] + multiset_index(kinds[joint].to_le_bytes()));
    }
    show(BOXES + 2 * (node.boxes as usize).min(MOST_BOXES) + parity % 2);
    show(SAFE + 2 * safe.min(MOST_SAFE) + parity % 2);
    Features { rows, count, parity: parity % 2 }
}

/// A loop, a strand that returns to its joint, or else a pair of ends. A rank is 0 for the border,
/// 1 for a joint of three strands and 2 for one of four.
fn strand_kind(strand: &Edge, [one, other]: [u8; 2]) -> usize {
    match strand.ends {
        _ if strand.is_loop => 6,
        [a, b] if a == b && a != BORDER => 7,
        _ => multisets(one.max(other).into(), 2) + usize::from(one.min(other)),
    }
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
    let [a, b, c, d] = kinds.map(usize::from);
    a + multisets(b, 2) + multisets(c, 3) + multisets(d % 255, 4)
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
