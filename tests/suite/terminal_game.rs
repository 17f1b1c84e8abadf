//! The `dots_game` command.

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::process::{Command, Stdio};

use crate::support::commands::{GAME, puzzles, save};
use crate::support::terminal::{Run, on_a_screen};

fn play(arguments: &str, typed: &str) -> String {
    let run = Run::new(&GAME, arguments, typed.as_bytes());
    let is_quiet = run.stderr.is_empty() || run.stderr.starts_with("This game was not saved:\n");
    assert!(run.status == 0 && is_quiet, "{run:?}");
    String::from_utf8(run.stdout).unwrap()
}

#[test]
fn shows_owners_the_last_move_and_the_winner() {
    let ending = "
2  +--1--+--2--+
   |     |     #
   3  B  4  A  5
   |     |     #
1  +--6--+--7--+
   a     b     c

A 1, B 1. A draw.
review, undo or quit> 
";
    assert!(play("--chain 2x1", "1\n3\n4\n6\n2\n7\n5\n").ends_with(ending));
    assert!(
        play("1", "1\n2\n3\n4\nquit\n1\n").ends_with("A 0, B 1. B wins.\nreview, undo or quit> \n")
    );
}

#[test]
fn a_turn_on_5x5_fits_a_terminal_of_80x24() {
    // With the upright lines first, the boxes come in long chains.
    let (upright, level): (Vec<_>, Vec<_>) = (1..=60).partition(|line| (line - 1) % 11 >= 5);
    let every_line: String = [upright, level].concat().iter().map(|it| format!("{it}\n")).collect();
    let mut command = Command::new(&*GAME);
    let screen = on_a_screen(command.args("--computer 7 --seed 1 5".split(' ')), &every_line);
    let turns = Vec::from_iter(screen.split("B draws ").skip(1));
    for turn in &turns {
        let in_view = turn.split_once("> ").unwrap().0;
        assert!(in_view.lines().count() <= 24 && in_view.contains("\n6  "), "{in_view}");
        assert!(in_view.lines().all(|row| "B draws ".len() + row.len() <= 80), "{in_view}");
    }
    assert!(turns.iter().any(|turn| turn.matches("),").count() >= 4), "{screen}");
}

#[test]
fn undo_brings_the_last_position_back() {
    let (before, after) = (play("1", "1\n2\n3\n"), play("1", "1\n2\n3\n4\n U \r\n"));
    assert!(after.ends_with(before.rsplit("A> ").next().unwrap()));
}

#[test]
fn survives_typing_mistakes() {
    let typed =
        format!("undo\n1\n1\n13\n\nabc\n-2\n2 3\n2\0\n99999999999\n{}\n2", "0".repeat(5000));
    let output = play("2", &typed);
    for complaint in [
        "there is no move to undo",
        "a3-b3 (number 1) is already drawn",
        "13 is not on a 2x2 board (1 to 12)",
    ] {
        assert!(output.contains(&format!("> Sorry, {complaint}.\n")), "{output}");
    }
    assert_eq!(output.matches("B> Type a line such as").count(), 4);
    assert_eq!(output.matches("B> Sorry, ").count(), 5);
    assert!(output.contains(" +---1---+===2===+\n"));
}

#[test]
fn takes_a_name_wherever_it_takes_a_number() {
    // None is taken for a command that starts with the same letter.
    assert_eq!(
        play("21x1", "a2-b2\nH2-G2\nq1q2\nr2–s2\ns1-t1\nu1-u2"),
        play("21x1", "1\n7\n38\n18\n62\n42")
    );
    let output = play("2", "a1-c1\nc3-d3\n");
    assert!(output.contains("A> Sorry, the dots a1 and c1 are not neighbours.\n"), "{output}");
    assert!(output.contains("A> Sorry, d3 is not on a 2x2 board (a1 to c3).\n"), "{output}");
}

#[test]
fn the_board_has_letters_past_z() {
    assert!(play("26x1", "").contains(" y       z      aa\n"));
}

#[test]
fn reads_a_script_as_people_save_it() {
    for typed in ["\u{FEFF}1\r\n3\r\n", "1\r3\r"] {
        assert_eq!(play("2", typed), play("2", "1\n3\n"));
    }
}

