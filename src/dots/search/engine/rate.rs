//! Rates every free line, by the margin of the position that it leads to.
//!
//! There are two passes over the lines, and each can be cut off. The survey finds what needs no
//! search. Once the root is proven, the solver narrows the others down one by one.

use bytemuck::{Pod, Zeroable};

use crate::dots::board::Line;
use crate::dots::rules::{Leftover, Offer, Rules};
use crate::dots::search::bounds::Bounds;
use crate::dots::search::budget::{BOXES_A_NODE, Budget, Spent};
use crate::dots::search::captures::Captures;
use crate::dots::search::endgame::{self, LongStrands};
use crate::dots::search::findings::Findings;
use crate::dots::search::graph::{Graph, Node};
use crate::dots::search::lines::{LineSet, MAX_LINES};
use crate::dots::search::position::Position;
use crate::dots::search::root::Root;
use crate::dots::search::strand::Strand;
use crate::dots::search::think::Search;

/// The survey may look at so many boxes in each call for nothing. That finishes it at once, on all
/// but large boards with much on offer.
const FREE_SURVEY: u64 = 40_000;

/// Lines with so many links on each side are alike: every reply is open on both sides.
const DEEP: usize = 3;

pub struct Rating {
    pub line: Line,
    pub margin: i32,
    pub bounds: Bounds,
}

/// The least, a guess and the most for each free line.
pub type Ratings = [[i16; 3]; MAX_LINES];

/// The lines that each pass has yet to do.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Progress {
    to_survey: LineSet,
    to_prove: LineSet,
    /// Of the first line to prove, once it has been begun.
    bounds: Bounds,
}

impl Progress {
    pub fn restart(&mut self, position: &Position, ratings: &mut Ratings) {
        let all = position.boxes_left() as i16;
        position.free().iter().for_each(|line| ratings[line] = [-all, -all, all]);
        *self = Self { to_survey: *position.free(), ..Self::zeroed() };
    }
}

pub struct Rater<'a, 'd> {
    pub search: &'a mut Search<'d>,
    pub findings: Findings,
    pub progress: &'a mut Progress,
    pub ratings: &'a mut Ratings,
}

/// The position after a line.
struct Child {
    captures: Captures,
    completed: i32,
    /// 1 if the mover goes on, else -1.
    sign: i32,
}

impl Rater<'_, '_> {
    /// Returns whether no rating will change any more.
    pub fn rate_all(mut self, budget: &mut Budget, show: &mut dyn FnMut(Rating)) -> bool {
        if !self.search.root.is_for_two() {
            self.show_captures(show);
            return true;
        }
        let allowance = &mut Budget { left: budget.left.saturating_add(FREE_SURVEY) };
        let is_surveyed = self.survey(allowance).is_ok();
        budget.left = budget.left.min(allowance.left);
        let is_finished = is_surveyed
            && self.search.turns.is_none_or(|turns| {
                self.findings.bounds.is_exact() && self.prove(turns.graph, budget).is_ok()
            });

        let (root, Findings { bounds, turn, .. }) = (self.search.root, self.findings);
        let (best, margin, all) =
            (root.first_line(turn), self.findings.margin(), root.position.boxes_left());
        for line in root.position.free().iter() {
            let [least, guess, most] = self.ratings[line].map(i32::from);
            // No line gets more than the best.
            let (floor, guess) =
                if best == Some(line) { (bounds.least, margin) } else { (-all, guess.min(margin)) };
            let bounds = Bounds { least, most }.within(Bounds { least: floor, ..bounds });
            self.ratings[line][0] = bounds.least as i16;
            show(Rating { line, margin: bounds.clamp(guess), bounds });
        }
        is_finished
    }

    /// With more than two players, a margin is the boxes that the mover takes now.
    fn show_captures(&self, show: &mut dyn FnMut(Rating)) {
        let (position, Findings { bounds, estimate, .. }) =
            (self.search.root.position, self.findings);
        for line in position.free().iter() {
            show(Rating {
                line,
                margin: if position.least_degree(line) == 1 { estimate } else { 0 },
                bounds,
            });
        }
    }

    /// Out of line, so that its positions are not on the stack during a search.
    #[inline(never)]
    fn survey(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        if self.progress.to_survey == LineSet::EMPTY {
            return Ok(());
        }
        let root = self.search.root;
        let captures: LineSet = root.position.captures().collect();
        let safe: LineSet = root.rest().safe_lines().collect();
        let long_strands = endgame::long_strands(root.rest()).map(|it| it.0);
        for line in { self.progress.to_survey }.iter() {
            if !self.progress.to_survey.contains(line) {
                continue;
            }
            let child = Child::of(root, line, &captures);
            let (bounds, guess) = child.at_a_glance(root, line, &safe, long_strands);
            self.record(line, bounds, guess);
            self.progress.to_prove.set(line, !bounds.is_exact());
            budget.spend(1 + child.captures.offer.boxes as u64)?;
        }
        Ok(())
    }

