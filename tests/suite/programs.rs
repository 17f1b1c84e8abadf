//! The C and C++ test programs, and the first examples.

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

#[test]
fn cpp_tests_pass() {
    for standard in ["c++11", "c++17"] {
        let output = run(&mut Command::new(program(standard, standard, &["tests/cpp"])));
        assert!(output.ends_with(" checks passed\n"), "{output}");
    }
}

#[test]
fn cpp_example_prints_what_its_comments_say() {
    let output = run(&mut Command::new(program("first_cpp", "c++11", &["examples_c/first.cpp"])));
    assert_eq!(
        output,
        "01001\n15 12\n1 3 4 6 \n3 to 1\nline 1, column 3: expected X, Y or Z, found 'Q'\n"
    );
}