#[test]
fn refuses_bad_arguments() {
    for arguments in [
        "0",
        "27",
        "3x",
        "--what",
        "--computer",
        "--computer expert",
        "--computer 0",
        "--computer 11",
        "--seed x",
        "--load",
        "--load a 3",
        "--chain --load a",
    ] {
        assert_eq!(Run::new(&GAME, arguments, b"").complaint().0, 2);
    }
    for arguments in ["\x1B", "--computer \x1B", "--seed \x1B", "--load \x1B"] {
        assert!(Run::new(&GAME, arguments, b"").complaint().1.contains(r"\x1B"));
    }
    assert!(play("--help", "").starts_with("Usage: dots_game"));
    assert_eq!(play("--version", ""), concat!("dots_game ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn the_computer_plays_a_whole_game_at_each_level() {
    let every_line: String = (1..=24).map(|line| format!("{line}\n")).collect();
    for level in ["random", "careful", "best", "1", "7", "10"] {
        for (order, name) in [("", "B"), ("--second", "A")] {
            let output = play(&format!("--computer {level} {order} --seed 1"), &every_line);
            assert!(
                output.contains(&format!("{name} draws "))
                    && output.ends_with("review, undo or quit> \n")
            );
            assert!(level != "best" || output.contains(&format!("{name} wins.")));
        }
    }
}

#[test]
fn undo_takes_the_computer_s_reply_back_too() {
    let (before, after) = (play("--computer best", ""), play("--computer best", "1\nundo\n"));
    assert!(after.contains("B draws ") && after.ends_with(before.split_once('\n').unwrap().1));
}

#[test]
fn a_hint_says_whether_it_is_proven() {
    assert!(play("2", "hint\n").contains(". With best play you end 2 ahead.\n"));
    assert!(play("1", "1\n2\n3\nh\n").contains("Try a1-b1 (4). With best play you end 1 ahead.\n"));
    assert!(play("1", "h\n").contains(". With best play you end 1 behind.\n"));
    assert!(play("6", "hint\n").contains(". That is a guess.\n"));
    assert!(play("1", "1\n2\n3\n4\nhint\n").contains("The game is over.\n"));
}

#[test]
fn stops_with_a_message_when_it_cannot_write() {
    let closed_pipe = || Stdio::from(io::pipe().unwrap().1);
    for (argument, output) in
        [("3", closed_pipe()), ("--help", closed_pipe()), ("3", File::open(&*GAME).unwrap().into())]
    {
        let endless = File::open("/dev/urandom").unwrap();
        let run =
            Command::new(&*GAME).arg(argument).stdin(endless).stdout(output).output().unwrap();
        assert_eq!(run.status.code(), Some(1));
        assert!(run.stderr.starts_with(b"dots_game: standard output: "));
    }
}

#[test]
fn a_review_is_that_of_the_command_and_leaves_the_game_as_it_was() {
    for moves in ["", "1 2 3", "1 2 3 5 6 7 4"] {
        let typed: String = moves.split_whitespace().map(|line| format!("{line}\n")).collect();
        let review = puzzles("review", &format!("dots 2x1 moves {moves}")).text();
        let output = play("2x1", &format!("{typed}review\nundo\n"));
        let after = output.split_once(&format!("> {review}")).expect(&output).1;
        // The live board stands above the next prompt, as it did after the last move.
        assert!(after.starts_with("\n2  +"), "{output}");
        assert!(play("2x1", &format!("{typed}undo\n")).ends_with(after), "{output}");
    }
}

#[test]
fn each_game_has_a_new_seed_unless_one_is_given() {
    let different = |arguments| HashSet::<_>::from_iter((0..5).map(|_| play(arguments, ""))).len();
    assert!(different("--computer random --second 26") >= 3);
    assert_eq!(different("--computer random --second 26 --seed 7"), 1);
}

#[test]
fn you_have_the_side_to_move_unless_you_go_second() {
    for (moves, mover, other) in [("1", 'B', 'A'), ("1 2", 'A', 'B')] {
        save("seat.txt", format!("dots 3x3 moves {moves}").as_bytes());
        let first = play("--computer 4 --load seat.txt", "");
        assert!(!first.contains("draws") && first.ends_with(&format!("{mover}> \n")), "{first}");
        let second = play("--computer 4 --second --load seat.txt", "");
        assert!(second.contains(&format!("{mover} draws")), "{second}");
        assert!(second.ends_with(&format!("{other}> \n")), "{second}");
    }
}

#[test]
fn an_arranged_game_is_played_and_reviewed() {
    save("arranged.txt", b"dots 2x1 presets 1 3 4 6 owners A first B");
    let output = play("--load arranged.txt --computer best --second", "undo\n2\n5\n7\nreview\n");
    assert!(output.contains("3  A  4") && output.contains("A 1, B 1. A draw."), "{output}");
    assert!(output.contains("None of those moves changed the result."));
}

#[test]
fn a_file_that_cannot_be_played_is_refused() {
    for (text, reason) in [
        ("dots 2x2 first C", "line 1, column 16: expected a player from A to B, found C"),
        ("dots 2x2 players 3", "expected 2 players, found 3"),
        ("dots 1x27", "the board is larger than the limit of 26 boxes a side"),
    ] {
        save("unfit.txt", text.as_bytes());
        let run = Run::new(&GAME, "--load unfit.txt", b"");
        assert_eq!(run.complaint(), (1, &*format!("dots_game: unfit.txt: {reason}")));
    }
}
