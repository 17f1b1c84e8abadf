//! Keeps only a game's lines, and replays them to answer any question.

use std::collections::BTreeSet;

use super::dots::{boxes, line_count};
use crate::support::api::{
    BAD_ARGUMENT, BAD_INPUT, ILLEGAL_MOVE, NO_OWNER, STANDARD, Setup, Square, Standing,
};
use crate::support::game::View;

/// A status and an index.
type Verdict = Result<(), (i32, u64)>;

#[derive(Clone, Debug)]
pub struct Model {
    setup: Setup,
    presets: BTreeSet<u32>,
    /// Those at the start, and who moves first.
    owners: Vec<u8>,
    first: u32,
    moves: Vec<u32>,
}

impl Model {
    pub fn new(setup: Setup) -> Self {
        let owners = vec![NO_OWNER; (setup.width * setup.height) as usize];
        Self { setup, presets: BTreeSet::new(), owners, first: 0, moves: Vec::new() }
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
            if !self.moves.is_empty() || next.complete() != self.complete() {
                return Err((ILLEGAL_MOVE, index));
            }
        }
        *self = next;
        Ok(())
    }

    pub fn arrange(&mut self, lines: &[u32], owners: &[u8], first: u32) -> Verdict {
        if first >= self.setup.players || ![0, self.owners.len()].contains(&owners.len()) {
            return Err((BAD_ARGUMENT, 0));
        }
        if !self.presets.is_empty() || !self.moves.is_empty() {
            return Err((ILLEGAL_MOVE, 0));
        }
        let mut next = Self { first, ..self.clone() };
        for (index, &line) in (0..).zip(lines) {
            next.check(line).map_err(|status| (status, index))?;
            next.presets.insert(line);
        }
        next.owners[..owners.len()].copy_from_slice(owners);
        for ((index, is_complete), &owner) in (0..).zip(next.complete()).zip(&next.owners) {
            if if is_complete { u32::from(owner) >= self.setup.players } else { owner != NO_OWNER }
            {
                return Err((BAD_INPUT, index));
            }
        }
        *self = next;
        Ok(())
    }

    /// Whether the presets complete each box.
    fn complete(&self) -> Vec<bool> {
        Vec::from_iter(
            boxes(self.board())
                .iter()
                .map(|sides| sides.iter().all(|it| self.presets.contains(it))),
        )
    }

    fn text(&self) -> String {
        let Setup { width, height, players, rules } = self.setup;
        let rules = ["standard", "chain"][rules as usize];
        let letter = |player: u8| char::from(b'A' + player).to_string();
        let parts: [(_, Vec<String>); 4] = [
            ("presets", self.presets.iter().map(u32::to_string).collect()),
            (
                "owners",
                self.owners.iter().filter(|&&it| it != NO_OWNER).map(|&it| letter(it)).collect(),
            ),
            ("first", (self.first > 0).then(|| letter(self.first as u8)).into_iter().collect()),
            ("moves", self.moves.iter().map(u32::to_string).collect()),
        ];
        let parts = parts.iter().filter(|it| !it.1.is_empty());
        let parts: String =
            parts.map(|(name, items)| format!("{name} {}\n", items.join(" "))).collect();
        format!("dots {width}x{height} players {players} rules {rules}\n{parts}")
    }

    pub fn view(&self) -> View {
        let (boxes, all) = (boxes(self.board()), line_count(self.board()));
        let (mut drawn, mut owners) = (self.presets.clone(), self.owners.clone());
        let (mut standing, mut movers) =
            (Standing { player: self.first, ..Standing::default() }, Vec::new());
        owners
            .iter()
            .filter(|&&it| it != NO_OWNER)
            .for_each(|&it| standing.scores[usize::from(it)] += 1);
        for &line in &self.moves {
            drawn.insert(line);
            movers.push(standing.player as u8);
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
        let sides_drawn = |sides: &[u32; 4]| sides.iter().filter(|it| drawn.contains(it)).count();
        let most_beside =
            |line: &u32| boxes.iter().filter(|it| it.contains(line)).map(sides_drawn).max();
        View {
            movers,
            safe: free.iter().copied().filter(|line| most_beside(line) < Some(2)).collect(),
            captures: free.iter().copied().filter(|line| most_beside(line) == Some(3)).collect(),
            boxes: describe(&boxes, &free),
            setup: self.setup,
            standing: Standing { lines_left: free.len() as u32, ..standing },
            owners,
            drawn: drawn.into_iter().collect(),
            free,
            presets: self.presets.iter().copied().collect(),
            moves: self.moves.clone(),
            text: self.text(),
        }
    }
}

/// Numbers each box by the first that it can reach, until no number changes.
fn describe(boxes: &[[u32; 4]], free: &[u32]) -> Vec<Square> {
    let sides = |at: usize| boxes[at].iter().filter(|it| !free.contains(it)).count() as u32;
    let links = Vec::from_iter((0..boxes.len()).filter(|&at| matches!(sides(at), 2 | 3)));
    let touch = |a: usize, b: usize| {
        a != b && boxes[a].iter().any(|it| free.contains(it) && boxes[b].contains(it))
    };
    let mut first = Vec::from_iter(0..boxes.len());
    for _ in &links {
        for (&a, &b) in links.iter().flat_map(|a| links.iter().map(move |b| (a, b))) {
            if touch(a, b) {
                first[a] = first[a].min(first[b]);
            }
        }
    }
    let describe = |at: usize| {
        if !links.contains(&at) {
            return Square { sides: sides(at), ..Square::default() };
        }
        let mates = Vec::from_iter(links.iter().copied().filter(|&it| first[it] == first[at]));
        Square {
            sides: sides(at),
            chain: links.iter().filter(|&&it| first[it] == it && it <= first[at]).count() as u32,
            length: mates.len() as u32,
            is_loop: mates
                .iter()
                .all(|&a| mates.iter().filter(|&&b| touch(a, b)).count() == 2)
                .into(),
        }
    };
    (0..boxes.len()).map(describe).collect()
}
