//! What is known of the root: the turn to play, a guess at its margin, and what is proven of that.

use bytemuck::{Pod, Zeroable};

use super::{Root, Turn, endgame, heuristic};
use crate::dots::rules::Reply;
use crate::dots::search::bounds::{Bounds, Goal};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Findings {
    pub bounds: Bounds,
    /// The best turn so far, which gets the least of the bounds.
    pub turn: Turn,
    pub runners_up: RunnersUp,
    /// A guess at the margin.
    pub estimate: i32,
}

/// A guess at the next best turns, in order. A turn that draws no line is an empty place.
pub type RunnersUp = [Turn; 4];

impl Findings {
    /// What can be said without a search.
    pub fn at_a_glance(root: &Root) -> Self {
        let (rest, rules, offered) = (root.rest(), root.rules, root.offer.boxes);
        let closed_form = endgame::solve(rest, rules).filter(|_| root.is_for_two());
        let line = closed_form.and_then(|it| it.1).or_else(|| heuristic::careful(rest, root.ties));
        let drawing = closed_form.map_or_else(|| heuristic::margin(rest, rules, None), |it| it.0);
        let (turn, estimate) = root.taking_all(drawing, line);

        let widest = Bounds::of_boxes(root.position.boxes_left());
        let (bounds, estimate) = match closed_form {
            _ if !root.is_for_two() => (widest, offered),
            Some(_) => (Bounds::exactly(estimate), estimate),
            None => (Bounds { least: root.least_margin(), ..widest }, estimate),
        };
        Self { bounds, turn, estimate, ..Self::zeroed() }
    }

    pub fn margin(&self) -> i32 {
        self.bounds.clamp(self.estimate)
    }

    /// Of findings that are about taking all, where a double-deal is deferred.
    pub fn meets(self, goal: Goal, root: &Root) -> bool {
        self.bounds.is_exact()
            || goal == Goal::Result && self.with_double_deal(root).bounds.meets(goal, root.to_tie())
    }

    /// The turn with the least that it gets, and the same for a deferred double-deal.
    pub fn proven_turns(self, root: &Root) -> impl Iterator<Item = (Turn, i32)> + use<> {
        let dealing = |even| (Turn::new(Reply::DoubleDeal, None), 2 * even - self.bounds.most);
        [(self.turn, self.bounds.least)].into_iter().chain(break_even(root).map(dealing))
    }

    /// Whether no turn is proven to get more than any other would.
    pub fn is_turn_undecided(&self, root: &Root) -> bool {
        self.bounds.least == root.least_margin()
    }

    /// Takes a guess at the best turn and its margin, which never replaces a proven turn.
    pub fn suggest(&mut self, root: &Root, (turn, estimate): (Turn, i32)) {
        if self.is_turn_undecided(root) {
            self.turn = turn;
        }
        self.estimate = estimate;
    }

    /// Adds a deferred double-deal to findings that are about taking all.
    pub fn with_double_deal(self, root: &Root) -> Self {
        let Some(break_even) = break_even(root) else { return self };
        // Double-dealing gets as much more than `break_even` as taking all gets less. Of a chain
        // of 5 with a rest that costs its first drawer 7, they get 3 + 5 and 3 - 5.
        let (Bounds { least, most }, margin) = (self.bounds, self.margin());
        let mirrored = |margin| 2 * break_even - margin;
        let (worse, better) = (least.min(mirrored(most)), least.max(mirrored(most)));
        // Until one is proven better, or to win, the pick may change, so the worse one counts.
        let is_settled = better >= break_even || better > root.to_tie();
        let deals = if is_settled { better > least } else { margin < break_even };
        Self {
            bounds: Bounds {
                least: if is_settled { better } else { worse },
                most: most.max(mirrored(least)),
            },
            turn: if deals { Turn::new(Reply::DoubleDeal, None) } else { self.turn },
            estimate: margin.max(mirrored(margin)),
            ..self
        }
    }
}

/// The margin at which taking all is as good as a deferred double-deal, if there is one.
fn break_even(root: &Root) -> Option<i32> {
    root.rules.floor(root.offer).filter(|_| root.defers_double_deal())
}
