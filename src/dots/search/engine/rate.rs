//! Rates every free line, by the position that it leads to.
//!
//! There are three passes over the lines, and each can be cut off. The *survey* finds what needs no
//! search. The stage that guesses *judges* the others, round after round. Once the root is proven,
//! the solver *proves* them one by one. Of mirror images only the first is rated.

use bytemuck::{Pod, Zeroable};

use super::child::Child;
use crate::dots::board::Line;
use crate::dots::search::bounds::Bounds;
use crate::dots::search::budget::{BOXES_A_NODE, Budget, Meter, Spent};
use crate::dots::search::findings::Findings;
use crate::dots::search::graph::Graph;
use crate::dots::search::lines::{LineSet, MAX_LINES};
use crate::dots::search::position::Position;
use crate::dots::search::shares::Guesser;
use crate::dots::search::strand::Strand;
use crate::dots::search::think::Search;
use crate::dots::search::{chance, endgame};
use crate::dots::set::each;

/// The survey may look at so many boxes in each call for nothing. That finishes it at once, on all
/// but large boards with much on offer.
const FREE_SURVEY: u64 = 40_000;

/// Lines with so many links on each side are alike: every reply is open on both sides.
const DEEP: usize = 3;

pub struct Rating {
    pub line: Line,
    pub margin: i32,
    pub bounds: Bounds,
    pub chance: Option<i32>,
    #[allow(dead_code, reason = "training/ fits the chances to it")]
    pub score: Option<i32>,
}

/// What the passes have found of each line.
pub type Records = [Record; MAX_LINES];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Record {
    least: i16,
    most: i16,
    guess: i16,
    score: i16,
}

impl Record {
    const NO_SCORE: i16 = i16::MIN;

    fn bounds(self) -> Bounds {
        Bounds { least: self.least.into(), most: self.most.into() }
    }

    fn tighten(&mut self, bounds: Bounds) {
        let Bounds { least, most } = self.bounds().within(bounds);
        (self.least, self.most) = (least as i16, most as i16);
    }
}

/// How far each pass has come.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Progress {
    /// Those of [`crate::dots::Board::image`] that leave the position as it is.
    symmetries: u64,
    to_survey: LineSet,
    to_prove: LineSet,
    /// Of the first line to prove, once it has been begun.
    bounds: Bounds,
    judged: Meter,
    round: u32,
    next_to_judge: u32,
}

impl Progress {
    pub fn restart(&mut self, position: &Position, records: &mut Records) {
        let (board, lines, most) = (position.board, position.free(), position.boxes_left() as i16);
        let is_symmetry =
            |&kind: &usize| lines.iter().all(|it| lines.contains(board.image(kind, it)));
        let symmetries = board.symmetries().filter(is_symmetry).map(|kind| 1 << kind).sum();
        *self = Self { symmetries, ..Self::zeroed() };
        self.to_survey = lines.iter().map(|line| self.first_image(position, line)).collect();
        for line in lines.iter() {
            records[line] = Record { least: -most, most, guess: 0, score: Record::NO_SCORE };
        }
    }

    fn first_image(&self, position: &Position, line: Line) -> Line {
        each(self.symmetries).map(|kind| position.board.image(kind, line)).fold(line, Line::min)
    }
}

pub struct Rater<'a, 's> {
    pub search: &'a mut Search<'s>,
    pub progress: &'a mut Progress,
    pub records: &'a mut Records,
}

impl Rater<'_, '_> {
    /// Thinks about the best line, with a quarter of the budget kept back to judge the others.
    /// Returns whether no rating will change any more.
    pub fn think(&mut self, budget: &mut Budget) -> bool {
        let max_nodes = budget.left;
        budget.part(max_nodes - max_nodes / 4, &mut 0, |budget| {
            self.search.think(max_nodes, budget);
            self.search.think_on(budget);
        });
        let allowance = &mut Budget { left: budget.left.saturating_add(FREE_SURVEY) };
        let survey = self.survey(allowance);
        budget.left = budget.left.min(allowance.left);
        if survey.is_err() {
            return false;
        }
        budget.part(max_nodes / 4, &mut 0, |budget| self.judge(self.search.planned(), budget));
        self.search.think_on(budget);
        self.search.is_finished()
            && match self.search.turns.filter(|it| it.root.is_for_two()) {
                Some(turns) => self.prove(turns.graph, budget).is_ok(),
                None => self.judge(u64::MAX, budget),
            }
    }

