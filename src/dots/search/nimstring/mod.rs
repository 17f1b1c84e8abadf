//! The stage that plays for control, by nimstring.
//!
//! Whoever must open the first long strand usually loses, so the fight is for the last move that
//! opens none. That game is impartial, so each component has a nimber, and they add up by XOR. Under
//! the chain rule, where opening anything loses, the same goes with the safe lines as the only moves.
//!
//! ```text
//! lines        the lines that lead to a nimber
//! components   a position, cut into components
//! nimbers      the nimbers of their shapes
//! shape        joints and short strands, and what a move does to them
//! ```

mod components;
mod lines;
mod nimbers;
mod shape;

use core::iter::from_fn;

use bytemuck::{Pod, Zeroable};
use components::{Component, Components, Size};
pub use lines::Nimstring;

use super::budget::Spent;
use super::findings::Findings;
use super::heuristic;
use super::position::Position;
use super::root::{Root, Turn};
use crate::dots::rules::{Reply, Rules};

/// About how many nodes it takes to find a quiet position's nimber, or None if that cannot be done. The
/// figures are a fit to positions from games, and are usually right within a factor of five.
pub fn cost(position: &Position, rules: Rules) -> Option<u64> {
    let cost = |Size { moves, safe_lines, joints }| {
        let sixteenths = match rules {
            _ if joints == 0 => 0,
            Rules::Standard => (50 + 7 * moves + 4 * safe_lines).saturating_sub(5 * joints),
            Rules::Chain => (84 + 13 * moves).saturating_sub(14 * joints),
        };
        1 << (sixteenths / 16).min(40)
    };
    let (mut components, mut component) = (Components::of(position, rules), Component::EMPTY);
    from_fn(|| {
        components
            .next_into(&mut component)
            .then(|| component.size.fits().then(|| cost(component.size)))
    })
    .sum()
}

/// How far the stage has come. All zeros is its start.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Control {
    /// Sacrifices that were found not to win.
    sacrifices: u32,
    /// 1 once it is known that whoever draws next in the rest has control.
    is_held: u32,
}

impl Control {
    pub fn is_held(&self) -> bool {
        self.is_held == 1
    }

    /// Suggests a turn that keeps control if there is one, and the margin that control will bring.
    pub fn advance(
        &mut self,
        root: &Root,
        findings: &mut Findings,
        nimstring: &mut Nimstring,
    ) -> Result<(), Spent> {
        let (rest, offered) = (root.rest(), root.offer.boxes);
        let win = nimstring.line_to(rest, 0).inspect_err(|_| {
            if nimstring.hope.is_some() {
                findings.suggest(root, (root.taking_all(0, nimstring.hope).0, findings.estimate));
            }
        })?;
        self.is_held = win.is_some().into();
        let drawing = heuristic::margin(rest, root.rules, Some(win.is_some()));
        let line = win.or_else(|| heuristic::careful(rest, root.ties));
        findings.suggest(root, root.taking_all(drawing, line));

        // Under the chain rule an offer is one more move, as taking it ends the turn.
        let leaving = root.replies().find(|reply| matches!(reply, Reply::Leave(_)));
        let (reply, line) = match (leaving, win) {
            (Some(reply), Some(_)) => (reply, nimstring.line_to(rest, 1)?),
            (None, None) if root.rules.last_box_ends_turn() => {
                (Reply::TakeAll, nimstring.sacrifice(rest, &mut self.sacrifices)?)
            }
            _ => return Ok(()),
        };
        if line.is_some() {
            findings.suggest(root, (Turn::new(reply, line), offered + drawing.abs()));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
