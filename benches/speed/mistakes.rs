//! How often a move keeps the result that its position is proven to have.

use std::collections::HashSet;

use crate::matches::{opening, workspace_for};
use crate::race::{Builds, verdict};
use crate::support::api::{BEST, CAREFUL, FREE, Options, STANDARD};
use crate::support::game::{Game, two_players};

const JUDGE: Options = Options { max_nodes: 2_000_000, level: BEST, seed: 0 };

/// The first player's boxes, less the other's.
fn lead(game: &Game) -> i32 {
    let scores = game.standing().scores;
    scores[0] as i32 - scores[1] as i32
}

/// 1, 0 or -1 for the first player's win, draw or loss, if the judge can prove it.
fn result(game: &Game, workspace: &mut [u8]) -> Option<i32> {
    let choice = game.search(JUDGE, workspace).unwrap();
    (choice.proven == 1).then(|| (lead(game) + choice.margin * sign(game)).signum())
}

/// 1 if the first player is to move, else -1.
fn sign(game: &Game) -> i32 {
    1 - 2 * game.standing().player as i32
}

/// Of the moves that had a win or a draw to keep.
#[derive(Default)]
struct Tally {
    kept: u32,
    judged: u32,
}

impl Tally {
    fn count(&mut self, is_kept: bool) {
        self.kept += u32::from(is_kept);
        self.judged += 1;
    }

    fn percent(&self) -> f64 {
        100.0 * f64::from(self.kept) / f64::from(self.judged)
    }

    fn show(&self) -> String {
        format!("{:.1}% of {}", self.percent(), self.judged)
    }
}

pub fn run(Builds { library, .. }: Builds) {
    let mut large = vec![0; 64 << 20];
    println!("\n| Board | All moves | Its guesses | The careful level, in their place | Target |");
    println!("|---|--:|--:|--:|---|");
    for (side, games) in [(4, 300), (5, 100), (6, 100)] {
        let setup = two_players((side, side), STANDARD);
        let (mut workspace, mut seen) = (workspace_for(library, setup), HashSet::new());
        let [mut all, mut guesses, mut careful] = <[Tally; 3]>::default();
        for seed in 0..games {
            let options = |level| Options { max_nodes: 0, level, seed };
            let (mut game, mut choices) =
                (Game::after(library, setup, &opening(setup, seed)), Vec::new());
            while game.standing().lines_left > 0 {
                let choice = game.search(options(BEST), &mut workspace).unwrap();
                game.play(choice.line).unwrap();
                choices.push(choice);
            }
            let mut after = result(&game, &mut large);
            for choice in choices.iter().rev() {
                game.undo().unwrap();
                let Some(before) = result(&game, &mut large) else { break };
                let is_kept = after.replace(before) == Some(before);
                let is_new = seen.insert((game.lines(FREE).unwrap(), lead(&game) * sign(&game)));
                if !is_new || before * sign(&game) < 0 {
                    continue;
                }
                all.count(is_kept);
                if choice.proven == 0 {
                    guesses.count(is_kept);
                    game.play(game.search(options(CAREFUL), &mut workspace).unwrap().line).unwrap();
                    result(&game, &mut large).inspect(|&it| careful.count(it == before));
                    game.undo().unwrap();
                }
            }
        }
        let target = if side == 4 {
            verdict(guesses.percent() >= 87.0, "87% of the guesses")
        } else {
            String::new()
        };
        println!(
            "| {side}x{side} | {} | {} | {} | {target} |",
            all.show(),
            guesses.show(),
            careful.show()
        );
    }
}
