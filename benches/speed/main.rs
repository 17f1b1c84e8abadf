//! Times the release library through its C ABI, beside plain C, and prints Markdown tables.
//!
//! `cargo bench -- [--portable] [--against LIBRARY] [--4x4] [guide] [sketch] [dots] [search]`

#[path = "../../tests/support/mod.rs"]
mod support;

mod baselines;
mod dots;
mod guide;
mod race;
mod search;
mod sketch;

use std::process::ExitCode;

use race::Builds;
use support::build::{PORTABLE, SHIPPED, load_file};

type Section = fn(Builds);

const SECTIONS: &[(&str, Section)] =
    &[("guide", guide::run), ("sketch", sketch::run), ("dots", dots::run), ("search", search::run)];

fn main() -> ExitCode {
    let mut words: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let against = words.windows(2).position(|pair| pair[0] == "--against");
    let path = against.and_then(|at| words.drain(at..at + 2).next_back());
    let earlier = path.map(|path| load_file(&std::path::absolute(path).unwrap()));
    let has = |word: &str| words.iter().any(|it| it == word);
    let is_known = |word: &&String| {
        ["--portable", "--4x4"].contains(&word.as_str()) || SECTIONS.iter().any(|it| it.0 == *word)
    };
    if let Some(word) = words.iter().find(|word| !is_known(word)) {
        eprintln!(
            "expected --portable, --against LIBRARY, --4x4, guide, sketch, dots or search, found {word}"
        );
        return ExitCode::from(2);
    }
    let library = if has("--portable") { &PORTABLE } else { &SHIPPED };
    let runs_all = !SECTIONS.iter().any(|(name, _)| has(name));
    for (_, run) in SECTIONS.iter().filter(|(name, _)| runs_all || has(name)) {
        run(Builds { library, earlier: earlier.as_ref() });
    }
    if has("--4x4") {
        search::prove_4x4(library);
    }
    ExitCode::SUCCESS
}
