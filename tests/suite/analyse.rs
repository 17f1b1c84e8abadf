//! `puzzles analyse`.

use crate::command::{puzzles, save};

#[test]
fn draws_a_saved_game_and_rates_each_line() {
    save(
        "problem.txt",
        b"\xEF\xBB\xBFdots 3x1\r\npresets 1 4 5 8\r\nowners B\r\nfirst B\r\nmoves 2 3",
    );
    let expected = "
 +---1---+---2---+===3===+
 |       |
 4   B   5       6       7
 |       |
 +---8---+   9   +  10   +

A 0, B 1.
B is to move, and should draw line 7.
With best play, B wins by 3 (proven).

B wins by 3 (proven): 7 10
B wins by 1 (proven): 6 9
";
    assert_eq!(puzzles("analyse problem.txt", "").text(), &expected[1..]);
}

#[test]
fn lines_with_the_same_result_share_a_row() {
    let rows = "\nA wins by 2 (proven): 1 2 3 5 8 10 11 12\nA draws (proven): 4 6 7 9\n";
    assert!(puzzles("analyse", "dots 2x2").text().ends_with(rows));
}

#[test]
fn says_what_is_not_proven_and_why() {
    let early = puzzles("analyse --seconds 0.05", "dots 5x5").text();
    assert!(early.contains("(a guess).\n") && !early.contains("(proven)"), "{early}");
    assert!(early.ends_with("The time ran out. With more --seconds, more may be proven.\n"));
    assert!(early.lines().all(|line| line.len() < 80));
    for (game, ending) in [
        ("dots 12x12", "The position is too large for more to be proven.\n"),
        ("dots 2x2 players 3", "With more than two players, no line can be rated or proven.\n"),
        ("dots 1x1 players 3 first C moves 1 2 3 4", "A 0, B 0, C 1. C wins.\n"),
    ] {
        assert!(puzzles("analyse --seconds 20", game).text().ends_with(ending), "{game}");
    }
}

#[test]
fn refuses_what_it_cannot_analyse() {
    for (game, message) in [
        (
            "dots 2x2\nmoves 1 1",
            "standard input: line 2, column 9: a3-b3 (number 1) is already drawn",
        ),
        ("dots 65x1", "standard input: the board is larger than the limit of 64 boxes a side"),
    ] {
        assert_eq!(puzzles("analyse", game).complaint(), (1, &*format!("puzzles: {message}")));
    }
}
