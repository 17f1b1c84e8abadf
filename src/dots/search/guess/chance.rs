//! Chances: the mover's share of the point in thousandths, with a draw counting half.
//!
//! A stage that judges a line has an *opinion* of it, from `-SURE` for a loss to `SURE` for a win. A curve that was
//! fitted to outcomes makes a chance of that.

use crate::dots::search::bounds::{Bounds, rounded_up};
use crate::dots::search::root::Root;

pub const SURE: i32 = 1 << 14;

pub const LOSS: i32 = 0;
pub const DRAW: i32 = 500;
pub const WIN: i32 = 1000;

/// Where a draw can occur, a chance this near to it is taken for one.
const DRAWISH: i32 = 100;

/// A curve has its points at even steps of the opinion, and is straight between them.
pub fn on_curve(curve: &[u16], opinion: i32) -> i32 {
    let step = 2 * SURE / (curve.len() as i32 - 1);
    let above_loss = (SURE + opinion).clamp(0, 2 * SURE - 1);
    let [low, high] = [0, 1].map(|next| i32::from(curve[(above_loss / step) as usize + next]));
    low + (high - low) * (above_loss % step) / step
}

/// The chance of a line with these bounds, given the margin of a `tie`. Only a proof gives that of a sure loss or win.
pub fn within(bounds: Bounds, tie: i32, judged: Option<i32>) -> Option<i32> {
    let [least, most] = bounds.results(tie).map(|result| DRAW + DRAW * result);
    if least == most {
        Some(least)
    } else {
        judged.map(|it| it.clamp(least, most).clamp(LOSS + 1, WIN - 1))
    }
}

/// The nearest margin to a guess that can occur, and brings the result that a chance makes likely.
pub fn likely_margin(guess: i32, root: &Root, chance: i32) -> i32 {
    let (tie, boxes) = (root.to_tie(), root.position.boxes_left());
    let drawish = if rounded_up(tie, boxes) == tie { DRAWISH } else { 0 };
    match chance - DRAW {
        edge if edge > drawish => rounded_up(guess.max(tie + 1), boxes),
        edge if edge < -drawish => -rounded_up(-guess.min(tie - 1), boxes),
        _ => rounded_up(tie, boxes),
    }
}
