//! Times the release library through its C ABI, and prints Markdown tables.
//!
//! `cargo bench -- [--portable] [--against LIBRARY] [SECTION...]`

#[path = "../../tests/support/mod.rs"]
mod support;

mod baselines;
mod dots;
mod engine;
mod game;
mod guide;
mod matches;
mod mistakes;
mod proofs;
mod race;
mod review;
mod search;
mod sketch;

use std::process::ExitCode;

use race::Builds;
use support::api::{CHAIN, STANDARD};
use support::build::{PORTABLE, SHIPPED, load_file};

type Section = (&'static str, fn(Builds));

const USUAL: &[Section] = &[
    ("guide", guide::run),
    ("sketch", sketch::run),
    ("dots", dots::run),
    ("game", game::run),
    ("search", search::run),
    ("engine", engine::run),
];

/// These take minutes, so they run only if they are named.
const LONG: &[Section] = &[
    ("proofs", proofs::run),
    ("matches", |builds| matches::against_earlier(builds, STANDARD)),
    ("chain-matches", |builds| matches::against_earlier(builds, CHAIN)),
    ("careful", matches::against_careful_players),
    ("review", review::run),
    ("mistakes", mistakes::run),
    ("skills", matches::skills),
    ("--4x4", search::prove_4x4),
];

fn main() -> ExitCode {
    let (mut words, mut sections) =
        (std::env::args().skip(1).filter(|it| it != "--bench"), Vec::new());
    let (mut is_portable, mut earlier) = (false, None);
    while let Some(word) = words.next() {
        if let Some(&section) = USUAL.iter().chain(LONG).find(|it| it.0 == word) {
            sections.push(section);
        } else if word == "--portable" {
            is_portable = true;
        } else if word == "--against"
            && let Some(path) = words.next()
        {
            earlier = Some(load_file(&std::path::absolute(path).unwrap()));
        } else {
            let names = Vec::from_iter(USUAL.iter().chain(LONG).map(|it| it.0)).join(", ");
            eprintln!("expected --portable, --against LIBRARY or one of {names}; found {word}");
            return ExitCode::from(2);
        }
    }
    let library = if is_portable { &PORTABLE } else { &SHIPPED };
    for (_, run) in if sections.is_empty() { USUAL } else { &sections } {
        run(Builds { library, earlier: earlier.as_ref(), is_portable });
    }
    ExitCode::SUCCESS
}
