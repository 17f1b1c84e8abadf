//! Rates every free line, by the margin of the position that it leads to.
//!
//! Under the standard rules that is the rest of the offer which the line leaves, so all lines of a
//! strand share one search, and so do all lines within an offer.

use crate::dots::board::Line;
use crate::dots::game::Rules;
use crate::dots::search::endgame::{self, LongStrands};
use crate::dots::search::exact::{MAX_PIECES, Node, Search};
use crate::dots::search::lines::LineSet;
use crate::dots::search::offer::Offer;
use crate::dots::search::position::Position;
use crate::dots::search::strand::Strand;
use crate::dots::search::subject::{Findings, Subject, Verdict};

pub struct Rating {
    pub line: Line,
    pub margin: i32,
    pub bounds: [i32; 2],
}

/// Bounds on the positions after the root's moves, by their pieces. Any bits are valid.
#[repr(C)]
pub struct Children {
    known: [Child; MAX_PIECES],
    count: u64,
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Child {
    pieces: u64,
    bounds: [i32; 2],
}

impl Children {
    pub const NONE: Self =
        Self { known: [Child { pieces: 0, bounds: [0; 2] }; MAX_PIECES], count: 0 };

    fn bounds(&mut self, node: &Node) -> &mut [i32; 2] {
        let count = self.count.min(MAX_PIECES as u64) as usize;
        let at = self.known[..count].iter().position(|child| child.pieces == node.pieces());
        let child = &mut self.known[at.unwrap_or(count % MAX_PIECES)];
        if at.is_none() {
            *child = Child { pieces: node.pieces(), bounds: [-node.boxes, node.boxes] };
            self.count = count as u64 + 1;
        }
        child.bounds = within(child.bounds, [-node.boxes, node.boxes]);
        &mut child.bounds
    }
}

pub struct Rater<'a, 's> {
    pub subject: &'a Subject<'a>,
    pub findings: &'a Findings,
    pub verdict: &'a Verdict,
    pub children: &'a mut Children,
    /// None if the root has too many pieces.
    pub search: Option<Search<'s>>,
}

/// What is found once for all lines.
struct Survey {
    captures: LineSet,
    has_safe_line: bool,
    long_strands: Option<LongStrands>,
}

impl Rater<'_, '_> {
    /// Returns whether every rating is exact.
    pub fn rate_all(mut self, show: &mut dyn FnMut(Rating)) -> bool {
        let (position, rest) = (self.subject.position, &self.subject.offer.rest);
        let survey = Survey {
            captures: position.captures().collect(),
            has_safe_line: rest.has_safe_line(),
            long_strands: endgame::of_long_strands(rest).map(|it| it.0),
        };
        let Verdict { line: best, margin, bounds: [least, most] } = *self.verdict;
        let mut are_exact = true;
        for line in position.free().iter() {
            let floor = if line == best { least } else { -position.boxes_left() };
            let (bounds, guess) = self.rate(&survey, line);
            let bounds = within(bounds, [floor, most]);
            let guess = if line == best { margin } else { guess.min(margin) };
            show(Rating { line, margin: guess.clamp(bounds[0], bounds[1]), bounds });
            are_exact &= bounds[0] == bounds[1];
        }
        are_exact
    }

    /// Bounds on the mover's margin after a line, and a guess at it.
    fn rate(&mut self, survey: &Survey, line: Line) -> ([i32; 2], i32) {
        let (rules, root) = (self.subject.rules, self.subject.root());
        let mut next = self.subject.position.clone();
        let gain = next.draw(line);
        let offer = Offer::beside(&next, survey.captures.iter().chain([line]));
        let goes_on = gain > 0 && (rules == Rules::Standard || offer.boxes > 0);
        // No line gets more than the best, which bounds the other player's margin from below.
        let floor = if goes_on { i32::MIN } else { gain - self.verdict.bounds[1] };

        let (bounds, guess) = match rules {
            Rules::Chain if !(survey.has_safe_line && offer.rest.has_safe_line()) => {
                ([offer.margin_under_the_chain_rule(); 2], 0)
            }
            Rules::Chain => (
                self.search(&next, floor),
                if offer.boxes > 0 { next.boxes_left() } else { next.boxes_left() % 2 },
            ),
            Rules::Standard => {
                let rest = match survey.long_strands {
                    _ if !root.is_free(line) => self.findings.bounds,
                    Some(all) => {
                        [all.without(&Strand::through(root, line, &mut { LineSet::EMPTY }))
                            .margin(); 2]
                    }
                    None if offer.decline.is_some() => self.search(&offer.rest, i32::MIN),
                    None => self.search(&offer.rest, floor.saturating_sub(offer.boxes)),
                };
                (offer.bounds(rest), offer.margin(offer.rest.boxes_left() % 2))
            }
        };
        let ours = |theirs: i32| if goes_on { gain + theirs } else { gain - theirs };
        let [one, other] = bounds.map(ours);
        ([one.min(other), one.max(other)], ours(guess))
    }

    /// Bounds on a position's margin, which is known to reach `floor`. They are searched for once
    /// the root is proven, as far as the budget goes.
    fn search(&mut self, position: &Position, floor: i32) -> [i32; 2] {
        let all = [-position.boxes_left(), position.boxes_left()];
        let Some(search) = &mut self.search else { return all };
        let node = Node::of(search.graph, position);
        let bounds = self.children.bounds(&node);
        *bounds =
            within([floor, all[1]], within(search.known_bounds(&node).unwrap_or(all), *bounds));
        if self.findings.is_exact() && search.budget.left > 0 {
            let aim = if floor > all[0] { floor } else { 0 };
            search.narrow(&node, aim, bounds, None);
        }
        *bounds
    }
}

/// What two pairs of bounds have in common. It is never outside the second, even if they clash.
fn within([least, most]: [i32; 2], [floor, ceiling]: [i32; 2]) -> [i32; 2] {
    let least = least.max(floor).min(ceiling);
    [least, most.min(ceiling).max(least)]
}
