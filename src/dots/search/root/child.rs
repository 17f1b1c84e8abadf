//! The position after one line, and what can be said of it without a search.

use super::Root;
use super::captures::Captures;
use super::endgame::{self, LongStrands};
use super::lines::LineSet;
use super::strand::Strand;
use crate::dots::board::Line;
use crate::dots::rules::{Leftover, Rules};
use crate::dots::search::bounds::{Bounds, rounded_up};

pub struct Child {
    pub captures: Captures,
    /// The boxes that the line completes.
    pub completed: i32,
    /// 1 if the mover goes on, else -1.
    pub sign: i32,
}

impl Child {
    /// `captures` are those of the root.
    pub fn of(root: &Root, line: Line, captures: &LineSet) -> Self {
        let mut position = root.position.clone();
        let completed = position.draw(line);
        let captures = Captures::beside(&position, &mut captures.iter().chain([line]));
        let goes_on = completed > 0 && root.rules.moves_again(captures.offer.boxes > 0);
        Self { captures, completed, sign: if goes_on { 1 } else { -1 } }
    }

    /// The margin of the root's mover, given that of the child's.
    pub fn for_the_root(&self, margin: i32) -> i32 {
        self.completed + self.sign * margin
    }

    /// Bounds on the root's mover's margin, and a guess that counts only the boxes on offer. `safe`
    /// and `long_strands` are those of the root's rest, from which the closed forms follow without a
    /// look at the whole board.
    pub fn at_a_glance(
        &self,
        root: &Root,
        line: Line,
        safe: &LineSet,
        long_strands: Option<LongStrands>,
    ) -> (Bounds, i32) {
        let (Captures { offer, rest, .. }, rules) = (&self.captures, root.rules);
        if !root.is_for_two() {
            let taken = if self.completed > 0 { root.offer.boxes } else { 0 };
            return (Bounds::of_boxes(root.position.boxes_left()), taken);
        }
        let is_still_safe = |line| rest.is_free(line) && rest.least_degree(line) > 2;
        let closed_form = match rules {
            Rules::Standard if !root.rest().is_free(line) => long_strands.map(LongStrands::margin),
            Rules::Standard => long_strands.map(|all| {
                all.without(&Strand::through(root.rest(), line, &mut { LineSet::EMPTY })).margin()
            }),
            Rules::Chain => {
                (!safe.iter().any(is_still_safe)).then(|| endgame::all_lost(rest.boxes_left()))
            }
        };
        if let Some(drawing) = closed_form {
            let margin = rules.best_reply(*offer, &|it: Leftover| drawing - it.boxes()).1;
            return (Bounds::exactly(self.for_the_root(margin)), 0);
        }
        let floor = rules.floor(*offer).unwrap_or(i32::MIN).max(offer.boxes - rest.boxes_left());
        let floor = rounded_up(floor, offer.boxes + rest.boxes_left());
        let [one, other, guess] =
            [floor, offer.boxes + rest.boxes_left(), offer.boxes].map(|it| self.for_the_root(it));
        (Bounds { least: one.min(other), most: one.max(other) }, guess)
    }
}
