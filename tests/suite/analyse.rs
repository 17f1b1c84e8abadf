//! `puzzles analyse`.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::api::FREE;
use crate::support::build::SHIPPED;
use crate::support::commands::{as_json, check_rating, final_lead, on_node_clock, puzzles, save};
use crate::support::game::{Game, two_players};
use crate::support::oracle::search::Margins;

#[test]
fn draws_each_rating_on_the_board() {
    save(
        "problem.txt",
        b"\xEF\xBB\xBFdots 3x1\r\npresets 1 4 5 8\r\nowners B\r\nfirst B\r\nmoves 2 3",
    );
    let expected = "
2    +-------+-------+=======+
     |       |
     |   B   |      W1      W3
     |       |
1    +-------+  W1   +  W3   +
     a       b       c       d

A 0, B 1.
B is to move. The best lines:

d1-d2 (7)        wins by 3 (proven)
c1-d1 (10)       wins by 3 (proven)
c1-c2 (6)        wins by 1 (proven)
b1-c1 (9)        wins by 1 (proven)

Proven, with best play: B wins (W) or loses (L) by so many boxes, or draws (D).
";
    for spelling in ["analyse", "analyze"] {
        assert_eq!(puzzles(&format!("{spelling} problem.txt"), "").text(), &expected[1..]);
    }
}

#[test]
fn goes_back_to_a_move_and_lists_the_line_that_was_played() {
    let game = "dots 2x2 moves 1 3 12 8 a1-b1";
    let text = puzzles("analyse --move 5", game).text();
    assert_eq!(text.matches("(proven)").count(), 6);
    assert!(text.contains("\na1-b1 (11)       loses by 2 (proven), and was played\n"), "{text}");
    assert_eq!(as_json("analyse --move 1", game), as_json("analyse", "dots 2x2"));
    assert_eq!(as_json("analyse --move 6", game), as_json("analyse", game));
    for number in ["0", "7", "x"] {
        let message = format!("puzzles: --move: expected 1 to 6 for this game, found '{number}'");
        assert_eq!(puzzles(&format!("analyse --move {number}"), game).complaint(), (2, &*message));
    }
}

#[test]
fn a_guess_is_never_worded_as_a_result() {
    let early = on_node_clock("analyse --seconds 0", "dots 5x5");
    assert_eq!(early.matches("% (a guess)\n").count(), 5);
    assert_eq!(early.split_once("A 0").unwrap().0.matches('%').count(), 60);
    assert!(["roven", "wins", "loses", "draws"].iter().all(|it| !early.contains(it)), "{early}");
    assert!(early.ends_with("The time ran out. With more --seconds, more may be known.\n"));
    assert!(early.lines().all(|line| line.len() < 80));
}

#[test]
fn says_what_is_not_known_and_why() {
    let large = puzzles("analyse --seconds 20", "dots 12x12").text();
    assert!(large.contains("A is to move. Nothing is known yet") && !large.contains('%'));
    assert!(large.ends_with("The position is too large for anything to be proven.\n"));
    for (game, ending) in [
        ("dots 2x2 players 3", "With more than two players, nothing can be proven.\n"),
        ("dots 1x1 players 3 first C moves 1 2 3 4", "A 0, B 0, C 1. C wins.\n"),
    ] {
        assert!(puzzles("analyse --seconds 20", game).text().ends_with(ending), "{game}");
    }
}

#[test]
fn the_json_has_its_keys() {
    let line = json!(
        {"line": 4, "name": "a1-b1", "chance": 1, "least": 1, "most": 1, "proven": true}
    );
    assert_eq!(
        as_json("analyse", "dots 1x1 moves 1 2 3"),
        json!({"move": 4, "player": "B", "lines": [line], "finished": true})
    );
    assert_eq!(
        as_json("analyse", "dots 1x1 moves 1 2 3 4"),
        json!({"move": 5, "player": null, "lines": [], "finished": true})
    );
    assert_eq!(as_json("analyse --seconds 0", "dots 5x5")["finished"], false);
    for (game, key) in [("dots 12x12", "chance"), ("dots 2x2 players 3", "least")] {
        let line = &as_json("analyse", game)["lines"][0];
        assert_eq!((line.get(key), &line["proven"]), (Some(&Value::Null), &json!(false)));
    }
}

#[test]
fn the_json_agrees_with_the_oracle_and_has_the_best_first() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..20 {
        let setup = two_players([(3, 2), (3, 3), (4, 4)][rng.usize(..3)], rng.u32(..2));
        let game = Game::careful(&SHIPPED, setup, rng.u32(1..=14), seed);
        let free = game.lines(FREE).unwrap();
        let (margins, found) =
            (Margins::new(setup, &free), as_json("analyse", &game.text().unwrap()));
        let leads = Vec::from_iter(found["lines"].as_array().unwrap().iter().map(|rating| {
            let lead = final_lead(&game, &margins, rating["line"].as_u64().unwrap() as u32);
            check_rating(rating, lead);
            assert_eq!(rating["least"], rating["most"]);
            lead
        }));
        assert!(leads.len() == free.len() && leads.is_sorted_by(|a, b| a >= b), "{found}");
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
