//! Moves that need no search.

use super::dice::Dice;
use super::position::Position;
use super::strand::{Strand, strands};
use crate::dots::board::Line;

pub fn any_line(position: &Position, dice: Dice) -> Option<Line> {
    position.free().iter().min_by_key(|&line| dice.roll(line))
}

/// Takes a box, else draws a safe line, else gives the least.
pub fn line(position: &Position, dice: Dice) -> Option<Line> {
    line_among(position, dice, u64::MAX)
}

/// As [`line`], but apart from captures it sees only about `count` of the strands, and one at
/// least.
pub fn line_among(position: &Position, dice: Dice, count: u64) -> Option<Line> {
    position.captures().min_by_key(|&line| dice.roll(line)).or_else(|| {
        let all = if count == u64::MAX { 1 } else { strands(position).count().max(1) as u64 };
        let sight = count.saturating_mul(u32::MAX.into()) / all;
        let cost = |strand: &Strand| {
            let roll = dice.roll(strand.line);
            (if u64::from(roll) <= sight { gift(position, strand) } else { i32::MAX }, roll)
        };
        strands(position).min_by_key(cost).map(|strand| strand.line)
    })
}

/// How many boxes opening a strand offers.
fn gift(position: &Position, strand: &Strand) -> i32 {
    match strand.knot() {
        // The knot may fall too, and the strand behind it.
        Some(_) => position.clone().draw_and_take(strand.line),
        None => strand.links,
    }
}
