//! Lets mirror images share a hash.
//!
//! A graph's hash goes by the names of its joints, and any mirror image of those names describes the
//! same game. So a graph may *face* the way that all its images would choose too.

use super::edge::name;
use super::{Graph, Hash};
use crate::dots::set::{each, has};

impl Graph {
    /// The way in which its joints, read as the digits of a number, make the greatest one.
    #[inline(always)]
    pub fn best_facing(&self) -> u8 {
        if self.facings == 1 { 0 } else { self.compare_facings() }
    }

    /// Returns the way that it faced before, to which it must turn back before an undo.
    #[inline(always)]
    pub fn face(&mut self, facing: u8) -> u8 {
        let before = self.facing;
        if facing != before {
            self.rename(facing);
        }
        before
    }

    #[inline(never)]
    fn compare_facings(&self) -> u8 {
        let mut numbers = [0u64; 8];
        for joint in each(self.node.joints) {
            let digit = 2 - u64::from(has(self.node.threes, joint));
            for (number, square) in numbers.iter_mut().zip(self.squares[joint]) {
                *number = number.wrapping_add(digit << (2 * square % 64));
            }
        }
        let number = |facing: u8| numbers[usize::from(facing) % 8];
        (0..self.facings)
            .fold(self.facing, |best, it| if number(it) > number(best) { it } else { best })
    }

    #[inline(never)]
    fn rename(&mut self, facing: u8) {
        self.facing = facing;
        for joint in each(self.node.joints) {
            self.names[joint] = name(self.squares[joint][usize::from(facing)].into());
        }
        self.node.hash = Hash::default();
        for at in each(self.node.edges) {
            self.edges[at] = self.new_edge(self.edges[at].ends, self.edges[at].links);
            self.node.hash = self.node.hash + self.edges[at].hash;
        }
    }
}
