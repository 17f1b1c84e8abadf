//! Moves and margins without a search, in time that depends on the board alone.

use super::lines::{LineSet, MAX_BOXES};
use super::position::Position;
use super::strand::{LONG, Strand, strands};
use crate::dots::board::Line;
use crate::dots::rules::{Offer, Rules, double_deal_cost};
use crate::dots::search::bounds::rounded_up;
use crate::dots::search::tie_breaker::TieBreaker;

pub fn random(position: &Position, ties: TieBreaker) -> Option<Line> {
    position.free().iter().min_by_key(|&line| ties.rank(line))
}

/// Takes a box, else draws a safe line, else gives the least.
pub fn careful(position: &Position, ties: TieBreaker) -> Option<Line> {
    careful_among(position, ties, u64::MAX)
}

/// As [`careful`], but apart from captures it sees only about `count` of the strands, and one at
/// least.
pub fn careful_among(position: &Position, ties: TieBreaker, count: u64) -> Option<Line> {
    position.captures().min_by_key(|&line| ties.rank(line)).or_else(|| {
        let all = if count == u64::MAX { 1 } else { strands(position).count().max(1) as u64 };
        let sight = count.saturating_mul(u32::MAX.into()) / all;
        let cost = |strand: &Strand| {
            let rank = ties.rank(strand.line);
            (if u64::from(rank) <= sight { strand.sacrifice(position) } else { i32::MAX }, rank)
        };
        strands(position).min_by_key(cost).map(|strand| strand.line)
    })
}

/// Guesses the margin of a quiet position, given who has control if that is known. It is as odd or
/// even as the boxes that are left, like every real margin.
pub fn margin(position: &Position, rules: Rules, has_control: Option<bool>) -> i32 {
    let (boxes, has_safe_line) = (position.boxes_left(), position.has_safe_line());
    let worth = match has_control {
        None if has_safe_line => 0,
        _ if rules.last_box_ends_turn() => boxes,
        None => return after_sacrifices(position, 1),
        Some(_) => -after_sacrifices(position, LONG),
    };
    let worth = rounded_up(worth, boxes);
    if has_control.unwrap_or(has_safe_line) { worth } else { -worth }
}

/// The margin of whoever must make the first sacrifice of `least` boxes or more, if the safe lines
/// are drawn, strands are then opened about shortest first, and each gets the best reply.
/// Out of line, so that its array is not on the stack during a search.
#[inline(never)]
fn after_sacrifices(position: &Position, least: i32) -> i32 {
    let mut position = position.clone();
    // The boxes of each sacrifice, and which of them are loops.
    let mut sacrifices = [0u16; MAX_BOXES];
    let (mut loops, mut count) = (LineSet::EMPTY, 0);
    // Strands only grow as others go, so one pass finds all that are within a limit.
    for limit in (0..=MAX_BOXES.ilog2() + 1).map(|power| 1 << power >> 1) {
        let mut seen = LineSet::EMPTY;
        for line in { *position.free() }.iter() {
            if position.is_free(line) && !seen.contains(line) {
                let strand = Strand::through(&position, line, &mut seen);
                let boxes = if strand.links <= limit { position.draw_and_take(line) } else { 0 };
                if boxes >= least {
                    sacrifices[count] = boxes as u16;
                    loops.set(count, strand.is_loop);
                    count += 1;
                }
            }
        }
    }
    (0..count).rev().fold(0, |rest, at| {
        let (boxes, is_loop) = (i32::from(sacrifices[at]), loops.contains(at));
        let offer = Offer::new(boxes, if boxes >= LONG { double_deal_cost(is_loop) } else { 0 });
        -Rules::Standard.best_reply(offer, &|_| rest).1
    })
}
