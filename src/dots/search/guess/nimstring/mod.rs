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

use super::TOLERANCE;
use super::chance::SURE;
use crate::dots::board::Line;
use crate::dots::rules::{Reply, Rules};
use crate::dots::search::budget::{Spent, from_sixteenths};
use crate::dots::search::root::{Captures, Child, Findings, Position, Root, Turn, heuristic};

/// Its opinion of a line is its guess at the final lead, of which so many boxes count as sure.
const SURE_LEAD: i32 = 32;

/// So many nodes, if they might find the root's nimber, and else none.
pub fn takes(root: &Root, nodes: u64) -> u64 {
    let may_do =
        nodes > 0 && cost(root.rest(), root.rules).is_some_and(|it| it / TOLERANCE <= nodes);
    if may_do { nodes } else { 0 }
}

/// About how many nodes it takes to find a quiet position's nimber, or None if that cannot be done. The
/// figures are a fit to positions from games, and are usually right within a factor of five.
fn cost(position: &Position, rules: Rules) -> Option<u64> {
    let cost = |Size { moves, safe_lines, joints }| {
        let sixteenths = match rules {
            _ if joints == 0 => 0,
            Rules::Standard => (50 + 7 * moves + 4 * safe_lines).saturating_sub(5 * joints),
            Rules::Chain => (84 + 13 * moves).saturating_sub(14 * joints),
        };
        from_sixteenths(sixteenths)
    };
    let (mut components, mut component) = (Components::of(position, rules), Component::EMPTY);
    from_fn(|| {
        components
            .next_into(&mut component)
            .then(|| component.size.fits().then(|| cost(component.size)))
    })
    .sum()
}

/// The safe line that leaves the nimber hardest to find. Whoever finds it first can usually take
/// control, so this is the line for a player who has not found it, or has found no way to. It gains
/// nothing under the chain rule.
fn hardest_line(Root { captures, rules, ties, .. }: &Root) -> Option<Line> {
    let rest = &captures.rest;
    if rules.last_box_ends_turn() {
        return None;
    }
    let cost_after = |line| {
        let mut next = rest.clone();
        next.draw(line);
        cost(&next, *rules).unwrap_or(u64::MAX)
    };
    let lines = rest.safe_lines().take(MOST_LINES_SEEN / rest.free().len().max(1));
    lines.max_by_key(|&line| (cost_after(line), ties.rank(line)))
}

/// Each line that is tried takes a pass over all lines, so a large board has only some tried.
const MOST_LINES_SEEN: usize = 8192;

/// How far the stage has come. All zeros is its start.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Control {
    /// Sacrifices that were found not to win.
    sacrifices: u64,
}

impl Control {
    /// While the nimber is nearly in reach of so many nodes, the first guess is the [`hardest_line`].
    pub fn prepare(root: &Root, findings: &mut Findings, planned: u64) {
        let near = planned / 8..planned.saturating_mul(4096);
        if root.neutral_capture().is_none()
            && cost(root.rest(), root.rules).is_some_and(|cost| near.contains(&cost))
            && let Some(line) = hardest_line(root)
        {
            findings.turn = root.taking_all(0, Some(line)).0;
        }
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
        let drawing = heuristic::margin(rest, root.rules, Some(win.is_some()));
        let line =
            win.or_else(|| hardest_line(root)).or_else(|| heuristic::careful(rest, root.ties));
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

impl Nimstring<'_, '_> {
    /// Its opinion of a line, and the nodes that this took besides those of its search.
    pub fn judge(&mut self, root: &Root, child: &Child) -> Result<(Option<i32>, u64), Spent> {
        let lead = self.margin(&child.captures)?.map(|it| child.for_the_root(it) - root.to_tie());
        // It goes over the position several times.
        let nodes = 2 * child.captures.rest.free().len() as u64;
        Ok((lead.map(|it| it.clamp(-SURE_LEAD, SURE_LEAD) * SURE / SURE_LEAD), nodes))
    }

    /// A guess at the margin of a player who is made an offer, by who has control under the
    /// standard rules. None if that cannot be found.
    fn margin(&mut self, Captures { offer, rest, .. }: &Captures) -> Result<Option<i32>, Spent> {
        let rules = self.rules;
        // One who can choose who draws next has control in any case.
        if rules.floor(*offer).is_some() {
            let drawing = heuristic::margin(rest, rules, Some(false));
            return Ok(Some(rules.best_reply(*offer, &|_| drawing).1));
        }
        if cost(rest, rules).is_none() {
            return Ok(None);
        }
        let has_control = !self.has_nimber(rest, 0)?;
        Ok(Some(offer.boxes + heuristic::margin(rest, rules, Some(has_control))))
    }
}

#[cfg(test)]
mod tests;
