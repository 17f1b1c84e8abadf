//! The `puzzles` command.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use fastrand::Rng;

use crate::support::commands::{COMMAND, puzzles, save};
use crate::support::terminal::Run;
use crate::support::{inputs, oracle};

#[test]
fn scores_a_guide_saved_on_windows() {
    // The longer one outgrows the command's first buffer.
    for rounds in [2500, 40_000] {
        let clean = inputs::guide(&mut Rng::with_seed(1), rounds, "\n");
        let crlf = inputs::guide(&mut Rng::with_seed(1), rounds, "\r\n");
        save("windows.txt", &[b"\xEF\xBB\xBF", crlf.trim_ascii_end()].concat());
        let scores = oracle::rps::score(&clean).unwrap();
        let expected = format!("part 1: {}\npart 2: {}\n", scores.part1, scores.part2);
        assert_eq!(puzzles("rps windows.txt", "").text(), expected);
    }
}

#[test]
fn reads_standard_input() {
    for arguments in ["rps", "rps -", "rps -- -"] {
        assert_eq!(puzzles(arguments, "A Y\nB X\nC Z").text(), "part 1: 15\npart 2: 12\n");
    }
}

#[test]
fn scores_each_of_several_guides_and_goes_on_after_a_bad_one() {
    save("a.txt", b"A Y");
    save("b.txt", b"B X");
    save("q.txt", b"A Q");
    let both = "a.txt: part 1: 8\na.txt: part 2: 4\nb.txt: part 1: 1\nb.txt: part 2: 1\n";
    assert_eq!(puzzles("rps a.txt b.txt", "").text(), both);
    assert_eq!(puzzles("rps a.txt --file b.txt", "").text(), both);

    let run = puzzles("rps q.txt a.txt absent.txt b.txt", "");
    assert_eq!((run.status, &run.stdout[..]), (1, both.as_bytes()));
    assert!(run.stderr.starts_with("puzzles: q.txt: line 1, column 3: "));
    assert!(run.stderr.contains("\npuzzles: absent.txt: "));
}

#[test]
fn a_sketch_takes_its_size_as_dots_does() {
    save("east.txt", b"E7 W2");
    for arguments in ["sketch 5x1", "sketch 5X1 east.txt", "sketch 5 1 east.txt"] {
        assert_eq!(puzzles(arguments, "E7 W2").text(), "01001\n");
    }
}

#[test]
fn shows_a_sketch_three_ways() {
    assert_eq!(puzzles("sketch 3 2", "E2 S1").text(), "011\n001\n");
    assert_eq!(puzzles("sketch --picture 3 2", "E2 S1").text(), "░░████\n░░░░██\n");
    assert_eq!(puzzles("sketch 9 2 --pbm", "E9 S1").stdout, b"P4\n9 2\n\x7F\x80\x00\x80");
}

#[test]
fn plays_dots() {
    assert_eq!(puzzles("dots 2 4 1 1 3", "").text(), "1 3 4 6\n");
    assert_eq!(puzzles("dots 3x2 1 4 5", "").text(), "1 4 5 8\n");
    let picture = "\
1 3 4 6
2  +--1--+  2  +
   |     |
   3     4     5
   |     |
1  +==6==+  7  +
   a     b     c
";
    assert_eq!(puzzles("dots --picture 2x1 1 3 4", "").text(), picture);
}

#[test]
fn takes_lines_as_people_give_them() {
    save("lines.txt", b"\xEF\xBB\xBF1\r\n3\r\n4\r\n");
    for lines in ["-", "--file -", "--file lines.txt", "[1, 3, 4]", "{ 1 3 } 4", "1,3 (4)", "4 -"] {
        assert_eq!(puzzles(&format!("dots 2 {lines}"), "[1, 3, 4]").text(), "1 3 4 6\n");
    }
    assert_eq!(puzzles("dots 2 1. b5 2. a4c4", "").text(), "1 3 4 6\n");
    assert_eq!(puzzles("dots 2 a1-b1 b3", "").complaint().0, 1);
    assert_eq!(puzzles("dots 2×2 a3-b3 A3A2 4", "").text(), "1 3 4 6\n");
    assert_eq!(puzzles("rps --file -", "A Y").text(), "part 1: 8\npart 2: 4\n");
}

