//! Moves that need no search.

use super::position::Position;
use super::strand::{Strand, strands};
use crate::dots::board::Line;

/// Breaks ties between lines, differently for each seed and each turn.
#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u32, lines_left: u32) -> Self {
        Self(u64::from(seed) << 32 | u64::from(lines_left) << 16)
    }

    pub fn roll(self, line: Line) -> u32 {
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mix(mix(mix(self.0 ^ line as u64))) >> 32) as u32
    }
}

pub fn any_line(position: &Position, dice: Dice) -> Option<Line> {
    position.free_lines().min_by_key(|&line| dice.roll(line))
}

/// Takes a box, else draws a safe line, else gives the least.
pub fn line(position: &Position, dice: Dice) -> Option<Line> {
    position.captures().min_by_key(|&line| dice.roll(line)).or_else(|| {
        let cheapest =
            strands(position).min_by_key(|strand| (gift(position, strand), dice.roll(strand.line)));
        cheapest.map(|strand| strand.line)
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
