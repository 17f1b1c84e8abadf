//! The C and C++ test programs, and the first examples.

use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use crate::support::build::{program, program_with, run};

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
fn review_example_names_a_mistake() {
    let mut review = Command::new(program("review", "c99", &["examples_c/review.c"]));
    assert_eq!(
        run(review.arg("dots 2x1 moves b1-b2 a2-b2 a1-a2 a1-b1 b2-c2")),
        "Turn 3, move 3: the sacrifice a1-a2 is proven worse than the safe line b1-c1.\n"
    );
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
fn without_exceptions_a_failure_goes_to_the_handler_or_aborts() {
    let sources = ["tests/header/no_exceptions.cpp"];
    let path = program_with("no_exceptions", "c++11", &sources, &["-fno-exceptions"]);
    let message = "lines[1]: expected a positive number, found -1\n";
    assert_eq!(run(Command::new(&path).arg("exit")), format!("15\nstatus 4: {message}"));
    for handler in ["none", "return"] {
        let output = Command::new(&path).arg(handler).output().unwrap();
        assert_eq!(output.status.signal(), Some(libc::SIGABRT));
        assert_eq!(output.stderr, format!("puzzles: {message}").as_bytes());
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
