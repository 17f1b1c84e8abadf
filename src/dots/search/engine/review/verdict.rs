//! What is said of each move.

use super::remark::Remark;
use crate::dots::board::Line;
use crate::dots::search::bounds::{Bounds, rounded_up};
use crate::dots::search::guess::chance;
use crate::dots::search::root::{Kind, Position};

/// A smaller gap between two guesses is mostly noise.
const GUESSED_MISTAKE: i32 = 200;

#[derive(Clone, Copy)]
pub enum Mistake {
    None,
    Guessed,
    Proven,
}

/// A line, with bounds on its player's lead at the end.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub line: Line,
    pub chance: Option<i32>,
    pub bounds: Bounds,
}

impl Prospect {
    fn new(line: Line, bounds: Bounds, guess: Option<i32>) -> Self {
        Self { line, chance: chance::within(bounds, 0, guess), bounds }
    }
}

pub struct Verdict {
    pub turn: u32,
    pub mistake: Mistake,
    pub played: Prospect,
    /// Its most is that of the position.
    pub best: Prospect,
    /// Of those two lines.
    pub kinds: [Kind; 2],
}

/// Shows the verdict on each move with that move's index, the last first. `position` is the game's
/// last one.
pub fn show_all(mut position: Position, remarks: &[Remark], show: &mut dyn FnMut(usize, Verdict)) {
    let moves = &remarks[..remarks.len() - 1];
    let mut turn = 1 + moves.iter().filter(|it| !it.keeps_the_turn()).count() as u32;
    let board = position.board;
    let mut three_sided = board.boxes().filter(|&it| position.degree(it) == 1).count();
    for (at, remark) in moves.iter().enumerate().rev() {
        let beside = |it: &Position| {
            board.boxes_beside(remark.played()).filter(|&square| it.degree(square) == 1).count()
        };
        three_sided -= beside(&position);
        position.erase(remark.played());
        three_sided += beside(&position);
        turn -= u32::from(!remark.keeps_the_turn());

        let bounds = remark.after_the_move(&remarks[at + 1]);
        let played = Prospect::new(remark.played(), bounds, remark.guess());
        let (mistake, best) = by_proof(remark, played).unwrap_or_else(|| by_guess(remark, played));
        let kinds = [played, best].map(|it| Kind::of(&position, it.line, three_sided > 0));
        show(at, Verdict { turn, mistake, played, best, kinds });
    }
}

/// The best line, if it is proven whether the played one is worse.
fn by_proof(remark: &Remark, played: Prospect) -> Option<(Mistake, Prospect)> {
    let (position, proven) = remark.bounds();
    let ([worst, best], [sure, possible]) = (played.bounds.results(0), position.results(0));
    if worst >= possible {
        let bounds = Bounds { most: position.most, ..played.bounds };
        return Some((Mistake::None, Prospect { bounds, ..played }));
    }
    let guess = remark.rival().filter(|it| it.0 == proven).map(|it| it.1);
    (sure > best).then(|| (Mistake::Proven, Prospect::new(proven, position, guess)))
}

/// The best line may yet give way to another, so its bounds claim no more than that one's will.
fn by_guess(remark: &Remark, played: Prospect) -> (Mistake, Prospect) {
    let (position, proven) = remark.bounds();
    let bounds = Bounds { most: position.most, ..remark.widest() };
    let rival = remark.rival().map(|(line, guess)| Prospect::new(line, bounds, Some(guess)));
    let rival = rival.filter(|it| it.chance > played.chance);

    // A guess is compared only with a guess. Or else the loser's last open move would always look
    // costly, though its rivals, which look as good as it did, mostly lose as well.
    let [worst, best] = played.bounds.results(0);
    let own = if worst == best { played.chance.max(remark.guess()) } else { played.chance };
    let gap = rival.and_then(|it| Some(it.chance? - own?));
    let mistake = if gap >= Some(GUESSED_MISTAKE) { Mistake::Guessed } else { Mistake::None };

    let winning = Bounds { least: rounded_up(1, bounds.most), ..bounds };
    let best = (position.least > 0).then(|| Prospect::new(proven, winning, None)).or(rival);
    (mistake, best.unwrap_or(Prospect { bounds, ..played }))
}