    /// The rating of a free line, given the line that the findings pick.
    pub fn rating(&mut self, line: Line, findings: &Findings, pick: Option<Line>) -> Rating {
        let root = self.search.root;
        let first_image = |line| self.progress.first_image(root.position, line);
        let (record, is_pick) = (
            &mut self.records[first_image(line)],
            pick.map(first_image) == Some(first_image(line)),
        );
        // The pick gets the least of the root's bounds, and no line gets more than the most.
        let least = if is_pick { findings.bounds.least } else { -root.position.boxes_left() };
        record.tighten(Bounds { least, ..findings.bounds });

        let score = (record.score != Record::NO_SCORE).then_some(record.score.into());
        let judged = score.map(|score| Guesser::of(root).chance(self.search.turns.as_ref(), score));
        let (bounds, guess) = (record.bounds(), record.guess.into());
        let chance = chance::within(bounds, root, judged);
        let margin = match chance.filter(|_| root.is_for_two()) {
            Some(chance) => {
                chance::likely_margin(if is_pick { findings.margin() } else { guess }, root, chance)
            }
            None => guess,
        };
        Rating { line, margin: bounds.clamp(margin), bounds, chance, score }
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
            self.records[line].guess = guess as i16;
            self.record(line, bounds);
            self.progress.to_prove.set(line, !bounds.is_exact());
            budget.spend(1 + child.captures.offer.boxes as u64)?;
        }
        Ok(())
    }

    /// Judges the lines as far as so many `planned` nodes are worth it. Returns whether that is done.
    #[inline(never)]
    fn judge(&mut self, planned: u64, budget: &mut Budget) -> bool {
        let (root, turns) = (self.search.root, self.search.turns);
        let (guesser, mut meter) = (Guesser::of(root), self.progress.judged);
        let share = guesser.share_for_judging(root, turns.as_ref(), planned);
        meter.run(share, budget, |budget| {
            let captures = root.position.captures().collect();
            while self.progress.round < guesser.rounds() && self.progress.to_prove != LineSet::EMPTY
            {
                let Some(line) =
                    self.progress.to_prove.first_from(self.progress.next_to_judge as Line)
                else {
                    self.progress.round += 1;
                    self.progress.next_to_judge = 0;
                    continue;
                };
                let (child, record) = (Child::of(root, line, &captures), &mut self.records[line]);
                let earlier = (self.progress.round, record.score.into());
                let score = self.search.table.in_steps(budget, |table, budget| {
                    guesser.judge((root, turns.as_ref()), &child, earlier, table, budget)
                })?;
                record.score = score.map_or(Record::NO_SCORE, |it| it as i16);
                self.record(line, self.records[line].bounds());
                self.progress.next_to_judge = line as u32 + 1;
            }
            Ok(())
        });
        self.progress.judged = meter;
        meter.due(share) == 0
    }

    #[inline(never)]
    fn prove(&mut self, graph: &Graph, budget: &mut Budget) -> Result<(), Spent> {
        let (root, best) = (self.search.root, self.search.findings().bounds.most);
        let captures = root.position.captures().collect();
        while let Some(line) = self.progress.to_prove.first_from(0) {
            let child @ Child { completed, sign, .. } = &Child::of(root, line, &captures);
            let ((rest, offer), bounds) =
                (graph.locate(&child.captures), &mut self.progress.bounds);
            if bounds.is_exact() {
                *bounds = Bounds { least: -root.position.boxes_left(), most: best };
                budget.spend(offer.boxes as u64 / BOXES_A_NODE)?;
            }
            let outcome = self.search.solve(graph, budget, |solver| {
                bounds.narrow(best, |beta| {
                    let beta = if *sign > 0 { beta - completed } else { 1 + completed - beta };
                    Ok(child.for_the_root(solver.test_offer(&rest, offer, beta)?))
                })
            });
            self.record(line, self.progress.bounds);
            outcome?;
            self.progress.to_prove.set(line, false);
        }
        Ok(())
    }

    /// Tightens the record of a line, and copies it to all that are alike.
    fn record(&mut self, line: Line, bounds: Bounds) {
        let (position, mut alike) = (self.search.root.position, LineSet::from_iter([line]));
        if is_deep(position, line) {
            Strand::through(position, line, &mut alike);
        }
        let Record { guess, score, .. } = self.records[line];
        for line in alike.iter().filter(|&it| it == line || is_deep(position, it)) {
            self.records[line] = Record { guess, score, ..self.records[line] };
            self.records[line].tighten(bounds);
            self.progress.to_survey.set(line, false);
        }
    }
}

/// Whether a line has [`DEEP`] links on each side.
fn is_deep(position: &Position, line: Line) -> bool {
    let links = |first| position.links(line, first).take(DEEP).count();
    position.board.boxes_beside(line).map(links).sum::<usize>() == 2 * DEEP
}
