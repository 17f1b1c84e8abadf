//! `puzzles review`.

use std::cmp::Reverse;
use std::io::Read;
use std::process::Command;

use fastrand::Rng;
use serde_json::json;

use crate::support::api::{CHAIN, FREE, MOVES, SAFE, STANDARD};
use crate::support::build::{SCRATCH, SHIPPED};
use crate::support::commands::{
    ON_NODE_CLOCK, as_json, check_rating, final_lead, on_node_clock, puzzles, save,
};
use crate::support::engine::Engine;
use crate::support::game::{Game, two_players};
use crate::support::oracle::search::Margins;
use crate::support::terminal::pseudo_terminal;

fn careful_game(side: u32, rules: u32, lines_left: u32) -> String {
    Game::careful(&SHIPPED, two_players((side, side), rules), lines_left, 1).text().unwrap()
}

#[test]
fn lists_the_mistakes_and_shows_the_worst() {
    let expected = "
Every result from turn 1, move 1 on is proven.
With best play from there, A draws.

The moves that cost most:

Turn  Move  By  Played line    Its chance  Best line      Its chance
   3     3  A   a1-a2 (3)            loss  b1-c1 (7)            draw  proven

Turn 3, move 3: a1-a2 gives boxes away, and loses. The safe line b1-c1 draws.

Before move 3:

2    +=======+       +
             |
  played     |
             |
1    +       +better +
     a       b       c

A 0, B 0.
";
    let game = "dots 2×1 # a short one\nmoves 1. b1-b2 2. a2-b2 3. a1-a2 4. a1-b1 5. b2-c2";
    assert_eq!(puzzles("review", game).text(), &expected[1..]);
}

#[test]
fn says_when_there_is_nothing_to_find() {
    for (game, ending) in [
        ("dots 2x2", "The game has no moves to review.\n"),
        ("dots 1x1 moves 1 2 3 4", "A loses.\nNone of those moves changed the result.\n"),
        (
            "dots 12x12 moves 1 2",
            "Nothing is known yet: the game stops before its moves can be judged.\n",
        ),
    ] {
        let text = puzzles("review --seconds 60", game).text();
        assert!(text.ends_with(ending), "{text}");
    }
}

#[test]
fn the_json_has_its_keys() {
    let line = json!({
        "line": 1, "name": "a2-b2", "kind": "safe", "chance": 0, "least": -1, "most": -1, "proven": true
    });
    let first = json!({
        "move": 1, "turn": 1, "player": "A", "played": line, "best": line, "mistake": "none", "proven": true
    });
    assert_eq!(
        as_json("review", "dots 1x1 moves 1"),
        json!({"judged_from": 1, "moves": [first], "mistakes": [], "finished": true})
    );
    assert_eq!(
        as_json("review", "dots 12x12 moves 1"),
        json!({"judged_from": 2, "moves": [], "mistakes": [], "finished": true})
    );
}

#[test]
fn random_games_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..30 {
        let setup = two_players([(2, 2), (4, 1), (3, 2)][rng.usize(..3)], rng.u32(..2));
        let mut game = Game::new(&SHIPPED, setup);
        let mut lines = game.lines(FREE).unwrap();
        let margins = Margins::new(setup, &lines);
        rng.shuffle(&mut lines);
        lines.truncate(lines.len() - rng.usize(..3));
        let found = as_json("review", &Game::after(&SHIPPED, setup, &lines).text().unwrap());

        let mut costs = Vec::new();
        for (at, &line) in lines.iter().enumerate() {
            let (entry, lead) = (&found["moves"][at], |line| final_lead(&game, &margins, line));
            let best = game.lines(FREE).unwrap().into_iter().map(lead).max().unwrap();
            let better = lead(entry["best"]["line"].as_u64().unwrap() as u32);
            assert!(entry["proven"] == true && better.signum() == best.signum(), "{entry}");
            check_rating(&entry["played"], lead(line));
            check_rating(&entry["best"], better);
            costs.push((best.signum() - lead(line).signum(), at + 1));
            game.play(line).unwrap();
        }
        costs.sort_by_key(|&it| Reverse(it));
        let worst = costs.iter().filter(|it| it.0 > 0).map(|it| it.1).take(5);
        assert_eq!(found["mistakes"], json!(Vec::from_iter(worst)));
    }
}

/// Who wins a position on 5x5, and a line that is as good as any for that.
fn solve(engine: &mut Engine, game: &Game) -> (u32, u32) {
    let (scores, mover) = (game.standing().scores, game.standing().player);
    let lead = scores[mover as usize] as i32 - scores[1 - mover as usize] as i32;
    loop {
        let thought = engine.think(game, 10_000).unwrap();
        if lead + thought.least > 0 || lead + thought.most < 0 {
            return (if lead + thought.least > 0 { mover } else { 1 - mover }, thought.line);
        }
    }
}

