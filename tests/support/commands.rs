//! The two commands, built against the shipped library.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde_json::Value;

use super::api::FREE;
use super::build::{SCRATCH, program, program_with};
use super::game::Game;
use super::oracle::search::Margins;
use super::terminal::Run;

pub static COMMAND: LazyLock<PathBuf> =
    LazyLock::new(|| program("puzzles", "c99", &["programs/puzzles", "programs/common"]));

pub fn puzzles(arguments: &str, input: &str) -> Run {
    Run::new(&COMMAND, arguments, input.as_bytes())
}

/// The command with a clock that runs a second for each million nodes, on any machine.
pub static ON_NODE_CLOCK: LazyLock<PathBuf> = LazyLock::new(|| {
    let sources = ["programs/puzzles", "programs/common", "tests/support/node_clock.c"];
    let flags = [
        "-Dclock_gettime=node_clock",
        "-Dpuzzles_dots_engine_rate=counted_rate",
        "-Dpuzzles_dots_engine_review=counted_review",
    ];
    program_with("puzzles_on_node_clock", "c99", &sources, &flags)
});

pub fn on_node_clock(arguments: &str, input: &str) -> String {
    Run::new(&ON_NODE_CLOCK, arguments, input.as_bytes()).text()
}

pub fn as_json(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&on_node_clock(&format!("{arguments} --json"), input)).unwrap()
}

pub fn save(name: &str, bytes: &[u8]) {
    fs::write(Path::new(SCRATCH).join(name), bytes).unwrap();
}

pub static GAME: LazyLock<PathBuf> =
    LazyLock::new(|| program("dots_game", "c99", &["programs/dots_game", "programs/common"]));

/// The mover's lead at the end, with best play after `line`.
pub fn final_lead(game: &Game, margins: &Margins, line: u32) -> i64 {
    (game.lead() + margins.after(&game.lines(FREE).unwrap(), line)).into()
}

/// Holds that a line's object claims only what is true of its lead, and tells a guess from a proof.
pub fn check_rating(rating: &Value, lead: i64) {
    let [least, most] = ["least", "most"].map(|key| rating[key].as_i64().unwrap());
    assert!((least..=most).contains(&lead), "{rating} for {lead}");
    assert_eq!(rating["proven"], least.signum() == most.signum(), "{rating}");
    match rating["chance"].as_f64() {
        chance if rating["proven"] == true => {
            assert_eq!(chance, Some((lead.signum() + 1) as f64 / 2.0))
        }
        chance => assert!(chance.is_none_or(|it| 0.0 < it && it < 1.0), "{rating}"),
    }
}
