//! Scores 32 lines at once. They have four or five bytes, of which the first and the third are the
//! letters. They are folded into vectors with a lane for each round, and those are tallied.

use core::array;

use super::rules::Scores;
use super::tally::{TALLIED, Tally};
use crate::cpu::{Kernel, Vectors};

/// Lines in a block, which is also the most lanes of any vector.
const BLOCK: usize = 32;

/// Scores the leading blocks whose lines are all like the model, and gives their length.
#[cfg_attr(vectors = "none", allow(dead_code))]
pub struct Blocks<'a, const LEN: usize> {
    pub model: [u8; LEN],
    pub text: &'a [u8],
    pub scores: &'a mut Scores,
}

impl<const LEN: usize> Kernel for Blocks<'_, LEN> {
    type Output = usize;

    #[inline(always)]
    fn with<V: Vectors>(self, v: V) -> usize {
        // Adding its negative, unlike subtracting it, can be one instruction with the load.
        let model = columns(v, self.model.map(u8::wrapping_neg));
        let (blocks, folds) =
            (self.text.as_chunks::<LEN>().0.as_chunks::<BLOCK>().0, BLOCK / V::LANES);
        let (mut done, mut points) = (0, [0; 2]);
        for batch in blocks.chunks(TALLIED / folds) {
            let (mut tally, mut count) = (Tally::new(v), 0);
            for block in batch {
                let (mut rounds, mut largest) = ([v.splat(0); 2], v.splat(0));
                for (fold, rounds) in rounds[..folds].iter_mut().enumerate() {
                    let mut parts = model;
                    for (index, part) in parts.iter_mut().enumerate() {
                        *part = v.add(
                            v.load(&block.as_flattened()[(LEN * fold + index) * V::LANES..]),
                            *part,
                        );
                    }
                    let folded = if LEN == 4 { fold_even(v, &parts) } else { fold_odd(v, &parts) };
                    (*rounds, largest) = (folded.0, v.max(largest, folded.1));
                }
                if v.top_bits(v.saturating_add(largest, v.splat(127 - 2))) != 0 {
                    break;
                }
                for &rounds in &rounds[..folds] {
                    tally.add(rounds);
                }
                count += 1;
            }
            let [part1, part2] = tally.points(count * BLOCK);
            (done, points) = (done + count, [points[0] + part1, points[1] + part2]);
            if count < TALLIED / folds {
                break;
            }
        }
        self.scores.add_points((done * BLOCK) as u64, points);
        done * BLOCK * LEN
    }

    fn plain(self) -> usize {
        0
    }
}

/// The vectors of a block in which every line is `line`.
#[inline(always)]
fn columns<V: Vectors, const LEN: usize>(v: V, line: [u8; LEN]) -> [V::Bytes; LEN] {
    let mut vectors = [v.repeat(u32::from_le_bytes(array::from_fn(|at| line[at]))); LEN];
    if LEN != 4 {
        let lines = [line; BLOCK / 4];
        for (index, vector) in vectors.iter_mut().enumerate() {
            *vector = v.load(&lines.as_flattened()[index * V::LANES % LEN..]);
        }
    }
    vectors
}

/// Each fold gives the rounds, and lanes that are above 2 if any line is unlike the model.
///
/// A line of four bytes is two words, which less the model's are 0, 1 or 2. Narrowing them to bytes
/// saturates anything else to more than 2.
#[inline(always)]
fn fold_even<V: Vectors>(v: V, parts: &[V::Bytes]) -> (V::Bytes, V::Bytes) {
    let (first, second) = (v.narrow(parts[0], parts[1]), v.narrow(parts[2], parts[3]));
    (v.narrow(v.merge_lanes(first), v.merge_lanes(second)), v.max(first, second))
}

/// As 5 shares no factor with the number of lanes, each lane meets each of a line's five columns
/// once. So the five vectors fold into one of opponents and one of responses:
///
/// ```text
/// lane       0 1 2 3 4 5 ..    (of 32)
/// vector 0   A _ X r n A
/// vector 1   X r n A _ X
/// vector 2   n A _ X r n
/// vector 3   _ X r n A _
/// vector 4   r n A _ X r
/// ```
#[inline(always)]
fn fold_odd<V: Vectors>(v: V, parts: &[V::Bytes]) -> (V::Bytes, V::Bytes) {
    static MASKS: [[[u8; 5]; BLOCK]; 2] = [[[255, 0, 0, 0, 0]; BLOCK], [[0, 0, 255, 0, 0]; BLOCK]];
    let [is_opponent, is_response] = [MASKS[0].as_flattened(), MASKS[1].as_flattened()];
    let (mut opponents, mut responses, mut all) = (parts[0], parts[0], parts[0]);
    for index in 1..5 {
        opponents = v.select(v.load(&is_opponent[index * V::LANES..]), parts[index], opponents);
        responses = v.select(v.load(&is_response[index * V::LANES..]), parts[index], responses);
        all = v.saturating_add(all, parts[index]);
    }
    // Anything but zero in the other three columns makes the sum exceed the two letters.
    let excess = v.sub(all, v.add(opponents, responses));
    let stray = v.saturating_add(excess, v.saturating_add(excess, excess));
    // A line's response stands two lanes after its opponent.
    let rounds = v.add(v.shift_words_up::<2>(opponents), v.rotate(responses));
    (rounds, v.max(stray, v.max(opponents, responses)))
}
