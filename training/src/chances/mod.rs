//! Fits the curves that make chances of the judges' opinions, and says how good those chances are.

mod curve;
mod games;

use std::fmt::Write;
use std::thread;

use curve::Curve;
use fastrand::Rng;
use games::Sample;

/// A stage's curve in the library, and the games that show how its chances turn out.
struct Source {
    curve: &'static str,
    /// A round has a game on each of these, in boxes a side.
    sides: &'static [u32],
}

/// Draws flatten the network's curve, so boards with an even number of boxes have their own.
const SOURCES: [Source; 3] = [
    Source { curve: "NETWORK_ODD", sides: &[5, 5, 5, 5] },
    Source { curve: "NETWORK_EVEN", sides: &[4, 6, 4, 6] },
    Source { curve: "NIMSTRING", sides: &[7, 8, 7, 7, 8] },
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
        let (name, curve) = (source.curve, Curve::fitted_to(&seen));
        _ = writeln!(code, "pub const {name}: [u16; {}] = {:?};", curve.0.len(), curve.0);
        for side in (4..=8).filter(|side| source.sides.contains(side)) {
            let samples = Vec::from_iter(unseen.iter().filter(|it| it.side == side).copied());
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
        let play = |&side| games::Table::new(side, rng).samples(rng);
        sides.filter_map(play).flatten().collect()
    }
}

#[test]
fn a_few_games_give_curves_for_the_library() {
    let code = fit(2);
    assert_eq!(code.matches("pub const").count(), 3);
    assert!(!code.contains(&format!("{:?}", Curve::STRAIGHT.0)), "{code}");
}