    fn prove(&mut self, graph: &Graph, budget: &mut Budget) -> Result<(), Spent> {
        let (root, best) = (self.search.root, self.findings.bounds.most);
        let captures = root.position.captures().collect();
        while let Some(line) = { self.progress.to_prove }.iter().next() {
            let (completed, sign, rest, offer) = Child::in_graph(root, line, &captures, graph);
            let bounds = &mut self.progress.bounds;
            if bounds.is_exact() {
                *bounds = Bounds { least: -root.position.boxes_left(), most: best };
                budget.spend(offer.boxes as u64 / BOXES_A_NODE)?;
            }
            let outcome = self.search.solve(budget, |solver| {
                bounds.narrow(best, |beta| {
                    let beta = if sign > 0 { beta - completed } else { 1 + completed - beta };
                    Ok(completed + sign * solver.test_offer(&rest, offer, beta)?)
                })
            });
            self.record(line, self.progress.bounds, self.ratings[line][1].into());
            outcome?;
            self.progress.to_prove.set(line, false);
        }
        Ok(())
    }

    /// Tightens the rating of a line, and of all that are alike.
    fn record(&mut self, line: Line, bounds: Bounds, guess: i32) {
        let (position, mut alike) = (self.search.root.position, LineSet::from_iter([line]));
        if is_deep(position, line) {
            Strand::through(position, line, &mut alike);
        }
        for line in alike.iter().filter(|&it| it == line || is_deep(position, it)) {
            let [least, _, most] = self.ratings[line].map(i32::from);
            let bounds = Bounds { least, most }.within(bounds);
            self.ratings[line] = [bounds.least, guess, bounds.most].map(|it| it as i16);
            self.progress.to_survey.set(line, false);
        }
    }
}

impl Child {
    /// `captures` are those of the root.
    fn of(root: &Root, line: Line, captures: &LineSet) -> Self {
        let mut position = root.position.clone();
        let completed = position.draw(line);
        let captures = Captures::beside(&position, captures.iter().chain([line]));
        let goes_on = completed > 0 && root.rules.moves_again(captures.offer.boxes > 0);
        Self { captures, completed, sign: if goes_on { 1 } else { -1 } }
    }

    /// Its boxes and its sign, and its rest and offer as the solver sees them. Out of line, so that
    /// its positions are not on the stack during a search.
    #[inline(never)]
    fn in_graph(
        root: &Root,
        line: Line,
        captures: &LineSet,
        graph: &Graph,
    ) -> (i32, i32, Node, Offer) {
        let Self { captures, completed, sign } = Self::of(root, line, captures);
        let (rest, offer) = graph.locate(&captures);
        (completed, sign, rest, offer)
    }

    /// Bounds on the root's mover's margin, and a guess at it. `safe` and `long_strands` are those
    /// of the root's rest, from which the closed forms follow without a look at the whole board.
    fn at_a_glance(
        &self,
        root: &Root,
        line: Line,
        safe: &LineSet,
        long_strands: Option<LongStrands>,
    ) -> (Bounds, i32) {
        let (Captures { offer, rest, .. }, rules) = (&self.captures, root.rules);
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
        let ours = |theirs: i32| self.completed + self.sign * theirs;
        let margin =
            |drawing: i32| rules.best_reply(*offer, &|it: Leftover| drawing - it.boxes()).1;
        if let Some(drawing) = closed_form {
            return (Bounds::exactly(ours(margin(drawing))), 0);
        }
        let Offer { boxes, .. } = *offer;
        let floor = rules.floor(*offer).unwrap_or(i32::MIN).max(boxes - rest.boxes_left());
        let [one, other] = [floor, boxes + rest.boxes_left()].map(ours);
        let has_all = boxes > 0 && rules.last_box_ends_turn();
        let guess = if has_all { boxes + rest.boxes_left() } else { margin(rest.boxes_left() % 2) };
        (Bounds { least: one.min(other), most: one.max(other) }, ours(guess))
    }
}

/// Whether a line has [`DEEP`] links on each side.
fn is_deep(position: &Position, line: Line) -> bool {
    let links = |first| position.links(line, first).take(DEEP).count();
    position.board.boxes_beside(line).map(links).sum::<usize>() == 2 * DEEP
}
