//! Arranged games, and games as text.

use fastrand::Rng;

use crate::support::api::{BAD_INPUT, CHAIN, NO_OWNER, STANDARD};
use crate::support::build::SHIPPED;
use crate::support::engine::Engine;
use crate::support::game::{Game, NO_LIMIT, two_players, workspace};
use crate::support::oracle::dots::{boxes, line_count};
use crate::support::oracle::search::Margins;
use crate::support::positions::each_position;
use crate::support::texts::ON_NUL;
use crate::support::{agree, inputs};

const EXAMPLE: &str =
    "dots 3x3 players 2 rules standard\npresets 1 4 5 8\nowners B\nfirst B\nmoves 2 6 3\n";

fn read(text: &str) -> Game<'static> {
    Game::read(&SHIPPED, text.as_bytes()).unwrap()
}

#[test]
fn the_stored_sample_opens_whole() {
    let text = include_str!("../stored/game-1.txt");
    let view = read(text).view();
    assert_eq!((view.setup.players, view.setup.rules, view.standing.player), (3, CHAIN, 2));
    assert_eq!((view.movers, view.owners), (vec![1, 2, 0, 1], vec![2, 1, NO_OWNER, NO_OWNER]));
    assert_eq!(view.text, text);
}

#[test]
fn every_game_comes_back_from_its_text() {
    let mut arranged = 0;
    each_position(7, 100, |game, _, _| {
        let text = game.text().unwrap();
        assert_eq!(read(&text).block, game.block, "{text}");
        arranged += usize::from(text.contains("owners") && text.contains("first"));
    });
    assert!(arranged > 100, "{arranged}");
}

