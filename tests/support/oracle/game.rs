//! Keeps only a game's lines, and replays them to answer any question.

use std::collections::BTreeSet;

use super::dots::{boxes, line_count};
use crate::support::api::{BAD_INPUT, ILLEGAL_MOVE, NO_OWNER, STANDARD, Setup, Standing};
use crate::support::game::View;

/// A status and an index.
type Verdict = Result<(), (i32, u64)>;

#[derive(Clone, Debug)]
pub struct Model {
    setup: Setup,
    presets: BTreeSet<u32>,
    moves: Vec<u32>,
}

impl Model {
    pub fn new(setup: Setup) -> Self {
        Self { setup, presets: BTreeSet::new(), moves: Vec::new() }
    }

    fn board(&self) -> (u32, u32) {
        (self.setup.width, self.setup.height)
    }

    fn check(&self, line: u32) -> Result<(), i32> {
        if !(1..=line_count(self.board())).contains(&line) {
            return Err(BAD_INPUT);
        }
        let is_drawn = self.presets.contains(&line) || self.moves.contains(&line);
        if is_drawn { Err(ILLEGAL_MOVE) } else { Ok(()) }
    }

    pub fn play(&mut self, line: u32) -> Verdict {
        self.check(line).map(|()| self.moves.push(line)).map_err(|status| (status, 0))
    }

    pub fn undo(&mut self) -> Verdict {
        self.moves.pop().map(drop).ok_or((ILLEGAL_MOVE, 0))
    }

    pub fn preset(&mut self, lines: &[u32]) -> Verdict {
        let mut next = self.clone();
        for (index, &line) in (0..).zip(lines) {
            next.check(line).map_err(|status| (status, index))?;
            next.presets.insert(line);
            let is_complete = |sides: &[u32; 4]| sides.iter().all(|it| next.presets.contains(it));
            if !self.moves.is_empty() || boxes(self.board()).iter().any(is_complete) {
                return Err((ILLEGAL_MOVE, index));
            }
        }
        *self = next;
        Ok(())
    }

    pub fn view(&self) -> View {
        let (boxes, all) = (boxes(self.board()), line_count(self.board()));
        let (mut drawn, mut owners) = (self.presets.clone(), vec![NO_OWNER; boxes.len()]);
        let mut standing = Standing::default();
        for &line in &self.moves {
            drawn.insert(line);
            let count = |sides: &[u32; 4]| sides.iter().filter(|it| drawn.contains(it)).count();
            let mut has_scored = false;
            for (owner, sides) in owners.iter_mut().zip(&boxes) {
                if *owner == NO_OWNER && count(sides) == 4 {
                    (*owner, has_scored) = (standing.player as u8, true);
                    standing.scores[standing.player as usize] += 1;
                }
            }
            let goes_on = has_scored
                && (self.setup.rules == STANDARD || boxes.iter().any(|it| count(it) == 3));
            if !goes_on && drawn.len() < all as usize {
                standing.player = (standing.player + 1) % self.setup.players;
            }
        }
        let free: Vec<u32> = (1..=all).filter(|line| !drawn.contains(line)).collect();
        View {
            setup: self.setup,
            standing: Standing { lines_left: free.len() as u32, ..standing },
            owners,
            drawn: drawn.into_iter().collect(),
            free,
            presets: self.presets.iter().copied().collect(),
            moves: self.moves.clone(),
        }
    }
}
