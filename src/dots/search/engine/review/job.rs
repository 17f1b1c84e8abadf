//! The work on one position: to prove its result, or to judge the move that was made there.

use bytemuck::{Pod, Zeroable};

use super::Reviewer;
use super::remark::Remark;
use crate::dots::search::bounds::Goal;
use crate::dots::search::budget::{Budget, Meter};
use crate::dots::search::graph::Turns;
use crate::dots::search::guess::Guesser;
use crate::dots::search::root::{Child, Position, Root, Scores};
use crate::dots::search::solver;
use crate::dots::search::think::Search;

/// A guess puts the best turns first, which is worth one in so many of a proof's likely nodes.
const ORDERING: u64 = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Prove,
    Judge,
}

/// All zeros is none.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Job {
    /// The nodes that it may take, and those that it has taken besides the guess at the best turn.
    nodes: u64,
    meter: Meter,
    position: u16,
    task: u16,
    /// How often a line has been judged. The played line and its rival take turns.
    judged: u32,
    /// The chances of those two, or 0.
    chances: [i32; 2],
}

impl Job {
    pub fn new(task: Task, position: usize, nodes: u64) -> Self {
        Self { nodes, position: position as u16, task: task as u16, ..Self::zeroed() }
    }

    pub fn is_in_hand(&self) -> bool {
        self.nodes > 0
    }

    /// Returns whether the job is done.
    fn prove(&mut self, search: &mut Search, remark: &mut Remark, budget: &mut Budget) -> bool {
        let (root, cost) = (search.root, search.turns.and_then(solver::cost));
        remark.cost = cost.map_or(Remark::NEVER, |it| it.max(2).ilog2() as u8);
        let is_done = cost.is_none_or(|cost| {
            search.findings().bounds.meets(Goal::Result, root.to_tie())
                || search.guess((cost / ORDERING).min(self.nodes / 8), budget) && {
                    let prove = |budget: &mut _| search.prove(Goal::Result, budget);
                    self.meter.go_on(self.nodes, budget, prove) || self.meter.due(self.nodes) == 0
                }
        });
        let findings = search.findings();
        let line = root.first_line(findings.turn).unwrap_or(remark.played());
        remark.learn(findings.bounds.plus(remark.lead()), line);
        is_done
    }

    /// Half of the nodes find the played line's rival, and the others weigh the two alike.
    #[inline(never)]
    fn judge(
        &mut self,
        (search, guesser): (&mut Search, Guesser),
        remark: &mut Remark,
        budget: &mut Budget,
    ) -> bool {
        let (root, half) = (search.root, self.nodes / 2);
        if !search.guess(half, budget) {
            return false;
        }
        let findings = search.findings();
        let turns = [findings.turn].into_iter().chain(findings.runners_up);
        let mut lines = turns.enumerate().filter(|(at, it)| *at == 0 || it.line().is_some());
        let rival = lines.find_map(|it| root.first_line(it.1).filter(|&it| it != remark.played()));

        let (share, captures) = (guesser.takes_to_judge(half), root.position.captures().collect());
        let is_complete = self.meter.go_on(share, budget, |budget| {
            while self.judged / 2 < guesser.rounds() {
                let which = self.judged as usize % 2;
                if let Some(line) = [Some(remark.played()), rival][which] {
                    let child = Child::of(root, line, &captures);
                    let table = &mut search.table;
                    let opinion =
                        table.in_steps(budget, |it, left| guesser.judge(&child, it, left))?;
                    self.chances[which] =
                        opinion.and_then(|it| guesser.chance(it)).map_or(0, |it| it.max(1));
                }
                self.judged += 1;
            }
            Ok(())
        });
        if !is_complete && self.meter.due(share) > 0 {
            return false;
        }
        let [played, other] = self.chances;
        if played > 0 {
            remark.set_guesses(played, rival.filter(|_| other > 0).map(|line| (line, other)));
        }
        remark.depth = if is_complete { Remark::NEVER } else { remark.depth + 1 };
        true
    }
}

impl Reviewer<'_> {
    /// Goes on with the job in hand.
    pub(super) fn work(&mut self, budget: &mut Budget) {
        let Self { game, agenda, remarks, state, storage } = self;
        let (job, before) = (&mut agenda.job, budget.left);
        let (at, remark) = (usize::from(job.position), &mut remarks[usize::from(job.position)]);
        let position = &mut Position::of(game);
        game.moves().skip(at).for_each(|(line, _)| position.erase(line));
        let root = &Root::new(position, game.setup.rules, Scores::of_lead(remark.lead()), 0);
        let turns = Turns::of(root);
        state.turn_to(root);
        let search = &mut Search::new(root, turns.as_ref(), state, *storage);
        let guesser = Guesser::of(root, search.turns).filter(|it| it.takes_to_judge(u64::MAX) > 0);

        let task = usize::from(job.task);
        let is_done = match guesser {
            _ if task == Task::Prove as usize => job.prove(search, remark, budget),
            Some(guesser) => job.judge((search, guesser), remark, budget),
            None => {
                remark.depth = Remark::NEVER;
                true
            }
        };
        if is_done {
            *job = Job::zeroed();
            // Setting a position up takes about so long.
            _ = budget.spend((position.free().len() + position.board.line_count() / 2) as u64);
            if turns.is_none()
                && guesser.is_none()
                && task == Task::Prove as usize
                && !remark.is_settled()
            {
                agenda.horizon = at as u32 + 1;
            }
        }
        agenda.nodes[task] += before - budget.left;
    }
}
