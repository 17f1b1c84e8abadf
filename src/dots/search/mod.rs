//! Picks a move: a proven one if the budget allows, and else a careful one.
//!
//! ```text
//! position   the free lines, and the boxes on offer
//! strand     its chains and loops
//! careful    the two lower levels, and the move of last resort
//! estimate   a margin without a search
//! endgame    the margin of long chains and loops alone, in closed form
//! exact      the search
//! ```

mod careful;
mod endgame;
mod estimate;
mod exact;
mod position;
mod strand;

use core::ops::RangeInclusive;

use super::board::Line;
use super::game::{GameRef, Rules};
use careful::Dice;
use exact::Limits;
pub use exact::{LEAST_WORKSPACE, Workspace};
use position::Position;
pub use position::{MAX_SIDE, supports};

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Best,
    Careful,
    Random,
}

pub struct Options {
    pub max_nodes: u64,
    pub level: Level,
    pub seed: u32,
}

pub struct Choice {
    /// None if the game is over.
    pub line: Option<Line>,
    pub margin: i32,
    pub is_proven: bool,
    pub nodes: u64,
}

/// What is known for sure about a position.
struct Proof {
    margins: RangeInclusive<i32>,
    /// A line that attains the least of them. If there is none, any line does.
    line: Option<Line>,
    nodes: u64,
}

impl Proof {
    fn nothing(position: &Position) -> Self {
        Self { margins: -position.boxes_left()..=position.boxes_left(), line: None, nodes: 0 }
    }

    fn exactly(margin: i32, line: Option<Line>) -> Self {
        Self { margins: margin..=margin, line, nodes: 0 }
    }

    /// The margin if it is known, and else an estimate within what is.
    fn margin_or(&self, estimate: impl FnOnce() -> i32) -> i32 {
        let (least, most) = (*self.margins.start(), *self.margins.end());
        if self.is_exact() { least } else { estimate().max(least).min(most) }
    }

    fn is_exact(&self) -> bool {
        self.margins.start() == self.margins.end()
    }
}

/// The board must be one that [`supports`] accepts.
pub fn choose(game: &GameRef, options: &Options, workspace: &mut dyn Workspace) -> Choice {
    let position = Position::of(game);
    if position.free_lines().next().is_none() {
        return Choice { line: None, margin: 0, is_proven: true, nodes: 0 };
    }
    let dice = Dice::new(options.seed, game.lines_left());
    let without_search = || match options.level {
        Level::Random => careful::any_line(&position, dice),
        Level::Best | Level::Careful => careful::line(&position, dice),
    };
    let (rules, players) = (game.setup.rules, game.setup.players);
    if options.level != Level::Best || players > 2 {
        let margin =
            if players > 2 { position.offer().boxes } else { estimate::margin(&position, rules) };
        return Choice { line: without_search(), margin, is_proven: false, nodes: 0 };
    }

    let score = |player: u32| game.scores()[player as usize % 2].min(MAX_SIDE * MAX_SIDE) as i32;
    let to_win = score(game.player() + 1) - score(game.player()) + 1;
    let limits = Limits { max_nodes: options.max_nodes, dice, workspace };
    let choice = if rules == Rules::Standard && position.a_capture().is_some() {
        take_or_decline(&position, limits)
    } else {
        let proof = prove(&position, rules, to_win, limits);
        let margin = proof.margin_or(|| estimate::margin(&position, rules));
        Choice { line: proof.line, margin, is_proven: proof.is_exact(), nodes: proof.nodes }
    };
    Choice { line: choice.line.or_else(without_search), ..choice }
}

/// Under the standard rules, a player who is offered boxes has just two sound plans: to take them
/// all and move on, or to leave the last few, so that the other must take those and move on.
fn take_or_decline(position: &Position, limits: Limits) -> Choice {
    let offer = position.offer();
    let proof =
        prove(&offer.rest, Rules::Standard, offer.decline.map_or(0, |it| -it.boxes), limits);
    let rest = proof.margin_or(|| estimate::margin(&offer.rest, Rules::Standard));
    let line = offer.decline.and_then(|decline| {
        // Taking keeps both plans open until only the boxes to leave are left.
        let last_choice = (rest < -decline.boxes).then_some(decline.line);
        position.a_capture_sparing(decline.line).or(last_choice)
    });
    Choice { line, margin: offer.margin(rest), is_proven: proof.is_exact(), nodes: proof.nodes }
}

/// Finds out as much as it can, and first whether the margin reaches `aim`. Under the standard
/// rules the position must be quiet.
fn prove(position: &Position, rules: Rules, aim: i32, limits: Limits) -> Proof {
    let at_once = match rules {
        Rules::Standard => endgame::of_long_strands(position),
        Rules::Chain => endgame::under_the_chain_rule(position),
    };
    at_once
        .or_else(|| exact::search(position, rules, aim, limits))
        .unwrap_or_else(|| Proof::nothing(position))
}
