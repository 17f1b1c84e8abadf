//! Turns the notes into ratings, and picks a line that none of those outranks.

use core::cmp::Reverse;

use super::rate::Rater;
use crate::dots::board::Line;
use crate::dots::search::bounds::Bounds;
use crate::dots::search::guess::Guesser;
use crate::dots::search::guess::chance::{self, DRAW, LOSS};
use crate::dots::search::root::Findings;

pub struct Rating {
    pub line: Line,
    pub margin: i32,
    pub bounds: Bounds,
    pub chance: Option<i32>,
    #[allow(dead_code, reason = "training/ fits the chances to it")]
    pub opinion: Option<i32>,
}

impl Rater<'_, '_> {
    /// The rating of the line with the greatest chance, among those that are proven to get the least
    /// of the root's bounds. Of equals it is the search's own pick.
    pub fn pick(&self, findings: &Findings) -> Option<Rating> {
        let root = self.search.root;
        let own = root.first_line(findings.turn)?;
        let rank = |it: &Rating| {
            // The search's pick has its reasons, even if nothing has judged it.
            let chance = it.chance.unwrap_or(if it.line == own { DRAW } else { LOSS + 1 });
            (chance, it.chance.is_some() || it.line == own, it.line == own, Reverse(it.line))
        };
        let all = root.position.free().iter().map(|line| self.rating(line, None));
        let best = all.filter(|it| it.bounds.least >= findings.bounds.least).max_by_key(rank);
        Some(self.rating(best.map_or(own, |it| it.line), Some(findings.margin())))
    }

    /// The rating of any line. Its guess is held to the pick's chance, which rests on more proof.
    pub fn rating_beside(&self, pick: &Rating, line: Line) -> Rating {
        let position = self.search.root.position;
        let [image, own] = [line, pick.line].map(|it| self.passes.first_image(position, it));
        if image == own {
            return Rating { line, ..*pick };
        }
        let rating = self.rating(line, None);
        let most = pick.chance.unwrap_or(DRAW);
        match rating.chance > Some(most) {
            true => self.with_chance(rating, Some(most).filter(|&it| it > LOSS)),
            false => rating,
        }
    }

    /// `guess` is at its margin, if there is a better one than its note has.
    fn rating(&self, line: Line, guess: Option<i32>) -> Rating {
        let root = self.search.root;
        let note = self.notes[self.passes.first_image(root.position, line)];
        let (bounds, opinion) = (note.bounds(), note.opinion());
        let judged = opinion.and_then(|it| Guesser::of(root, self.search.turns)?.chance(it));
        let chance = chance::within(bounds, root.to_tie(), judged).filter(|_| root.is_for_two());
        let margin = guess.filter(|_| chance.is_some()).unwrap_or(note.guess.into());
        self.with_chance(Rating { line, margin, bounds, chance, opinion }, chance)
    }

    /// A rating's margin agrees with its chance.
    fn with_chance(&self, rating: Rating, chance: Option<i32>) -> Rating {
        let likely = chance.map(|it| chance::likely_margin(rating.margin, self.search.root, it));
        Rating { margin: rating.bounds.clamp(likely.unwrap_or(rating.margin)), chance, ..rating }
    }
}
