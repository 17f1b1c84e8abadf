//! Picks a move: a proven one if the budget allows, else one that wins control, else a careful one.
//!
//! ```text
//! position, offer, strand   the free lines, the boxes on offer, and the chains and loops
//! careful, skill            moves without a search, and how much a weaker player sees
//! estimate, endgame         a margin without a search: guessed, or in closed form
//! middle, stakes, plan      who has control, what it is worth, and the line that follows
//! exact                     the margin itself
//! subject                   what those stages think about, and what they have found
//! once, engine              their drivers: for one call, and for many with a memory
//! ```

mod buckets;
mod budget;
mod careful;
mod dice;
mod endgame;
pub mod engine;
mod estimate;
mod exact;
mod lines;
mod middle;
mod offer;
mod once;
mod plan;
mod position;
mod skill;
mod stakes;
mod strand;
mod subject;

use budget::Budget;
use dice::Dice;
pub use lines::MAX_SIDE;
pub use once::{LEAST_WORKSPACE, Workspace};
use position::Position;
pub use position::supports;
use skill::Attention;
pub use skill::BEST as BEST_SKILL;
use subject::Subject;

use super::board::{Board, Line};
use super::game::{GameRef, Rules};

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    /// From 1 to [`BEST_SKILL`].
    Skill(u32),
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

/// The most bytes of its workspace that [`choose`] can ask for.
pub fn most_workspace(_board: Board, options: &Options) -> usize {
    let nodes = match options.level {
        Level::Skill(skill) => skill::most_attention(skill).min(options.max_nodes),
        Level::Careful | Level::Random => 0,
    };
    // An entry for each node, a bucket for rounding up, and one for alignment.
    let bytes =
        nodes.saturating_mul(exact::ENTRY as u64).saturating_add(2 * buckets::BUCKET as u64);
    bytes.clamp(LEAST_WORKSPACE as u64, isize::MAX as u64) as usize
}

/// The board must be one that [`supports`] accepts.
pub fn choose(game: &GameRef, options: &Options, workspace: &mut dyn Workspace) -> Choice {
    let position = Position::of(game);
    if position.boxes_left() == 0 {
        return Choice { line: None, margin: 0, is_proven: true, nodes: 0 };
    }
    let subject = Subject::new(&position, game.setup.rules, lead(game), options.seed);
    let (dice, is_for_two) =
        (Dice::new(options.seed, position.free().len()), game.setup.players == 2);
    let line = match options.level {
        Level::Random => careful::any_line(&position, dice),
        Level::Careful => careful::line(&position, dice),
        Level::Skill(skill) => match skill::attention(skill, subject.dice) {
            Attention::Nodes(nodes) if is_for_two => {
                let options = Options { max_nodes: nodes.min(options.max_nodes), ..*options };
                return search(&subject, &options, workspace);
            }
            Attention::Nodes(_) => careful::line(&position, dice),
            Attention::Strands(count) => careful::line_among(&position, dice, count),
        },
    };
    let margin = match is_for_two {
        true => estimate::of_offer(&subject.offer, subject.rules, None),
        false => subject.offer.boxes,
    };
    Choice { line, margin, is_proven: false, nodes: 0 }
}

/// The mover's boxes less the other player's, in a game for two.
fn lead(game: &GameRef) -> i32 {
    let score = |player: u32| game.scores()[player as usize % 2] as i32;
    score(game.player()) - score(game.player() + 1)
}

fn search(subject: &Subject, options: &Options, workspace: &mut dyn Workspace) -> Choice {
    let budget = &mut Budget { left: options.max_nodes };
    let findings = once::think(subject, options.max_nodes, budget, workspace);
    let verdict = subject.verdict(&findings);
    let is_proven = findings.is_exact()
        && options.level == Level::Skill(BEST_SKILL)
        && lasts_the_turn(subject, verdict.line, options, budget, workspace);
    let nodes = options.max_nodes - budget.left;
    Choice { line: Some(verdict.line), margin: verdict.margin, is_proven, nodes }
}

/// Whether the later calls of this turn will keep a proof. Under the chain rule each capture leads
/// to a search of its own, so the only way to know is to make those now.
fn lasts_the_turn(
    subject: &Subject,
    mut line: Line,
    options: &Options,
    budget: &mut Budget,
    workspace: &mut dyn Workspace,
) -> bool {
    let is_certain = options.max_nodes == u64::MAX || !subject.offer.rest.has_safe_line();
    if subject.rules == Rules::Standard || is_certain {
        return true;
    }
    let (mut position, mut lead) = (subject.position.clone(), 1 - subject.to_win);
    while let gain @ 1.. = position.draw(line)
        && position.captures().next().is_some()
    {
        lead += gain;
        let next = Subject::new(&position, subject.rules, lead, options.seed);
        let findings = once::think(&next, options.max_nodes, budget, workspace);
        if !findings.is_exact() {
            return false;
        }
        line = findings.line as Line;
    }
    true
}
