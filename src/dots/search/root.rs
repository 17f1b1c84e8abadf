//! The position that was asked about, and what is known of it.

use bytemuck::{Pod, Zeroable};

use super::bounds::Bounds;
use super::captures::{Captures, Turn};
use super::position::Position;
use super::tie_breaker::TieBreaker;
use super::{endgame, heuristic};
use crate::dots::board::Line;
use crate::dots::game::{GameRef, MAX_PLAYERS};
use crate::dots::rules::{Offer, Rules};

/// A position with a free line.
///
/// The stages see the rest, the replies and the score after the captures, and no more. So a free
/// capture leads to the very same search.
pub struct Root<'a> {
    pub position: &'a Position,
    pub captures: Captures,
    pub rules: Rules,
    pub ties: TieBreaker,
    pub scores: Scores,
}

/// The players' boxes by seat, in the order of play. The root's mover has seat 0.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Scores {
    boxes: [i16; MAX_PLAYERS],
    players: u64,
}

impl Scores {
    pub fn in_game(game: &GameRef) -> Self {
        let players = game.setup.players as usize;
        let boxes = core::array::from_fn(|seat| {
            game.scores()[(game.player() as usize + seat) % players] as i16
        });
        Self { boxes, players: players as u64 }
    }

    pub fn players(&self) -> usize {
        self.players as usize
    }

    pub fn of(&self, seat: usize) -> i32 {
        self.boxes[seat].into()
    }

    /// Seats count on round the table.
    pub fn plus(mut self, seat: usize, boxes: i32) -> Self {
        self.boxes[seat % self.players()] += boxes as i16;
        self
    }
}

/// What the stages have found.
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
    pub fn margin(&self) -> i32 {
        self.bounds.clamp(self.estimate)
    }

    /// Takes a stage's guess at the best turn and its margin, unless a turn is proven to get more
    /// than any would.
    pub fn suggest(&mut self, root: &Root, (turn, estimate): (Turn, i32)) {
        if self.bounds.least == root.widest_bounds().least {
            self.turn = turn;
        }
        self.estimate = estimate;
    }
}

impl<'a> Root<'a> {
    pub fn new(position: &'a Position, rules: Rules, scores: Scores, seed: u32) -> Self {
        let captures = Captures::of(position);
        let ties = TieBreaker::new(seed, captures.rest.free().len());
        Self { position, captures, rules, ties, scores }
    }

    pub fn rest(&self) -> &Position {
        &self.captures.rest
    }

    pub fn is_for_two(&self) -> bool {
        self.scores.players() == 2
    }

    /// The margin that draws a game for two.
    pub fn to_draw(&self) -> i32 {
        self.scores.of(1) - self.scores.of(0)
    }

    /// What can be said without a search.
    pub fn first_findings(&self) -> Findings {
        let (rest, closed_form) = (self.rest(), self.closed_form());
        let line = closed_form.and_then(|it| it.1).or_else(|| heuristic::careful(rest, self.ties));
        let drawing =
            closed_form.map_or_else(|| heuristic::margin(rest, self.rules, None), |it| it.0);
        let (turn, estimate) = self.taking_all(drawing, line);
        let (bounds, estimate) = match closed_form {
            _ if !self.is_for_two() => {
                (Bounds::of_boxes(self.position.boxes_left()), self.captures.offer.boxes)
            }
            Some(_) => (Bounds::exactly(estimate), estimate),
            None => (self.widest_bounds(), estimate),
        };
        Findings { bounds, turn, estimate, ..Findings::zeroed() }
    }

    /// The margin of whoever must draw in the rest, and the line, if they need no search.
    pub fn closed_form(&self) -> Option<(i32, Option<Line>)> {
        endgame::solve(self.rest(), self.rules).filter(|_| self.is_for_two())
    }

    /// The bounds that hold for every turn that the stages try.
    pub fn widest_bounds(&self) -> Bounds {
        let (offer, rest) = (self.captures.offer, self.rest().boxes_left());
        let given_up = |reply| offer.boxes - self.rules.play(offer, reply).0;
        let given_up = match self.draws_after_taking_all() {
            true => 0,
            false => self.rules.replies(offer).map(given_up).fold(1, i32::max),
        };
        Bounds { least: offer.boxes - 2 * given_up - rest, most: offer.boxes + rest }
    }

    /// The turn that takes all and its margin, given the margin of whoever must draw in the rest
    /// and the line to draw there.
    pub fn taking_all(&self, drawing: i32, line: Option<Line>) -> (Turn, i32) {
        let offer = Offer::new(self.captures.offer.boxes, 0);
        let turn = Turn::new(None, line.filter(|_| self.draws_after_taking_all()));
        (turn, self.rules.best_reply(offer, &|_| drawing).1)
    }

    /// Whether the stages leave the double-deal out. Where the mover draws after taking all, the two
    /// turn on the same margin of the rest. Then all calls of one turn make the very same search.
    pub fn defers_double_deal(&self) -> bool {
        self.is_for_two() && self.draws_after_taking_all()
    }

    /// Adds a deferred double-deal to findings that are about taking all.
    pub fn weigh_double_deal(&self, findings: Findings) -> Findings {
        let line = self.captures.double_deal.filter(|_| self.defers_double_deal());
        let (Some(line), Some(floor)) = (line, self.rules.floor(self.captures.offer)) else {
            return findings;
        };
        // Double-dealing gets as much more than the floor as taking all gets less.
        let (Bounds { least, most }, margin) = (findings.bounds, findings.margin());
        let mirrored = |margin| 2 * floor - margin;
        let (worse, better) = (least.min(mirrored(most)), least.max(mirrored(most)));
        // Until one is proven better, or to win, the pick may change, so the worse one counts.
        let is_settled = better >= floor || better > self.to_draw();
        let deals = if is_settled { better > least } else { margin < floor };
        Findings {
            bounds: Bounds {
                least: if is_settled { better } else { worse },
                most: most.max(mirrored(least)),
            },
            turn: if deals { Turn::double_deal(line) } else { findings.turn },
            estimate: margin.max(mirrored(margin)),
            ..findings
        }
    }

    pub fn draws_after_taking_all(&self) -> bool {
        self.captures.offer.boxes == 0 || !self.rules.last_box_ends_turn()
    }

    /// The last sides of all that can be left standing.
    pub fn spared_lines(&self) -> impl Iterator<Item = Line> {
        let lines = || self.captures.loose.into_iter().chain(self.captures.hanging(self.position));
        (!self.draws_after_taking_all()).then(lines).into_iter().flatten()
    }

    /// A capture that keeps every reply open, so that nothing need be decided yet.
    pub fn free_capture(&self) -> Option<Line> {
        let captures = &self.captures;
        let double_deal = captures.double_deal.map(Turn::double_deal);
        let is_spared = |line| captures.loose == Some(line) || captures.is_hanging(line);
        self.position.captures().find(|&line| {
            double_deal.is_none_or(|turn| turn.takes(self.position, line))
                && (self.draws_after_taking_all() || !is_spared(line))
        })
    }

    /// The line that begins a turn.
    pub fn first_line(&self, turn: Turn) -> Option<Line> {
        let capture = || self.position.captures().find(|&line| turn.takes(self.position, line));
        self.free_capture().or_else(capture).or(turn.last())
    }
}
