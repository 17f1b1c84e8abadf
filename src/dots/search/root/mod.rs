//! The position that was asked about, and the lines by which a turn is played there.
//!
//! ```text
//! findings             what is known of it
//! kind                 what a line does, in a book's words
//! child                the position after one of its lines
//! heuristic, endgame   moves and margins without a search: guessed, or in closed form
//! captures, strand     the boxes on offer, and the chains and loops
//! position, lines      the free lines
//! scores               the boxes that are owned
//! ```

mod captures;
mod child;
pub mod endgame;
mod findings;
pub mod heuristic;
mod kind;
mod lines;
mod position;
mod scores;
mod strand;

use bytemuck::{Pod, Zeroable};
pub use captures::Captures;
pub use child::Child;
pub use findings::{Findings, RunnersUp};
pub use kind::Kind;
pub use lines::{LineSet, MAX_LINES, MAX_SIDE};
pub use position::{Position, supports};
pub use scores::Scores;
pub use strand::{LONG, Strand, strands};

use super::tie_breaker::TieBreaker;
use crate::dots::board::Line;
use crate::dots::rules::{Offer, Reply, Rules, Sequel};

/// A position with a free line.
///
/// A search sees the rest, the replies and the score after the captures, and no more. So a *neutral*
/// capture, which keeps every reply open, leads to the very same search.
pub struct Root<'a> {
    pub position: &'a Position,
    pub captures: Captures,
    pub offer: Offer,
    pub rules: Rules,
    pub ties: TieBreaker,
    pub scores: Scores,
}

/// A reply to the root's offer, and the line of the rest that the mover draws then, if any.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Turn {
    reply: u16,
    /// The line plus one, or 0.
    line: u16,
}

impl Turn {
    pub fn new(reply: Reply, line: Option<Line>) -> Self {
        Self { reply: reply.index() as u16, line: line.map_or(0, |line| line as u16 + 1) }
    }

    pub fn reply(self) -> Reply {
        Reply::from_index(self.reply.into())
    }

    pub fn line(self) -> Option<Line> {
        Line::from(self.line).checked_sub(1)
    }
}

impl<'a> Root<'a> {
    pub fn new(position: &'a Position, rules: Rules, scores: Scores, seed: u32) -> Self {
        let captures = Captures::of(position);
        let offer = captures.offer_with(|place, _| Some(place));
        let ties = TieBreaker::new(seed, captures.rest.free().len());
        Self { position, captures, offer, rules, ties, scores }
    }

    /// The root once the mover has taken some of the offer.
    pub fn later<'b>(&self, position: &'b Position) -> Root<'b> {
        let scores = self.scores.plus(0, self.position.boxes_left() - position.boxes_left());
        Root { ties: self.ties, ..Root::new(position, self.rules, scores, 0) }
    }

    pub fn rest(&self) -> &Position {
        &self.captures.rest
    }

    pub fn is_for_two(&self) -> bool {
        self.scores.players() == 2
    }

    /// The margin with which a game for two is tied.
    pub fn to_tie(&self) -> i32 {
        self.scores.of(1) - self.scores.of(0)
    }

    /// Whether the mover draws a line of the rest after a reply.
    pub fn draws_after(&self, reply: Reply) -> bool {
        matches!(self.rules.play(self.offer, reply).1, Sequel::MoverDraws(_))
    }

    /// Whether the mover's only choice is who draws first in the rest. Both replies then turn on the
    /// same margin. So only taking all is searched, and all calls of the turn make the same search.
    pub fn defers_double_deal(&self) -> bool {
        self.is_for_two() && self.draws_after(Reply::TakeAll)
    }

    /// The replies that are searched.
    pub fn replies(&self) -> impl Iterator<Item = Reply> {
        let is_deferred = |reply| reply == Reply::DoubleDeal && self.defers_double_deal();
        self.rules.replies(self.offer).filter(move |&reply| !is_deferred(reply))
    }

    /// What each of those replies gets, even if the other player takes all that it leaves.
    pub fn least_margin(&self) -> i32 {
        let taken = self.replies().map(|reply| self.rules.play(self.offer, reply).0);
        2 * taken.fold(self.offer.boxes, i32::min) - self.position.boxes_left()
    }

    /// The turn that takes all and its margin, given the margin of whoever must draw in the rest
    /// and the line to draw there.
    pub fn taking_all(&self, drawing: i32, line: Option<Line>) -> (Turn, i32) {
        let turn = Turn::new(Reply::TakeAll, line.filter(|_| self.draws_after(Reply::TakeAll)));
        (turn, self.rules.best_reply(Offer::new(self.offer.boxes, 0), &|_| drawing).1)
    }

    /// The line that begins a turn. Neutral captures come first, so that nothing is decided early.
    pub fn first_line(&self, turn: Turn) -> Option<Line> {
        let (Self { position, captures, .. }, reply) = (self, turn.reply());
        let capture = || {
            let allowed = position.captures().filter(|&it| captures.allows(reply, position, it));
            allowed.min_by_key(|&it| captures.order(it))
        };
        self.neutral_capture().or_else(capture).or(turn.line()).or(captures.spared_by(reply))
    }

    pub fn neutral_capture(&self) -> Option<Line> {
        self.position.captures().find(|&line| self.is_neutral(self.position, line))
    }

    /// The position in which the reply must be decided.
    pub fn after_neutral_captures(&self) -> Position {
        let mut position = self.position.clone();
        for line in self.position.captures() {
            position.take_beside(line, |before, capture| self.is_neutral(before, capture));
        }
        position
    }

    fn is_neutral(&self, position: &Position, capture: Line) -> bool {
        self.rules.replies(self.offer).all(|reply| self.captures.allows(reply, position, capture))
    }
}
