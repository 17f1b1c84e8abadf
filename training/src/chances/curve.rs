//! A rising curve from opinions to chances, fitted by least squares.

use std::array::from_fn;
use std::fmt::{self, Display};

use super::games::Sample;
use crate::dots::search::guess::chance::{SURE, WIN, on_curve};

const POINTS: usize = 9;

/// How hard a point is pulled toward its neighbours, as a number of samples. That places the points
/// which few samples are near.
const STIFFNESS: f64 = 3.0;

pub struct Curve(pub [u16; POINTS]);

impl Curve {
    pub const STRAIGHT: Self = Self([0, 125, 250, 375, 500, 625, 750, 875, 1000]);

    /// Moves each point in turn to its best place between its neighbours, until they settle.
    pub fn fitted_to(samples: &[Sample]) -> Self {
        let weights = |opinion: i32| -> [f64; POINTS] {
            let place = f64::from(SURE + opinion) / f64::from(2 * SURE) * (POINTS - 1) as f64;
            from_fn(|at| (1.0 - (place - at as f64).abs()).max(0.0))
        };
        let rows =
            Vec::from_iter(samples.iter().filter_map(|it| Some((weights(it.opinion?), it.points))));
        let mut points = Self::STRAIGHT.0.map(|it| f64::from(it) / f64::from(WIN));
        for at in (0..POINTS).cycle().take(300 * POINTS) {
            let low = at.checked_sub(1).map_or(0.0, |it| points[it]);
            let high = points.get(at + 1).copied().unwrap_or(1.0);
            let (mut pull, mut mass) = (STIFFNESS * ((low + high) / 2.0 - points[at]), STIFFNESS);
            for (weights, outcome) in &rows {
                let chance: f64 = weights.iter().zip(points).map(|(weight, it)| weight * it).sum();
                pull += weights[at] * (outcome - chance);
                mass += weights[at] * weights[at];
            }
            points[at] = (points[at] + pull / mass).clamp(low, high);
        }
        Self(points.map(|it| (it * f64::from(WIN)).round() as u16))
    }

    pub fn quality(&self, samples: &[Sample]) -> Quality {
        let chance = |opinion| f64::from(on_curve(&self.0, opinion)) / f64::from(WIN);
        let judged =
            Vec::from_iter(samples.iter().filter_map(|it| Some((chance(it.opinion?), it.points))));
        let constant = mean(judged.iter().map(|it| it.1));
        let fifth = |at| judged.iter().filter(move |it| ((it.0 * 5.0) as usize).min(4) == at);
        let errors = (0..5)
            .filter(|&at| fifth(at).count() >= FEW)
            .map(|at| mean(fifth(at).map(|it| it.0 - it.1)).abs());
        Quality {
            judged: judged.len() as f64 / samples.len() as f64,
            wins: mean(judged.iter().filter(|it| it.0 > 0.5).map(|it| it.1)),
            brier: mean(judged.iter().map(|it| (it.0 - it.1).powi(2)))
                / mean(judged.iter().map(|it| (constant - it.1).powi(2))),
            worst_fifth: errors.fold(0.0, f64::max),
        }
    }
}

/// A fifth of the range with fewer samples than this says too little.
const FEW: usize = 30;

pub struct Quality {
    judged: f64,
    /// The points that the lines with more than an even chance got.
    wins: f64,
    brier: f64,
    /// How far the mean chance was from the mean outcome.
    worst_fifth: f64,
}

impl Display for Quality {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [judged, wins, fifth] = [self.judged, self.wins, self.worst_fifth].map(|it| 100.0 * it);
        write!(f, "{judged:.0}% | {wins:.0}% | {:.2} | {fifth:.0} points", self.brier)
    }
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

#[test]
fn it_finds_the_curve_that_the_outcomes_were_drawn_from() {
    let (truth, mut rng) =
        ([10, 20, 60, 200, 450, 700, 720, 900, 990], fastrand::Rng::with_seed(1));
    let sample = |_| {
        let opinion = rng.i32(-SURE..=SURE);
        Sample {
            side: 5,
            opinion: Some(opinion),
            points: f64::from(rng.i32(0..WIN) < on_curve(&truth, opinion)),
        }
    };
    let samples = Vec::from_iter((0..20_000).map(sample));
    let curve = Curve::fitted_to(&samples);
    assert!(curve.0.iter().zip(truth).all(|(it, truth)| it.abs_diff(truth) < 30), "{:?}", curve.0);
    assert!(
        curve.quality(&samples).worst_fifth < Curve::STRAIGHT.quality(&samples).worst_fifth / 3.0
    );
}
