//! Times the release library through its C ABI, beside plain C, and prints Markdown tables.
//!
//! `cargo bench -- [--portable] [guide] [sketch] [dots]`

#[path = "../../tests/support/mod.rs"]
mod support;

mod baselines;
mod dots;
mod guide;
mod race;
mod sketch;

use std::process::ExitCode;

use support::api::Library;
use support::build::{PORTABLE, SHIPPED};

type Section = fn(&Library);

const SECTIONS: &[(&str, Section)] =
    &[("guide", guide::run), ("sketch", sketch::run), ("dots", dots::run)];

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let has = |word: &str| words.iter().any(|it| it == word);
    let is_known =
        |word: &&String| *word == "--portable" || SECTIONS.iter().any(|it| it.0 == *word);
    if let Some(word) = words.iter().find(|word| !is_known(word)) {
        eprintln!("expected --portable, guide, sketch or dots, found {word}");
        return ExitCode::from(2);
    }
    let library = if has("--portable") { &PORTABLE } else { &SHIPPED };
    let runs_all = !SECTIONS.iter().any(|(name, _)| has(name));
    for (_, run) in SECTIONS.iter().filter(|(name, _)| runs_all || has(name)) {
        run(library);
    }
    ExitCode::SUCCESS
}
