//! A plain table of margins over all subsets of some lines, with no theory at all.

use super::dots::boxes;
use crate::support::api::{STANDARD, Setup};

pub struct Margins {
    lines: Vec<u32>,
    rules: u32,
    /// The sides of each box that has any among `lines`, as a set.
    boxes: Vec<usize>,
    /// By the set of free lines.
    table: Vec<i8>,
}

impl Margins {
    /// Covers the positions in which no lines are free but some of `lines`.
    pub fn new(setup: Setup, lines: &[u32]) -> Self {
        let mut margins =
            Self { lines: lines.to_vec(), rules: setup.rules, boxes: Vec::new(), table: vec![0] };
        let sets = boxes((setup.width, setup.height)).into_iter().map(|sides| margins.set(&sides));
        margins.boxes = sets.filter(|&set| set != 0).collect();
        for free in 1..1usize << lines.len() {
            let rests = std::iter::successors(Some(free), |rest| {
                Some(rest & (rest - 1)).filter(|&it| it != 0)
            });
            let moves = rests.map(|rest| 1 << rest.trailing_zeros());
            margins.table.push(moves.map(|line| margins.of_move(free, line)).max().unwrap());
        }
        margins
    }

    fn set(&self, lines: &[u32]) -> usize {
        self.lines
            .iter()
            .enumerate()
            .filter(|(_, line)| lines.contains(line))
            .map(|(at, _)| 1 << at)
            .sum()
    }

    fn of_move(&self, free: usize, line: usize) -> i8 {
        let (gain, rest) =
            (self.boxes.iter().filter(|&sides| free & sides == line).count() as i8, free ^ line);
        let is_offered = |sides: &usize| (rest & sides).is_power_of_two();
        let moves_again = gain > 0 && (self.rules == STANDARD || self.boxes.iter().any(is_offered));
        if moves_again { gain + self.table[rest] } else { gain - self.table[rest] }
    }

    pub fn of(&self, free: &[u32]) -> i32 {
        self.table[self.set(free)].into()
    }

    /// The margin that drawing `line` attains.
    pub fn after(&self, free: &[u32], line: u32) -> i32 {
        self.of_move(self.set(free), self.set(&[line])).into()
    }
}
