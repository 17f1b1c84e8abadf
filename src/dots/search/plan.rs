//! The stages that pick a line while no proof is in reach. Each has an allowance of nodes, and can
//! be cut off and taken up again.

use super::budget::{Budget, Spent};
use super::exact::{Graph, MAX_PIECES, Node};
use super::middle::{self, Middle};
use super::stakes::{self, PLAY_OUT};
use super::subject::{Findings, Subject};
use crate::dots::board::Line;
use crate::dots::game::Rules;
use crate::dots::set::each;

/// It may come from a damaged engine, so any bits are valid.
#[repr(C)]
pub struct Plan {
    /// The nodes that each stage may still take.
    for_control: u32,
    for_shortlist: u32,
    for_stakes: u32,
    /// Sacrifices that were found not to win.
    sacrifices: u32,
    /// Rounds of play-outs so far.
    rounds: u32,
    /// The safe pieces that have been considered for the shortlist.
    considered: u64,
    shortlist: u64,
    /// What control was worth in the play-outs after each piece.
    totals: [i32; MAX_PIECES],
}

impl Plan {
    /// The most for control, so that a search with no limit ends where no proof can come.
    pub const MOST: u64 = 1 << 23;

    /// Allows the nodes `for_control`, and three times `for_stakes` to choose among the lines that
    /// keep it.
    pub fn new(for_control: u64, for_stakes: u64) -> Self {
        let (for_control, for_stakes) =
            (for_control.min(Self::MOST), for_stakes.min(1 << 15) as u32);
        Self {
            for_control: for_control as u32,
            for_shortlist: 2 * for_stakes,
            for_stakes,
            sacrifices: 0,
            rounds: 0,
            considered: 0,
            shortlist: 0,
            totals: [0; MAX_PIECES],
        }
    }

    /// Goes on until all stages have ended. Nothing may be proven yet. The later stages need a
    /// graph, but only on a small board do they matter.
    pub fn advance(
        &mut self,
        subject: &Subject,
        graph: Option<&Graph>,
        findings: &mut Findings,
        table: &mut middle::Table,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let (rules, dice, root) = (subject.rules, subject.dice, subject.root());
        budget.draw_on(&mut self.for_control, |budget| {
            play_for_control(
                subject,
                findings,
                &mut self.sacrifices,
                &mut Middle { rules, dice, table, budget },
            )
        })?;
        let is_quiet = root.boxes_left() == subject.offer.rest.boxes_left();
        let Some(graph) = graph.filter(|_| is_quiet && findings.control >= 0) else {
            return Ok(());
        };
        let node = Node::of(graph, root);
        let safe = node.safe(graph);

        if findings.control > 0 {
            budget.draw_on(&mut self.for_shortlist, |budget| {
                let mut middle = Middle { rules, dice, table, budget };
                for piece in each(safe & !self.considered) {
                    let line = graph.line_of(root, piece);
                    if line.map_or(Ok(false), |line| middle.keeps_control(root, line))? {
                        self.shortlist |= 1 << piece;
                    }
                    self.considered |= 1 << piece;
                }
                Ok(())
            })?;
        } else if rules == Rules::Standard && self.rounds == 0 {
            self.shortlist = safe;
        }
        self.shortlist &= safe;
        let outcome = match rules {
            Rules::Standard => self.play_for_stakes(subject, graph, &node, budget),
            Rules::Chain => Ok(()),
        };
        let best = each(self.shortlist).max_by_key(|&piece| (self.totals[piece], dice.roll(piece)));
        if let Some(line) = best.and_then(|piece| graph.line_of(root, piece)) {
            findings.line = line as u32;
        }
        outcome
    }

    /// Plays out each line of the shortlist, and drops the worst as the allowance runs down.
    fn play_for_stakes(
        &mut self,
        subject: &Subject,
        graph: &Graph,
        node: &Node,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        while let count @ 2.. = self.shortlist.count_ones()
            && let Some(left) = self.for_stakes.checked_sub(count * PLAY_OUT)
        {
            self.for_stakes = left;
            budget.spend((count * PLAY_OUT).into())?;
            self.rounds = self.rounds.wrapping_add(1);
            let chance = subject.dice.roll(self.rounds as u16 as usize);
            for piece in each(self.shortlist) {
                let worth = stakes::play_out(graph, node.without(graph, 1 << piece, 0), chance);
                self.totals[piece] = self.totals[piece].wrapping_add(worth);
            }
            // At this pace the last two are left when the allowance ends.
            if left < 2 * count * count * PLAY_OUT {
                let worst = each(self.shortlist).min_by_key(|&piece| self.totals[piece]);
                self.shortlist ^= worst.map_or(0, |piece| 1 << piece);
            }
        }
        Ok(())
    }
}

/// Finds who has control, and a line that keeps it.
fn play_for_control(
    subject: &Subject,
    findings: &mut Findings,
    sacrifices: &mut u32,
    middle: &mut Middle,
) -> Result<(), Spent> {
    let (position, rest) = (subject.position, &subject.offer.rest);
    let win = middle.line_to(rest, 0)?;
    findings.control = if win.is_some() { 1 } else { -1 };
    let line = match (subject.rules, subject.offer.boxes, win) {
        (Rules::Chain, 0, None) => middle.sacrifice(rest, sacrifices)?,
        // Taking the last box would end the turn and lose, so it is left as a move for the other.
        (Rules::Chain, 1.., Some(_)) => {
            let keeps_the_turn = |&line: &Line| {
                let mut next = position.clone();
                next.draw(line);
                next.captures().next().is_some()
            };
            middle
                .line_to(rest, 1)?
                .map(|last| position.captures().find(keeps_the_turn).unwrap_or(last))
        }
        _ => win,
    };
    findings.line = line.map_or(findings.line, |line| line as u32);
    Ok(())
}
