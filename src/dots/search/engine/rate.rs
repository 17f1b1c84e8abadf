//! Rates every free line, by the position that it leads to.
//!
//! There are three passes over the lines, and each can be cut off. The *survey* finds what needs no
//! search. The stage that guesses *judges* the others, round after round. Once the root is proven,
//! the solver *proves* them one by one. Of mirror images only the first is rated.

use bytemuck::{Pod, Zeroable};

use crate::dots::board::Line;
use crate::dots::search::bounds::Bounds;
use crate::dots::search::budget::{BOXES_A_NODE, Budget, Meter, Spent};
use crate::dots::search::graph::Graph;
use crate::dots::search::guess::{Guesser, chance};
use crate::dots::search::root::{Child, Findings, LineSet, MAX_LINES, Position, Strand, endgame};
use crate::dots::search::shares;
use crate::dots::search::think::Search;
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
    pub opinion: Option<i32>,
}

/// What the passes have found of each line.
pub type Notes = [Note; MAX_LINES];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Note {
    least: i16,
    most: i16,
    guess: i16,
    opinion: i16,
}

impl Note {
    const NO_OPINION: i16 = i16::MIN;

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
pub struct Passes {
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

impl Passes {
    pub fn restart(&mut self, position: &Position, notes: &mut Notes) {
        let (board, lines, most) = (position.board, position.free(), position.boxes_left() as i16);
        let is_symmetry =
            |&kind: &usize| lines.iter().all(|it| lines.contains(board.image(kind, it)));
        let symmetries = board.symmetries().filter(is_symmetry).map(|kind| 1 << kind).sum();
        *self = Self { symmetries, ..Self::zeroed() };
        self.to_survey = lines.iter().map(|line| self.first_image(position, line)).collect();
        for line in lines.iter() {
            notes[line] = Note { least: -most, most, guess: 0, opinion: Note::NO_OPINION };
        }
    }

    fn first_image(&self, position: &Position, line: Line) -> Line {
        each(self.symmetries).map(|kind| position.board.image(kind, line)).fold(line, Line::min)
    }
}

pub struct Rater<'a, 's> {
    pub search: &'a mut Search<'s>,
    pub passes: &'a mut Passes,
    pub notes: &'a mut Notes,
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
        let first_image = |line| self.passes.first_image(root.position, line);
        let (note, is_pick) =
            (&mut self.notes[first_image(line)], pick.map(first_image) == Some(first_image(line)));
        // The pick gets the least of the root's bounds, and no line gets more than the most.
        let least = if is_pick { findings.bounds.least } else { -root.position.boxes_left() };
        note.tighten(Bounds { least, ..findings.bounds });

        let opinion = (note.opinion != Note::NO_OPINION).then_some(note.opinion.into());
        let guesser = Guesser::of(root, self.search.turns.as_ref());
        let judged = guesser.zip(opinion).map(|(guesser, opinion)| guesser.chance(opinion));
        let (bounds, guess) = (note.bounds(), note.guess.into());
        let chance = chance::within(bounds, root, judged);
        let margin = match chance.filter(|_| root.is_for_two()) {
            Some(chance) => {
                chance::likely_margin(if is_pick { findings.margin() } else { guess }, root, chance)
            }
            None => guess,
        };
        Rating { line, margin: bounds.clamp(margin), bounds, chance, opinion }
    }

    /// Out of line, so that its positions are not on the stack during a search.
    #[inline(never)]
    fn survey(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        if self.passes.to_survey == LineSet::EMPTY {
            return Ok(());
        }
        let root = self.search.root;
        let captures: LineSet = root.position.captures().collect();
        let safe: LineSet = root.rest().safe_lines().collect();
        let long_strands = endgame::long_strands(root.rest()).map(|it| it.0);
        for line in { self.passes.to_survey }.iter() {
            if !self.passes.to_survey.contains(line) {
                continue;
            }
            let child = Child::of(root, line, &captures);
            let (bounds, guess) = child.at_a_glance(root, line, &safe, long_strands);
            self.notes[line].guess = guess as i16;
            self.note(line, bounds);
            self.passes.to_prove.set(line, !bounds.is_exact());
            budget.spend(1 + child.captures.offer.boxes as u64)?;
        }
        Ok(())
    }

    /// Judges the lines as far as so many `planned` nodes are worth it. Returns whether that is done.
    #[inline(never)]
    fn judge(&mut self, planned: u64, budget: &mut Budget) -> bool {
        let (root, turns) = (self.search.root, self.search.turns);
        let Some(guesser) = Guesser::of(root, turns.as_ref()) else { return true };
        let share = shares::for_judging(guesser, turns.as_ref(), planned);
        let mut meter = self.passes.judged;
        meter.run(share, budget, |budget| {
            let captures = root.position.captures().collect();
            while self.passes.round < guesser.rounds() && self.passes.to_prove != LineSet::EMPTY {
                let Some(line) = self.passes.to_prove.first_from(self.passes.next_to_judge as Line)
                else {
                    self.passes.round += 1;
                    self.passes.next_to_judge = 0;
                    continue;
                };
                let (child, note) = (Child::of(root, line, &captures), &mut self.notes[line]);
                let earlier = (self.passes.round, note.opinion.into());
                let opinion = self.search.table.in_steps(budget, |table, budget| {
                    guesser.judge(&child, earlier, table, budget)
                })?;
                note.opinion = opinion.map_or(Note::NO_OPINION, |it| it as i16);
                self.note(line, self.notes[line].bounds());
                self.passes.next_to_judge = line as u32 + 1;
            }
            Ok(())
        });
        self.passes.judged = meter;
        meter.due(share) == 0
    }

    #[inline(never)]
    fn prove(&mut self, graph: &Graph, budget: &mut Budget) -> Result<(), Spent> {
        let (root, best) = (self.search.root, self.search.findings().bounds.most);
        let captures = root.position.captures().collect();
        while let Some(line) = self.passes.to_prove.first_from(0) {
            let child @ Child { completed, sign, .. } = &Child::of(root, line, &captures);
            let ((rest, offer), bounds) = (graph.locate(&child.captures), &mut self.passes.bounds);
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
            self.note(line, self.passes.bounds);
            outcome?;
            self.passes.to_prove.set(line, false);
        }
        Ok(())
    }

    /// Tightens the note of a line, and copies it to all that are alike.
    fn note(&mut self, line: Line, bounds: Bounds) {
        let (position, mut alike) = (self.search.root.position, LineSet::from_iter([line]));
        if is_deep(position, line) {
            Strand::through(position, line, &mut alike);
        }
        let Note { guess, opinion, .. } = self.notes[line];
        for line in alike.iter().filter(|&it| it == line || is_deep(position, it)) {
            self.notes[line] = Note { guess, opinion, ..self.notes[line] };
            self.notes[line].tighten(bounds);
            self.passes.to_survey.set(line, false);
        }
    }
}

/// Whether a line has [`DEEP`] links on each side.
fn is_deep(position: &Position, line: Line) -> bool {
    let links = |first| position.links(line, first).take(DEEP).count();
    position.board.boxes_beside(line).map(links).sum::<usize>() == 2 * DEEP
}
