//! Guesses a margin, in time that depends on the board alone.

use super::position::{LineSet, MAX_BOXES, Position, better_plan};
use super::strand::{Strand, cost_of_control};
use crate::dots::game::Rules;

/// While safe lines are left, the boxes that are not on offer are taken to be shared evenly.
pub fn margin(position: &Position, rules: Rules) -> i32 {
    let offer = position.offer();
    match (rules, offer.rest.has_safe_line()) {
        (_, true) => offer.boxes,
        (Rules::Standard, false) => offer.margin(play_out(offer.rest.clone())),
        (Rules::Chain, false) => offer.margin_under_the_chain_rule(),
    }
}

/// The margin if strands are opened about shortest first, and each offer gets the best reply.
fn play_out(mut position: Position) -> i32 {
    let (mut gifts, mut count) = ([(0u16, false); MAX_BOXES], 0);
    // Strands only grow as others go, so one pass finds all that are within a limit.
    for limit in (0..=MAX_BOXES.ilog2()).map(|power| 1 << power) {
        let mut seen = LineSet::EMPTY;
        for line in 0..position.board.line_count() {
            if position.is_free(line) && !seen.contains(line) {
                let strand = Strand::through(&position, line, &mut seen);
                if strand.links <= limit {
                    gifts[count] = (position.draw_and_take(line) as u16, strand.is_loop);
                    count += 1;
                }
            }
        }
    }
    gifts[..count].iter().rev().fold(0, |rest, &(boxes, is_loop)| match i32::from(boxes) {
        short @ ..=2 => -(short + rest),
        long => -better_plan(long, cost_of_control(is_loop), rest),
    })
}
