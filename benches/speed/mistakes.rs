//! How often a move keeps the result that its position is proven to have.

use crate::race::Builds;
use crate::support::api::{BEST, CAREFUL, Options, STANDARD};
use crate::support::game::{Game, two_players, workspace};

const GAMES: u32 = 100;
const JUDGE: Options = Options { max_nodes: 2_000_000, level: BEST, seed: 0 };

/// 1, 0 or -1 for the first player's win, draw or loss, if the judge can prove it.
fn result(game: &Game, workspace: &mut [u8]) -> Option<i32> {
    let (choice, standing) = (game.search(JUDGE, workspace).unwrap(), game.standing());
    let lead = standing.scores[0] as i32 - standing.scores[1] as i32;
    (choice.proven == 1).then(|| (lead + choice.margin * sign(standing.player)).signum())
}

fn sign(player: u32) -> i32 {
    1 - 2 * player as i32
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

    fn show(&self) -> String {
        format!("{:.1}% of {}", 100.0 * f64::from(self.kept) / f64::from(self.judged), self.judged)
    }
}

pub fn run(Builds { library, .. }: Builds) {
    let (mut least, mut large) = (workspace(library), vec![0; 64 << 20]);
    println!("\n| Board | All moves | Its guesses | The careful level, in their place |");
    println!("|---|--:|--:|--:|");
    for side in [4, 5, 6] {
        let [mut all, mut guesses, mut careful] = <[Tally; 3]>::default();
        for seed in 0..GAMES {
            let options = |level| Options { max_nodes: 0, level, seed };
            let mut game = Game::new(library, two_players((side, side), STANDARD));
            let mut choices = Vec::new();
            while game.standing().lines_left > 0 {
                let choice = game.search(options(BEST), &mut least).unwrap();
                game.play(choice.line).unwrap();
                choices.push(choice);
            }
            let mut after = result(&game, &mut large);
            for choice in choices.iter().rev() {
                game.undo().unwrap();
                let Some(before) = result(&game, &mut large) else { break };
                let (has_a_stake, is_kept) =
                    (before * sign(game.standing().player) >= 0, after == Some(before));
                after = Some(before);
                if has_a_stake {
                    all.count(is_kept);
                }
                if has_a_stake && choice.proven == 0 {
                    guesses.count(is_kept);
                    game.play(game.search(options(CAREFUL), &mut least).unwrap().line).unwrap();
                    result(&game, &mut large).inspect(|&it| careful.count(it == before));
                    game.undo().unwrap();
                }
            }
        }
        println!("| {side}x{side} | {} | {} | {} |", all.show(), guesses.show(), careful.show());
    }
}
