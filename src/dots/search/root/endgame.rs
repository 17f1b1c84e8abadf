//! Endgames that need no search, on a board of any size.

use super::position::Position;
use super::strand::{LONG, Strand, strands};
use crate::dots::board::Line;
use crate::dots::rules::{Offer, Rules, double_deal_cost};

/// The margin of a quiet position if it has a closed form, and the line to draw if that matters.
pub fn solve(position: &Position, rules: Rules) -> Option<(i32, Option<Line>)> {
    match rules {
        Rules::Standard => long_strands(position).map(|(all, line)| (all.margin(), line)),
        Rules::Chain => {
            (!position.has_safe_line()).then(|| (all_lost(position.boxes_left()), None))
        }
    }
}

/// The margin of a player who has no safe line, under the chain rule. The other takes what is
/// offered, which passes the turn back, and so on to the end.
pub fn all_lost(boxes: i32) -> i32 {
    -boxes
}

/// The strands of a quiet position that is all loops and long chains, with no joints. Under the
/// standard rules, opening the shortest chain or the shortest loop is best.
pub fn long_strands(position: &Position) -> Option<(LongStrands, Option<Line>)> {
    let mut all = LongStrands::default();
    let mut shortest: [Option<Strand>; 2] = [None; 2];
    for strand in strands(position) {
        if strand.links < LONG || strand.ends != [None; 2] {
            return None;
        }
        all.count(strand.links, strand.is_loop, 1);
        let kept = &mut shortest[usize::from(strand.is_loop)];
        *kept = kept.filter(|kept| kept.links <= strand.links).or(Some(strand));
    }
    let best = shortest.into_iter().flatten().max_by_key(|it| all.margin_after_opening(it));
    Some((all, best.map(|strand| strand.line)))
}

/// A set of loops, and chains of three boxes or more, that do not touch.
#[derive(Clone, Copy, Default)]
pub struct LongStrands {
    boxes: i32,
    chains: i32,
    loops: i32,
    chains_of_three: i32,
    loops_of_four: i32,
}

impl LongStrands {
    /// Adds a strand so many `times`, or takes it away.
    pub fn count(&mut self, boxes: i32, is_loop: bool, times: i32) {
        self.boxes += times * boxes;
        match is_loop {
            true => self.loops += times,
            false => self.chains += times,
        }
        match (boxes, is_loop) {
            (3, false) => self.chains_of_three += times,
            (4, true) => self.loops_of_four += times,
            _ => {}
        }
    }

    pub fn without(mut self, strand: &Strand) -> Self {
        self.count(strand.links, strand.is_loop, -1);
        self
    }

    fn margin_after_opening(self, strand: &Strand) -> i32 {
        let offer = Offer::new(strand.links, double_deal_cost(strand.is_loop));
        -Rules::Standard.best_reply(offer, &|_| self.without(strand).margin()).1
    }

    /// The margin of the player who must open one. This is Allcock's closed form, which builds on
    /// the work of Buzzard and Ciere; the test below holds it equal to plain recursion.
    pub fn margin(self) -> i32 {
        let Self { boxes, chains, loops, chains_of_three: threes, loops_of_four: fours } = self;
        // What the other player nets by never giving up control.
        let last_one_whole = match (chains, loops) {
            (0, 0) => return 0,
            (0, _) => 8,
            (_, 1..) if threes == chains => 6,
            _ => 4,
        };
        let controlled = boxes - 4 * chains - 8 * loops + last_one_whole;
        let is_four_three_three = (boxes, fours, threes) == (10, 1, 2);
        let has_odd_fours = fours % 2 == 1;
        -if controlled >= 2 {
            controlled
        } else if controlled == 0 && fours > 0 && !is_four_three_three {
            0
        } else if threes > 1 || threes == 1 && boxes % 4 != 3 {
            2 - boxes % 2
        } else if controlled + 4 * fours >= 2 {
            [0, 1, 2, 3, 4, 3, 2, 1][controlled.rem_euclid(8) as usize]
        } else {
            let margins = if has_odd_fours { [0, 1, 2, 1] } else { [4, 3, 2, 3] };
            margins[boxes as usize % 4]
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    /// Too many strands for the black-box tests' table of all subsets of lines.
    #[test]
    fn closed_form_and_opening_rule_equal_plain_recursion() {
        const KINDS: [(i32, bool); 8] = [
            (3, false),
            (4, false),
            (5, false),
            (9, false),
            (4, true),
            (6, true),
            (8, true),
            (10, true),
        ];
        const BASE: usize = 5;
        // A set is a number whose digits count each kind, so its subsets come before it.
        let mut margins: Vec<i32> = Vec::new();
        for set in 0..BASE.pow(KINDS.len() as u32) {
            let (mut all, mut openings) = (LongStrands::default(), Vec::new());
            for (unit, (boxes, is_loop)) in (0..).map(|digit| BASE.pow(digit)).zip(KINDS) {
                all.count(boxes, is_loop, (set / unit % BASE) as i32);
                if set / unit % BASE > 0 {
                    let (rest, left) = (margins[set - unit], if is_loop { 4 } else { 2 });
                    openings.push((is_loop, -(boxes + rest).max(boxes - 2 * left - rest)));
                }
            }
            let best = openings.iter().map(|it| it.1).max().unwrap_or(0);
            openings.dedup_by_key(|it| it.0);
            assert_eq!(openings.iter().map(|it| it.1).max().unwrap_or(0), best, "set {set}");
            assert_eq!(all.margin(), best, "set {set}");
            margins.push(best);
        }
    }
}
