//! Finds what each free line gets, by the position that it leads to.
//!
//! There are several passes over the lines, and each can be cut off. The *survey* finds what needs no
//! search. The solver *proves* the root's result, then each line's result, and only then the margins
//! in the same order. Meanwhile the stage that guesses *judges* the lines whose results are open.

use bytemuck::{Pod, Zeroable};

use super::notes::{Note, Notes, share};
use crate::dots::board::Line;
use crate::dots::search::bounds::{Bounds, Goal};
use crate::dots::search::budget::{BOXES_A_NODE, Budget, Meter, Spent};
use crate::dots::search::guess::Guesser;
use crate::dots::search::root::{Child, LineSet, Position, endgame};
use crate::dots::search::shares;
use crate::dots::search::solver::ResumeStack;
use crate::dots::search::think::Search;
use crate::dots::set::each;

/// A pass that needs no search may look at so many boxes in each call for nothing. That finishes it
/// at once, on all but large boards with much on offer.
const FREE_BOXES: u64 = 40_000;

/// How far each pass has come.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Passes {
    /// As [`Position::symmetries`].
    symmetries: u64,
    to_survey: LineSet,
    /// One of each set of lines that are alike, unless its margin is known.
    to_prove: LineSet,
    /// Of the line that is being proven.
    stack: ResumeStack,
    judged: Meter,
    round: u32,
    next_to_judge: u32,
}

impl Passes {
    pub fn restart(&mut self, position: &Position, notes: &mut Notes) {
        bytemuck::write_zeroes(self);
        self.symmetries = position.symmetries();
        self.to_survey = position.free().iter().map(|it| self.first_image(position, it)).collect();
        position.free().iter().for_each(|line| notes[line] = Note::blank(position.boxes_left()));
    }

    pub fn first_image(&self, position: &Position, line: Line) -> Line {
        each(self.symmetries).map(|kind| position.board.image(kind, line)).fold(line, Line::min)
    }
}

pub struct Rater<'a, 's> {
    pub search: &'a mut Search<'s>,
    pub passes: &'a mut Passes,
    pub notes: &'a mut Notes,
}

impl Rater<'_, '_> {
    /// Returns whether no rating will change any more.
    pub fn think(&mut self, budget: &mut Budget) -> bool {
        let is_finished = self.survey(budget).is_ok() && self.prove_and_judge(budget);
        self.recall();
        is_finished
    }

    /// A quarter of the budget is kept back, to judge what the rest leaves open.
    fn prove_and_judge(&mut self, budget: &mut Budget) -> bool {
        let max_nodes = budget.left;
        budget.part(max_nodes - max_nodes / 4, &mut 0, |budget| {
            self.search.think(Goal::Result, max_nodes, budget);
            self.prove(budget)
        });
        budget.part(max_nodes / 4, &mut 0, |budget| self.judge(self.search.planned(), budget));
        self.prove(budget) && self.judge(u64::MAX, budget)
    }

    /// Out of line, so that its positions are not on the stack during a search.
    #[inline(never)]
    pub fn survey(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        if self.passes.to_survey == LineSet::EMPTY {
            return Ok(());
        }
        let root = self.search.root;
        let captures: LineSet = root.position.captures().collect();
        let safe: LineSet = root.rest().safe_lines().collect();
        let long_strands = endgame::long_strands(root.rest()).map(|it| it.0);
        let allowance = &mut Budget { left: budget.left.saturating_add(FREE_BOXES) };
        while let Some(line) = self.passes.to_survey.first_from(0) {
            let child = Child::of(root, line, &captures);
            let (bounds, guess) = child.at_a_glance(root, line, &safe, long_strands);
            self.notes[line].guess = guess as i16;
            self.notes[line].tighten(bounds);
            let alike = share(self.notes, root.position, line);
            self.passes.to_survey = self.passes.to_survey.without(&alike);
            self.passes.to_prove.set(line, !bounds.is_exact());
            let outcome = allowance.spend(1 + child.captures.offer.boxes as u64);
            budget.left = budget.left.min(allowance.left);
            outcome?;
        }
        Ok(())
    }

