//! Fits the curves that make chances of the judges' opinions, and says how good those chances are.

mod curve;
mod games;

use std::fmt::Write;
use std::thread;

use curve::Curve;
use fastrand::Rng;
use games::Sample;

/// Where chances come from, and the games that show how they turn out.
struct Source {
    /// Its curve in the library. The share of wins in the play-outs is a chance as it is.
    curve: Option<&'static str>,
    players: u32,
    /// A round has a game on each of these, in boxes a side.
    sides: &'static [u32],
    samples: fn(&games::Table, &mut Rng) -> Vec<Sample>,
}

const SOURCES: [Source; 3] = [
    Source {
        curve: Some("NETWORK"),
        players: 2,
        sides: &[5, 4, 5, 6, 5, 5, 4, 5, 6, 5],
        samples: games::proven,
    },
    Source { curve: Some("NIMSTRING"), players: 2, sides: &[7, 8, 10], samples: games::played_on },
    Source { curve: None, players: 3, sides: &[5, 5, 5], samples: games::played_on },
];

const HEADING: &str = "//! Written by `training/`: the chances, in thousandths, at even steps of each judge's opinion.\n\n";

/// Returns the library's `curves.rs`. Each curve is fitted to so many rounds, and then tried on as many
/// others.
pub fn fit(rounds: usize) -> String {
    let mut code = String::from(HEADING);
    println!(
        "| Source | Board | Open lines | Judged | Points of the likely wins | Relative Brier score | Worst calibration error |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|");
    for source in &SOURCES {
        let [seen, unseen] = thread::scope(|scope| {
            let threads = [0, 1].map(|seed| scope.spawn(move || source.collect(rounds, seed)));
            threads.map(|it| it.join().expect("playing does not panic"))
        });
        let curve = source.curve.map_or(Curve::STRAIGHT, |_| Curve::fitted_to(&seen));
        if let Some(name) = source.curve {
            _ = writeln!(code, "pub const {name}: [u16; {}] = {:?};", curve.0.len(), curve.0);
        }
        for side in (4..=10).filter(|side| source.sides.contains(side)) {
            let samples = Vec::from_iter(unseen.iter().filter(|it| it.side == side).copied());
            let name = source.curve.unwrap_or("PLAY_OUTS");
            println!(
                "| {name} | {side}x{side} | {} | {} |",
                samples.len(),
                curve.quality(&samples)
            );
        }
    }
    code
}

impl Source {
    fn collect(&self, rounds: usize, seed: u64) -> Vec<Sample> {
        let rng = &mut Rng::with_seed(crate::SEED + seed);
        let sides = (0..rounds).flat_map(|_| self.sides);
        let play = |&side| (self.samples)(&games::Table::new(side, self.players, rng), rng);
        sides.flat_map(play).collect()
    }
}

#[test]
fn a_few_games_give_curves_for_the_library() {
    let code = fit(1);
    assert_eq!(code.matches("pub const").count(), 2);
    assert!(!code.contains(&format!("{:?}", Curve::STRAIGHT.0)), "{code}");
}