/// A game that is perfect from 38 free lines on, but for a safe line that throws the win away with
/// `lines_left` free. Gives its text and that move's number, if there is such a line.
fn with_a_losing_move(lines_left: u32, seed: u32) -> Option<(String, usize)> {
    let mut game = Game::careful(&SHIPPED, two_players((5, 5), STANDARD), 38, seed);
    let engine = &mut Engine::new(&SHIPPED, 1 << 20, seed);
    let play_well = |engine: &mut Engine, game: &mut Game, lines_left| {
        while game.standing().lines_left > lines_left {
            game.play(solve(engine, game).1).unwrap();
        }
    };
    play_well(engine, &mut game, lines_left);
    let (mover, mut safe) = (game.standing().player, game.lines(SAFE).unwrap());
    if solve(engine, &game).0 != mover {
        return None;
    }
    Rng::with_seed(seed.into()).shuffle(&mut safe);
    let mut game = safe.into_iter().find_map(|line| {
        let mut next = game.clone();
        next.play(line).unwrap();
        (solve(engine, &next).0 != mover).then_some(next)
    })?;
    let number = game.lines(MOVES).unwrap().len();
    play_well(engine, &mut game, 0);
    Some((game.text().unwrap(), number))
}

/// The aim is five seconds. This gives it a million nodes, which take a fraction of one.
#[test]
fn a_planted_losing_move_is_named_first() {
    let games = (0..100).filter_map(|seed| with_a_losing_move(30 + seed % 7, seed)).take(10);
    let named = games
        .filter(|(game, number)| as_json("review --seconds 1", game)["mistakes"][0] == *number);
    assert!(named.count() >= 8);
}

#[test]
fn up_to_6x6_there_is_an_answer_however_short_the_time() {
    for (side, lines_left, latest) in [(4, 0, 1), (5, 0, 1), (5, 45, 1), (6, 0, 30), (6, 40, 30)] {
        let found = as_json("review --seconds 0", &careful_game(side, STANDARD, lines_left));
        assert!(found["judged_from"].as_u64().unwrap() <= latest, "{side}: {found}");
        let moves = found["moves"].as_array().unwrap();
        assert!(moves.iter().all(|it| it["played"]["chance"].is_number()), "{side}: {found}");
    }
}

#[test]
fn elsewhere_it_says_from_which_move_on_it_can_judge() {
    for game in [careful_game(9, STANDARD, 0), careful_game(6, CHAIN, 0)] {
        let first = as_json("review --seconds 0.5", &game)["judged_from"].clone();
        let text = on_node_clock("review --seconds 0.5", &game);
        assert!(
            text.starts_with(&format!("The game can be judged from move {first} on.\n")),
            "{text}"
        );
    }
}

#[test]
fn says_what_each_line_does_and_invents_no_reason() {
    let record = "dots 5x5 moves 2 24 30 6 18 45 15 7 17 40 54 43 28 27 38 52 21 37 10 60 14 36 59 51 \
        41 13 8 19 58 11 32 33 34 39 50 56 49 44 55 16 5 22 9 3 4 25 20 26 31 47 53";
    let text = on_node_clock("review --seconds 1", record);
    assert!(text.contains("\nTurn 24, move 24: b1-b2 loses. c2-d2 wins.\n"), "{text}");
    let reason = "Turn 37, move 51: d1-d2 takes a box, and loses. The double-deal d2-e2 wins.\n";
    assert!(text.contains(reason) && !text.contains("time"), "{text}");
}

#[test]
fn a_review_needs_two_players() {
    let complaint = "puzzles: a review needs two players, and this game has 3";
    assert_eq!(puzzles("review", "dots 2x2 players 3 moves 1").complaint(), (1, complaint));
}

#[test]
fn an_opening_is_only_guessed_at() {
    let text = on_node_clock("review --seconds 0", "dots 5x5 moves 1 6 7 30");
    assert!(
        text.contains("(a guess)") && !text.contains("proven") && !text.contains("time"),
        "{text}"
    );
}

#[test]
fn more_time_is_suggested_where_it_helps() {
    let games = Vec::from_iter((0..12).map(|seed| {
        Game::careful(&SHIPPED, two_players((5, 5), STANDARD), 0, seed).text().unwrap()
    }));
    let asks =
        |game: &&String| on_node_clock("review --seconds 0.5", game).contains("The time ran out");
    assert!((1..8).contains(&games.iter().filter(asks).count()));
}

#[test]
fn a_terminal_is_shown_the_progress_until_the_time_is_up() {
    save("long.txt", careful_game(5, STANDARD, 0).as_bytes());
    let (mut screen, theirs) = pseudo_terminal();
    let mut command = Command::new(&*ON_NODE_CLOCK);
    command.current_dir(SCRATCH).args(["review", "--seconds", "2", "long.txt"]).stderr(theirs);
    assert!(command.output().unwrap().status.success());

    let mut shown = String::new();
    while !shown.ends_with("  \r") {
        let mut bytes = [0; 256];
        let count = screen.read(&mut bytes).unwrap();
        shown += str::from_utf8(&bytes[..count]).unwrap();
    }
    assert!(
        shown.contains("\rThinking for 2 s. Proven: ") && shown.contains(" of 60 moves."),
        "{shown}"
    );
    assert!(!shown.contains("for 3 s"), "{shown}");
}
