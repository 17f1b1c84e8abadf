//! Times contenders in turns, so that a drifting clock or a busy neighbour hits all alike.

use std::time::{Duration, Instant};

use crate::support::api::Library;

const LEAST_TURNS: usize = 7;
const LEAST_TIME: Duration = Duration::from_millis(1000);

/// The library to measure, and perhaps an earlier build to compare it with.
#[derive(Clone, Copy)]
pub struct Builds<'a> {
    pub library: &'a Library,
    pub earlier: Option<&'a Library>,
    pub is_portable: bool,
}

/// What our time should be, as against the other's.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    Faster(f64),
    /// Ten times the work, which should take about ten times as long.
    Tenfold,
}

impl Builds<'_> {
    pub fn heading(self) {
        let (more, rule) =
            if self.earlier.is_some() { (" Of the earlier time |", "--:|") } else { ("", "") };
        println!("\n| Work | Time | Against | Its time | Ratio | Target |{more}");
        println!("|---|--:|---|--:|--:|---|{rule}");
    }

    /// Prints one row, from median times. In a turn, a contender is called with each of
    /// `0..inputs`.
    pub fn race(
        self,
        [work, against]: [&str; 2],
        target: Target,
        inputs: usize,
        mut ours: impl FnMut(&Library, usize),
        mut theirs: impl FnMut(usize),
    ) {
        let (start, mut turns) = (Instant::now(), [const { Vec::new() }; 3]);
        while turns[0].len() < LEAST_TURNS || start.elapsed() < LEAST_TIME {
            // Each build follows the other side, so that both find the caches alike.
            for (index, library) in
                [Some(self.library), self.earlier].into_iter().flatten().enumerate()
            {
                turns[index].push(seconds(|| (0..inputs).for_each(|at| ours(library, at))));
                turns[2].push(seconds(|| (0..inputs).for_each(&mut theirs)));
            }
        }
        let [ours, earlier, theirs] = turns.map(|turns| Some(median(turns)? / inputs as f64));
        let (ours, theirs) = (ours.unwrap(), theirs.unwrap());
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
        let change = earlier.map_or(String::new(), |earlier| format!(" {:.2} |", ours / earlier));
        let (ours, theirs) = (show(ours), show(theirs));
        println!("| {work} | {ours} | {against} | {theirs} | {ratio} | {target} |{change}");
    }
}

pub fn verdict(is_met: bool, target: &str) -> String {
    format!("{target}{}", if is_met { "" } else { ", **missed**" })
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub fn median(mut times: Vec<f64>) -> Option<f64> {
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied()
}

/// A time to three digits.
pub fn show(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")];
    let (size, unit) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or(units[3]);
    let value = seconds / size;
    format!("{value:.0$} {unit}", usize::from(value < 100.0) + usize::from(value < 10.0))
}