    /// Returns whether nothing more can be proven.
    fn prove(&mut self, budget: &mut Budget) -> bool {
        [Goal::Result, Goal::Margin].into_iter().all(|goal| {
            self.search.think_on(goal, budget);
            self.search.is_finished(goal) && self.prove_lines(goal, budget).is_ok()
        })
    }

    #[inline(never)]
    fn prove_lines(&mut self, goal: Goal, budget: &mut Budget) -> Result<(), Spent> {
        let root = self.search.root;
        let captures = root.position.captures().collect();
        self.take_in_the_root();
        let mut from = 0;
        while let Some(line) = self.next_open(goal, from).filter(|_| self.search.can_prove()) {
            let (child, mut bounds) = (Child::of(root, line, &captures), self.notes[line].bounds());
            let stack = &mut self.passes.stack;
            if stack.is_empty() {
                budget.spend(child.captures.offer.boxes as u64 / BOXES_A_NODE)?;
            }
            let outcome = self.search.prove_line((line, &child), goal, &mut bounds, stack, budget);
            self.note(line, bounds);
            outcome?;
            from = line + 1;
        }
        Ok(())
    }

    /// Takes in the results that the table shows, such as those of the turns that the root's proof
    /// has refuted.
    #[inline(never)]
    pub fn recall(&mut self) {
        self.take_in_the_root();
        let (root, allowance) = (self.search.root, &mut Budget { left: FREE_BOXES });
        let captures = root.position.captures().collect();
        let mut from = 0;
        while let Some(line) =
            self.next_open(Goal::Result, from).filter(|_| self.search.can_prove())
        {
            let child = Child::of(root, line, &captures);
            let bounds = self.search.recall((line, &child), self.notes[line].bounds());
            self.note(line, bounds);
            if allowance.spend(1 + child.captures.offer.boxes as u64).is_err() {
                break;
            }
            from = line + 1;
        }
    }

    /// Judges the open lines as far as so many `planned` nodes are worth it. Returns whether that is
    /// done.
    #[inline(never)]
    pub fn judge(&mut self, planned: u64, budget: &mut Budget) -> bool {
        self.take_in_the_root();
        let (root, mut meter) = (self.search.root, self.passes.judged);
        let Some(guesser) = Guesser::of(root, self.search.turns) else { return true };
        let share_of_nodes = shares::for_judging(guesser, self.search.turns, planned);
        meter.run(share_of_nodes, budget, |budget| {
            let captures = root.position.captures().collect();
            while self.passes.round < guesser.rounds() && self.next_open(Goal::Result, 0).is_some()
            {
                let Some(line) = self.next_open(Goal::Result, self.passes.next_to_judge as Line)
                else {
                    self.passes.round += 1;
                    self.passes.next_to_judge = 0;
                    continue;
                };
                let child = Child::of(root, line, &captures);
                let table = &mut self.search.table;
                let opinion =
                    table.in_steps(budget, |it, budget| guesser.judge(&child, it, budget));
                self.notes[line].set_opinion(opinion?);
                share(self.notes, root.position, line);
                self.passes.next_to_judge = line as u32 + 1;
            }
            Ok(())
        });
        self.passes.judged = meter;
        meter.due(share_of_nodes) == 0 || self.next_open(Goal::Result, 0).is_none()
    }

    /// The first line from `from` on whose note falls short of a goal.
    fn next_open(&self, goal: Goal, from: Line) -> Option<Line> {
        let (lines, tie) = (&self.passes.to_prove, self.search.root.to_tie());
        let mut rest =
            core::iter::successors(lines.first_from(from), |it| lines.first_from(it + 1));
        rest.find(|&line| !self.notes[line].bounds().meets(goal, tie))
    }

    /// No line gets more than the root's most, and a turn's first line gets the least of that turn.
    fn take_in_the_root(&mut self) {
        let (root, most) = (self.search.root, self.search.findings().bounds.most);
        for line in root.position.free().iter() {
            self.notes[line].tighten(Bounds { least: -root.position.boxes_left(), most });
        }
        for (turn, least) in self.search.proven_turns() {
            if let Some(line) = root.first_line(turn) {
                self.note(self.passes.first_image(root.position, line), Bounds { least, most });
            }
        }
    }

    fn note(&mut self, line: Line, bounds: Bounds) {
        self.notes[line].tighten(bounds);
        share(self.notes, self.search.root.position, line);
    }
}