#[test]
fn says_when_there_was_nothing_to_do() {
    for (arguments, input, result, warning) in [
        ("dots 2", "1 3 4", "\n", "no lines: give them after SIZE, with --file FILE, or with -"),
        ("dots 2 -", "[]", "\n", "no lines"),
        ("rps", "\n", "part 1: 0\npart 2: 0\n", "standard input: the guide has no rounds"),
        ("sketch 2 1", "{}", "00\n", "standard input: the sketch has no moves"),
    ] {
        let run = puzzles(arguments, input);
        assert_eq!((run.status, &run.stdout[..]), (0, result.as_bytes()));
        assert!(run.stderr.starts_with(&format!("puzzles: {warning}")), "{run:?}");
    }
}

#[test]
fn bad_input_exits_with_1_and_names_the_file() {
    save("bad.txt", b"A Y\nB Q\n");
    for (arguments, message) in [
        ("rps bad.txt", "bad.txt: line 2, column 3: expected X, Y or Z, found 'Q'"),
        ("sketch 5 5", "standard input: line 1, column 3: expected N, E, S or W, found '.'"),
        ("rps absent.txt", "absent.txt: No such file or directory"),
        ("rps .", ".: Is a directory"),
        ("dots 2 11 13", "lines[1]: 13 is not on a 2x2 board (1 to 12)"),
        ("dots 2 1 -3", "'-3': expected a number or a name such as a1-b1, found '-'"),
        ("dots 2 4294967297", "'4294967297': 4294967297 is not on a 2x2 board (1 to 12)"),
        ("dots 2 [1, 13]", "'[1, 13]': 13 is not on a 2x2 board (1 to 12)"),
        ("dots 2 -", "standard input: line 1, column 1: E3 is not on a 2x2 board (a1 to c3)"),
    ] {
        assert_eq!(puzzles(arguments, "E3.5").complaint(), (1, &*format!("puzzles: {message}")));
    }
}

#[test]
fn what_could_steer_a_terminal_is_escaped_in_every_message() {
    let (name, shown) = ("zoë\x1B[2J\u{9B}\u{202E}\x7F", r"zoë\x1B[2J\xC2\x9B\xE2\x80\xAE\x7F");
    save(name, b"A Y");
    save(&format!("{name}0"), b"");
    let uses = "rps @ @|rps @0|rps @1|sketch 1x1 @|sketch 1x1 @0|sketch @ 1|sketch x@|dots @|\
        dots 2 @]|dots 2 --file @|analyse @|review @|analyse --seconds @|@|rps --@|--pbm --@";
    for arguments in uses.split('|') {
        let run = puzzles(&arguments.replace('@', name), "");
        let all = String::from_utf8(run.stdout).unwrap() + &run.stderr;
        assert!(all.contains(shown) && !all.contains('\x1B'), "{arguments}: {all}");
    }

    // A line end, a lone byte, an overlong escape, a surrogate, and a character that is cut off.
    let name = OsStr::from_bytes(b"\n\x9B\xC0\x9B\xED\xA0\x80\xF0\x9F\x8E\xB2\xE2\x82");
    let run = Run::of(Command::new(&*COMMAND).arg("rps").arg(name), b"");
    assert!(
        run.stderr.starts_with(r"puzzles: \x0A\x9B\xC0\x9B\xED\xA0\x80🎲\xE2\x82: "),
        "{run:?}"
    );
}

#[test]
fn bad_usage_exits_with_2() {
    let misuses = "|chess|--what|sketch 5x|sketch 0x5|sketch 5x32769|sketch 5x1 a b|\
        rps --pbm|sketch 5|sketch 0 5|sketch 5 32769|sketch 5 x|\
        sketch -5 5|sketch --pbm --picture 5 5|dots|dots 0|dots 4097|dots 3x|\
        dots 3x2x1|dots 2 --pbm|dots 2 --file|dots 2 --seconds 1|\
        analyse a b|analyse --seconds|analyse --seconds -1|analyse --seconds nan|\
        analyse --move|review a b|review --move 1|review --seconds x|rps --json|\
        sketch 5 5 a b";
    for arguments in misuses.split('|') {
        let run = puzzles(arguments, "");
        assert_eq!(run.complaint().0, 2, "{arguments}");
        assert!(run.stderr.ends_with("Try 'puzzles --help'.\n"));
    }
}

#[test]
fn has_help_and_a_version() {
    for arguments in ["--help", "-h", "sketch 5 --help"] {
        assert!(puzzles(arguments, "").text().starts_with("Usage: puzzles rps"));
    }
    assert_eq!(
        puzzles("--version", "").text(),
        concat!("puzzles ", env!("CARGO_PKG_VERSION"), "\n")
    );
}