#[test]
fn a_text_may_be_typed_and_saved_in_any_way() {
    for typed in [
        EXAMPLE,
        "DOTS 3X3 PRESETS [8, 5, 4, 1] OWNERS b FIRST b MOVES (2; 6; 3)",
        "\r\n dots\t03 x 3\r\nrules\r\nStandard\rpresets 1,4,5,8,\n\nowners {“B”}first\u{A0}B moves \"2\" 06 3\x1A",
    ] {
        for form in inputs::encodings(typed) {
            assert_eq!(Game::read(&SHIPPED, &form).unwrap().text().unwrap(), EXAMPLE);
        }
    }
    for empty in
        ["dots 1x2", "dots 1x2 presets owners first a moves", "dots 1x2 presets [] moves ()"]
    {
        assert_eq!(read(empty).text().unwrap(), "dots 1x2 players 2 rules standard\n");
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    let next_part = "the next of players, rules, presets, owners, first and moves, in that order";
    let owners = "expected as many owners as the presets complete boxes, which is";
    let start = "expected the word dots, with which a game starts, found";
    for (text, column, words) in [
        ("", 1, &*format!("{start} the end of the text")),
        ("dost 2x2", 1, &format!("{start} 'dost'")),
        ("https://example.org/#dots", 1, &format!("{start} 'https'")),
        ("{\"width\": 2}", 1, &format!("{start} '{{'")),
        ("d\0o\0t\0s\0", 1, &format!("{start} 'd'{ON_NUL}")),
        ("dots 1x1\0\0", 9, &format!("expected {next_part}, found '\\x00'{ON_NUL}")),
        ("dots 0x2", 6, "expected a width from 1 to 4096, found 0"),
        ("dots 2x99999999999", 8, "expected a height from 1 to 4096, found 99999999999"),
        ("dots 3÷3", 7, "expected an x and the height, as in 3x3, found '\\u00F7'"),
        ("dots 1x1 players 9", 18, "expected a number of players from 2 to 8, found 9"),
        ("dots 1x1 players two", 18, "expected a number of players, found 'two'"),
        ("dots 1x1 rules chains", 16, "expected standard or chain, found 'chains'"),
        ("dots 1x1 moves 1 presets 2", 18, &format!("expected {next_part}, found 'presets'")),
        ("dots 1x1 owners A frist B", 19, &format!("expected {next_part}, found 'frist'")),
        ("dots 1x1 presets [1 moves", 21, "expected a number, a name or ']', found 'm'"),
        ("dots 1x1 moves 1 1 5", 20, "5 is not on a 1x1 board (1 to 4)"),
        ("dots 1x1 first C", 16, "expected a player from A to B, found C"),
        ("dots 1x1 first 1", 16, "expected a player's letter, found '1'"),
        ("dots 1x1 presets 1 1", 20, "a2-b2 (number 1) is already drawn"),
        ("dots 1x1 presets 1 moves 2 1", 28, "a2-b2 (number 1) is already drawn"),
        ("dots 1x1 presets 1 2 3 4 first B", 26, &format!("{owners} 1, found 0")),
        ("dots 1x1 presets 1 2 3 4 owners A B", 35, &format!("{owners} 1, found 2")),
    ] {
        let failure = Game::read(&SHIPPED, text.as_bytes()).err().unwrap();
        assert_eq!(failure.status, BAD_INPUT);
        assert_eq!(failure.message, format!("line 1, column {column}: {words}"));
    }
}

/// Boards on both sides of the size whose lines fit on the stack.
#[test]
fn repeats_and_owners_are_found_on_large_boards() {
    let mut rng = Rng::with_seed(10);
    for board @ (width, height) in [(180, 180), (181, 181), (4096, 17), (9, 4096)] {
        let lines = inputs::lines(&mut rng, board, 100);
        let (presets, moves) = lines.split_at(lines.len() * 9 / 10);
        let mut is_preset = vec![false; line_count(board) as usize + 1];
        presets.iter().for_each(|&line| is_preset[line as usize] = true);
        let is_complete = |sides: &[u32; 4]| sides.iter().all(|&it| is_preset[it as usize]);
        let complete = boxes(board).into_iter().filter(is_complete).count();
        let text = |owners: usize, repeats: &[u32]| {
            let (owners, moves) = ("B ".repeat(owners), [moves, repeats].concat());
            format!("dots {width}x{height} presets {presets:?} owners {owners} moves {moves:?}")
        };
        let message = |text: String| Game::read(&SHIPPED, text.as_bytes()).err().unwrap().message;

        assert_eq!(read(&text(complete, &[])).standing().lines_left, 0);
        let too_few = format!("which is {complete}, found {}", complete - 1);
        assert!(message(text(complete - 1, &[1])).ends_with(&too_few));
        for repeats in [[line_count(board), 1], [1, line_count(board)], [65_000, 60_000]] {
            let words = format!("(number {}) is already drawn", repeats[0]);
            assert!(message(text(complete, &repeats)).ends_with(&words));
        }
    }
}

#[test]
fn a_failed_read_keeps_a_game_of_any_size() {
    let mut rng = Rng::with_seed(11);
    let boards = [(3, 3), (180, 180), (4096, 8), (181, 181), (186, 186), (250, 250)];
    let texts = boards.map(|board @ (width, height)| {
        format!("dots {width}x{height} moves {:?}", inputs::lines(&mut rng, board, 100))
    });
    let games = texts.each_ref().map(|text| read(text));
    for old in &games {
        for (text, new) in texts.iter().zip(&games) {
            let mut game = old.clone();
            game.block.resize(old.block.len().max(new.block.len()), 0);
            let failure = game.read_over(text.replace(']', " 1]").as_bytes()).unwrap_err();
            assert!(failure.message.ends_with("(number 1) is already drawn"), "{failure:?}");
            game.read_over(text.as_bytes()).unwrap();
            assert!(game.block.starts_with(&new.block));
        }
    }
}

#[test]
fn a_text_with_slips_is_read_as_the_oracle_reads_it() {
    let slips = Vec::from_iter("| |\n|,|[|]|\"|1|0|x|A|F|h|é|first|moves|owners| 2".split('|'));
    let mut counts = [0; 2];
    each_position(8, 60, |game, _, rng| {
        let mut text = game.text().unwrap();
        for _ in 0..2 {
            let at = text.char_indices().nth(rng.usize(..text.len())).map_or(text.len(), |it| it.0);
            let end =
                text[at..].char_indices().nth(rng.usize(..3)).map_or(text.len(), |it| at + it.0);
            text.replace_range(at..end, slips[rng.usize(..slips.len())]);
            let form = rng.choice(inputs::encodings(&text)).unwrap();
            counts[usize::from(agree::on_game_text(&SHIPPED, &form))] += 1;
        }
    });
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}

#[test]
fn an_arranged_game_is_searched_and_rated_like_any_other() {
    let (mut rng, mut workspace) = (Rng::with_seed(9), workspace(&SHIPPED));
    for round in 0..60 {
        let setup = two_players((4, 3), [STANDARD, CHAIN][round % 2]);
        let played = Game::careful(&SHIPPED, setup, rng.u32(..12), rng.u32(..)).view();
        let owners = played.owners.iter().map(|&it| if it == NO_OWNER { it } else { rng.u8(..2) });
        let mut game = Game::new(&SHIPPED, setup);
        game.arrange(&played.drawn, &Vec::from_iter(owners), rng.u32(..2)).unwrap();
        let margins = Margins::new(setup, &played.free);
        assert_eq!(agree::on_search(&game, &margins, NO_LIMIT, &mut workspace).proven, 1);
        let engine = &mut Engine::new(&SHIPPED, 0, 0);
        assert_eq!(agree::on_thought(engine, &game, &margins, u64::MAX, true).0.finished, 1);
    }
}
