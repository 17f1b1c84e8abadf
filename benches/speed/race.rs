//! Times two contenders in turns, so that a drifting clock or a busy neighbour hits both alike.

use std::time::{Duration, Instant};

const LEAST_TURNS: usize = 7;
const LEAST_TIME: Duration = Duration::from_millis(700);

/// What our time should be, as against the other's.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    Faster(f64),
    /// Ten times the work, which should take about ten times as long.
    Tenfold,
}

pub fn heading() {
    println!("\n| Work | Time | Against | Its time | Ratio | Target |\n|---|--:|---|--:|--:|---|");
}

/// Prints one row, from median times. In a turn, a contender is called with each of `0..inputs`.
pub fn race(
    [work, against]: [&str; 2],
    target: Target,
    inputs: usize,
    mut ours: impl FnMut(usize),
    mut theirs: impl FnMut(usize),
) {
    let (start, mut our_turns, mut their_turns) = (Instant::now(), Vec::new(), Vec::new());
    while our_turns.len() < LEAST_TURNS || start.elapsed() < LEAST_TIME {
        our_turns.push(seconds(|| (0..inputs).for_each(&mut ours)));
        their_turns.push(seconds(|| (0..inputs).for_each(&mut theirs)));
    }
    let [ours, theirs] = [our_turns, their_turns].map(|turns| median(turns) / inputs as f64);
    let share = ours / theirs;
    let (ratio, target) = match target {
        Target::AtMost(most) => {
            (format!("{share:.2}x"), verdict(share <= most, &format!("at most {most}x")))
        }
        Target::Faster(least) => (
            format!("{:.1}x faster", 1.0 / share),
            verdict(1.0 / share >= least, &format!("{least}x")),
        ),
        Target::Tenfold => (format!("{share:.1}x"), "about 10x".into()),
    };
    println!("| {work} | {} | {against} | {} | {ratio} | {target} |", show(ours), show(theirs));
}

pub fn verdict(is_met: bool, target: &str) -> String {
    format!("{target}{}", if is_met { "" } else { ", **missed**" })
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// A time to three digits.
pub fn show(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")];
    let (size, unit) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or(units[3]);
    let value = seconds / size;
    format!("{value:.0$} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
}
