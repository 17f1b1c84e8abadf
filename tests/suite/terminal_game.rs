//! The `dots_game` example.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use crate::support::build::program;
use crate::terminal::Run;

static GAME: LazyLock<PathBuf> =
    LazyLock::new(|| program("dots_game", "c99", &["examples_c/game", "examples_c/common"]));

fn play(arguments: &str, typed: &str) -> String {
    Run::new(&GAME, arguments, typed.as_bytes()).text()
}

#[test]
fn shows_owners_the_last_move_and_the_winner() {
    let ending = "
+--1--+--2--+
|     |     #
3  B  4  A  5
|     |     #
+--6--+--7--+

A 1, B 1. A draw.
undo or quit> 
";
    assert!(play("--chain 2x1", "1\n3\n4\n6\n2\n7\n5\n").ends_with(ending));
    assert!(play("1", "1\n2\n3\n4\nquit\n1\n").ends_with("A 0, B 1. B wins.\nundo or quit> \n"));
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
        "line 1 is already drawn",
        "13 is not on a 2x2 board (1 to 12)",
    ] {
        assert!(output.contains(&format!("> Sorry, {complaint}.\n")), "{output}");
    }
    assert_eq!(output.matches("B> Type a line's number").count(), 7);
    assert!(output.contains(" +---1---+===2===+\n"));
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
    ] {
        assert_eq!(Run::new(&GAME, arguments, b"").complaint().0, 2);
    }
    assert!(play("--help", "").starts_with("Usage: dots_game"));
}

#[test]
fn the_computer_plays_a_whole_game_at_each_level() {
    let every_line: String = (1..=24).map(|line| format!("{line}\n")).collect();
    for level in ["random", "careful", "best", "1", "7", "10"] {
        for (order, name) in [("", "B"), ("--second", "A")] {
            let output = play(&format!("--computer {level} {order} --seed 1"), &every_line);
            assert!(
                output.contains(&format!("{name} draws line "))
                    && output.ends_with("undo or quit> \n")
            );
            assert!(level != "best" || output.contains(&format!("{name} wins.")));
        }
    }
}

#[test]
fn undo_takes_the_computer_s_reply_back_too() {
    let (before, after) = (play("--computer best", ""), play("--computer best", "1\nundo\n"));
    assert!(after.contains("B draws line ") && after.ends_with(before.split_once('\n').unwrap().1));
}

#[test]
fn a_hint_says_whether_it_is_proven() {
    assert!(play("2", "hint\n").contains(". With best play you end 2 ahead.\n"));
    assert!(play("1", "1\n2\n3\nh\n").contains("Try line 4. With best play you end 1 ahead.\n"));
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
fn a_review_names_the_move_that_turned_the_result() {
    let review = |size: &str, lines: &[u32]| {
        let typed: String = lines.iter().map(|line| format!("{line}\n")).collect();
        play(size, &(typed + "review\n")).rsplit("> ").nth(1).unwrap().to_owned()
    };
    assert!(review("1", &[1]).starts_with("The review comes when the game is over.\n"));
    let never = "It never turned: with best play it was a win for B from the start.\n";
    assert!(review("1", &[1, 2, 3, 4]).starts_with(never));
    let turned = "Move 6 turned a win for B into a win for A: B drew line 7.\nLine 4 was better, by 2 boxes.\n";
    assert_eq!(review("2x1 --seed 1", &[1, 2, 3, 5, 6, 7, 4]), format!("{turned}undo or quit"));

    // All horizontal lines first, and then each row from the left: long chains, all taken by one.
    let (horizontal, vertical): (Vec<u32>, Vec<u32>) =
        (1..=180).partition(|line| (line - 1) % 19 < 9);
    assert!(review("9", &[horizontal, vertical].concat()).contains(" was better, by "));
}
