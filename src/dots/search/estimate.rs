//! Guesses the margin of a quiet position, in time that depends on the board alone.

use super::lines::{LineSet, MAX_BOXES};
use super::offer::{Offer, better_plan};
use super::position::Position;
use super::strand::{LONG, Strand, cost_of_control};
use crate::dots::game::Rules;

/// `has_control` is what the middle game found for the mover, if it found anything. The margin is
/// as odd or even as the boxes that are left, like every real one.
pub fn margin(position: &Position, rules: Rules, has_control: Option<bool>) -> i32 {
    let boxes = position.boxes_left();
    let has_safe_line = position.has_safe_line();
    let worth = match (rules, has_control) {
        (_, None) if has_safe_line => 0,
        (Rules::Chain, _) => boxes,
        (Rules::Standard, None) => return play_out(position, 1),
        (Rules::Standard, Some(_)) => -play_out(position, LONG),
    };
    let worth = worth + ((worth ^ boxes) & 1);
    if has_control.unwrap_or(has_safe_line) { worth } else { -worth }
}

/// As [`margin`], for the player who is made an offer. `has_control` is about its rest.
pub fn of_offer(offer: &Offer, rules: Rules, has_control: Option<bool>) -> i32 {
    let rest = margin(&offer.rest, rules, has_control);
    match rules {
        Rules::Standard => offer.margin(rest),
        Rules::Chain if offer.boxes == 0 => rest,
        // The mover may end the turn by taking it all, or else move on.
        Rules::Chain => offer.boxes + rest.abs(),
    }
}

/// The margin of whoever must make the first offer of `least` boxes or more, if the safe lines are
/// drawn, strands are then opened about shortest first, and each such offer gets the best reply.
/// Out of line, so that its array is not on the stack during a search.
#[inline(never)]
fn play_out(position: &Position, least: i32) -> i32 {
    let mut position = position.clone();
    let (mut gifts, mut count) = ([(0u16, false); MAX_BOXES], 0);
    // Strands only grow as others go, so one pass finds all that are within a limit.
    for limit in (0..=MAX_BOXES.ilog2() + 1).map(|power| 1 << power >> 1) {
        let mut seen = LineSet::EMPTY;
        for line in position.free().clone().iter() {
            if position.is_free(line) && !seen.contains(line) {
                let strand = Strand::through(&position, line, &mut seen);
                let boxes = if strand.links <= limit { position.draw_and_take(line) } else { 0 };
                if boxes >= least {
                    gifts[count] = (boxes as u16, strand.is_loop);
                    count += 1;
                }
            }
        }
    }
    gifts[..count].iter().rev().fold(0, |rest, &(boxes, is_loop)| match i32::from(boxes) {
        long @ LONG.. => -better_plan(long, cost_of_control(is_loop), rest),
        short => -(short + rest),
    })
}
