//! The C test program and the first example.

use std::process::Command;

use crate::support::build::{program, run};

#[test]
fn c_tests_pass() {
    let output = run(&mut Command::new(program("c_tests", "c99", &["tests/c"])));
    assert!(output.ends_with(" checks passed\n"), "{output}");
}

#[test]
fn first_example_prints_what_its_comments_say() {
    let output = run(&mut Command::new(program("first", "c99", &["examples_c/first.c"])));
    assert_eq!(output, "01001\n15 12\n1 3 4 6\n");
}

#[test]
fn readme_shows_the_first_example() {
    assert!(include_str!("../../README.md").contains(include_str!("../../examples_c/first.c")));
}
