//! Makes the weights of the opponent's value network, and the curves of its chances.
//! `docs/network.md` and `docs/chances.md` have the methods.

#[path = "../../src"]
#[allow(dead_code, unused_imports)]
mod library {
    pub mod cpu;
    pub mod dots;
    pub mod error;
    pub mod text;
}

mod accuracy;
mod adam;
mod chances;
mod model;
mod positions;
mod self_play;

use std::collections::VecDeque;
use std::error::Error;
use std::{env, fs, thread};

use adam::Adam;
use dots::search::guess::network::layers::{Network, TRAINED};
use fastrand::Rng;
use library::{cpu, dots, error, text};
use model::Model;
use self_play::Sample;

const USAGE: &str = "usage: puzzles-training weights|chances ROUNDS FILE, or accuracy";
const SEED: u64 = 1;

/// In each round one thread plays so many games. The other learns from earlier ones in so many
/// steps, and then plays too.
const GAMES: [usize; 2] = [240, 80];
const STEPS: usize = 120;
const BATCH: usize = 256;

/// The latest samples, from which batches are drawn.
const REPLAY: usize = 400_000;

/// The learning rate falls from this to 0.
const RATE: f32 = 0.004;

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(env::args().skip(1));
    let count = |word: &str| word.parse().or(Err(USAGE));
    let write =
        |path, bytes: &[u8]| fs::write(path, bytes).map_err(|error| format!("{path}: {error}"));
    match Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["weights", rounds, path] => {
            let report = |round, error| println!("round {round}: squared error {error:.5}");
            write(path, &train(count(rounds)?, report))?;
        }
        ["chances", rounds, path] => write(path, chances::fit(count(rounds)?).as_bytes())?,
        ["accuracy"] => accuracy::report(&TRAINED),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// Returns the library's weights. It reports the mean error after each tenth of the rounds.
fn train(rounds: usize, mut report: impl FnMut(usize, f32)) -> Vec<u8> {
    let rng = &mut Rng::with_seed(SEED);
    let (mut model, mut adam) = (Model::random(rng), Adam::new());
    let mut replay = VecDeque::from(play(&model.quantised(), GAMES[0], rng.fork()));
    let mut errors = Vec::new();
    for round in 1..=rounds {
        let (player, player_rng) = (model.quantised(), rng.fork());
        let games = thread::spawn(move || play(&player, GAMES[0], player_rng));
        let rate = RATE * (rounds + 1 - round) as f32 / rounds as f32;
        for _ in 0..STEPS {
            let batch = [(); BATCH].map(|()| &replay[rng.usize(..replay.len())]);
            errors.push(adam.step(&mut model, &batch, rate));
        }
        replay.extend(play(&model.quantised(), GAMES[1], rng.fork()));
        replay.extend(games.join().expect("self-play does not panic"));
        replay.drain(..replay.len().saturating_sub(REPLAY));
        if round % rounds.div_ceil(10) == 0 {
            report(round, errors.iter().sum::<f32>() / errors.len() as f32);
            errors.clear();
        }
    }
    model.quantised()
}

fn play(weights: &[u8], games: usize, mut rng: Rng) -> Vec<Sample> {
    let (network, mut samples) = (Network::new(weights), Vec::new());
    (0..games).for_each(|_| self_play::play(&network, &mut rng, &mut samples));
    samples
}

#[test]
fn a_few_rounds_lower_the_loss_and_raise_the_accuracy() {
    let mut errors = Vec::new();
    let weights = train(20, |_, error| errors.push(error));
    assert!(errors[9] < errors[0] / 2.0, "{errors:?}");
    let accuracy = accuracy::measure(&Network::new(&weights), (4, 4), 16, 200);
    assert!(accuracy.network > accuracy.guess + 10.0, "{accuracy:?}");
}
