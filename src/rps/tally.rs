//! Adds up the points of vectors of rounds, where a round is `4 * opponent + response`.
//!
//! Where the CPU can look lanes up in a table, that is all. Where it cannot, it helps that each
//! table is a plane but for its corners. So it is enough to sum the letters and count four rounds:
//!
//! ```text
//! part 1     the plane    corners
//! 4 8 3      4  8 12      0 . -9
//! 1 5 9  =   1  5  9   +  . .  .
//! 7 2 6     -2  2  6      9 .  0
//! ```

use super::rules::POINTS;
use crate::cpu::Vectors;

/// The most vectors in a tally, whose sums are bytes: a round is worth 9 at most.
pub const TALLIED: usize = 255 / 9;

const CORNERS: [u8; 4] = [0, 2, 8, 10];

const _: () = {
    let [one, two] = &POINTS;
    assert!(one[4] + one[6] == 2 * one[5] && one[1] + one[9] == 2 * one[5]);
    assert!(two[4] + two[6] == 2 * two[5] && two[1] + two[9] == 2 * two[5]);
};

pub struct Tally<V: Vectors> {
    v: V,
    /// The points of both parts. Without a lookup, the rounds and the responses.
    sums: [V::Bytes; 2],
    corners: [V::Bytes; 4],
}

impl<V: Vectors> Tally<V> {
    #[inline(always)]
    pub fn new(v: V) -> Self {
        Self { v, sums: [v.splat(0); 2], corners: [v.splat(0); 4] }
    }

    #[inline(always)]
    pub fn add(&mut self, rounds: V::Bytes) {
        let v = self.v;
        let points = v.lookup(&POINTS[0], rounds).zip(v.lookup(&POINTS[1], rounds));
        let (first, second) = points.unwrap_or((rounds, v.and(rounds, v.splat(3))));
        self.sums = [v.add(self.sums[0], first), v.add(self.sums[1], second)];
        if points.is_none() {
            for (count, corner) in self.corners.iter_mut().zip(CORNERS) {
                *count = v.sub(*count, v.equal(rounds, v.splat(corner)));
            }
        }
    }

    /// The points of both parts, given how many rounds were added.
    #[inline(always)]
    pub fn points(&self, rounds: usize) -> [u64; 2] {
        let (v, [first, second]) = (self.v, self.sums);
        if v.lookup(&POINTS[0], first).is_some() {
            return [v.sum(first), v.sum(second)];
        }
        let (opponents, responses) = (v.sum(v.sub(first, second)) as i64 / 4, v.sum(second) as i64);
        let counts = self.corners.map(|count| v.sum(count) as i64);
        let total = |table: &[u8; 16]| {
            let entry = |round: u8| i64::from(table[usize::from(round)]);
            let (across, down) = (entry(6) - entry(5), entry(9) - entry(5));
            let plane = |rounds, opponents, responses| {
                (entry(5) - across - down) * rounds + down * opponents + across * responses
            };
            let excess = CORNERS.map(|it| entry(it) - plane(1, (it / 4).into(), (it % 4).into()));
            let corners: i64 =
                counts.iter().zip(excess).map(|(count, excess)| count * excess).sum();
            (plane(rounds as i64, opponents, responses) + corners) as u64
        };
        [total(&POINTS[0]), total(&POINTS[1])]
    }
}
