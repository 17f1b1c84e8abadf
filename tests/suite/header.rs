//! The committed header is current, and strict compilers take it.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::support::build::{ROOT, SHIPPED, program_with, run};

const HEADER: &str = include_str!("../../include/puzzles.h");

#[test]
#[cfg_attr(not(feature = "header"), ignore = "needs the feature `header`")]
fn is_current() {
    let generated = fs::read_to_string(concat!(env!("OUT_DIR"), "/puzzles.h")).unwrap();
    let path = Path::new(ROOT).join("include/puzzles.h");
    if env::var_os("PUZZLES_UPDATE_HEADER").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap() == generated;
    assert!(is_current, "stale header; run: PUZZLES_UPDATE_HEADER=1 cargo test header::is_current");
}

#[test]
fn compiles_twice_over_and_links_in_every_standard() {
    for standard in ["c89", "c99", "c11", "c++98", "c++17"] {
        let language = if standard.starts_with("c++") { "c++" } else { "c" };
        let flags = ["-Wpadded", "-x", language];
        let name = format!("twice_{standard}");
        run(&mut Command::new(program_with(&name, standard, &["tests/header/twice.c"], &flags)));
    }
}

#[test]
fn every_function_has_the_calling_convention() {
    let names_after = |text: &str, lead: &str| -> Vec<String> {
        text.split(lead).skip(1).map(|it| it.split('(').next().unwrap().to_owned()).collect()
    };
    let files = fs::read_dir(Path::new(ROOT).join("src/ffi")).unwrap().map(|it| it.unwrap().path());
    let code: String =
        files.filter(|it| it.is_file()).map(|it| fs::read_to_string(it).unwrap()).collect();
    let mut defined = names_after(&code, "extern \"C\" fn puzzles_");
    let mut declared = names_after(HEADER, "PUZZLES_CALL puzzles_");
    defined.sort();
    declared.sort();
    assert!(declared.iter().any(|name| name == "version"));
    assert_eq!(declared, defined);
}

#[test]
fn names_differ_in_more_than_case() {
    let words = HEADER.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let names: HashSet<&str> =
        words.filter(|it| it.to_lowercase().starts_with("puzzles_")).collect();
    let is_whole = |name: &&&str| !name.ends_with('_');
    let folded: HashSet<String> =
        names.iter().filter(is_whole).map(|it| it.to_lowercase()).collect();
    assert_eq!(folded.len(), names.iter().filter(is_whole).count());
}

#[test]
fn version_is_the_crate_s() {
    let parts = env!("CARGO_PKG_VERSION").split('.').map(|part| part.parse::<u32>().unwrap());
    // SAFETY: no arguments.
    assert_eq!(unsafe { (SHIPPED.version)() }, parts.fold(0, |version, part| version << 8 | part));
}
