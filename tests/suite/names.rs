//! Names of lines, and the turn numbers and comments that players write among them.

use fastrand::Rng;

use crate::support::build::SHIPPED;
use crate::support::game::Game;
use crate::support::oracle::dots::line_count;
use crate::support::oracle::names;
use crate::support::texts::{assert_refused, saved_forms};
use crate::support::{agree, inputs};

#[test]
fn a_line_is_named_by_its_dots() {
    for (board, line, name) in [
        ((2, 2), 1, "a3-b3"),
        ((2, 2), 4, "b2-b3"),
        ((2, 2), 12, "b1-c1"),
        ((27, 1), 26, "z2-aa2"),
        ((27, 1), 27, "aa2-ab2"),
        ((702, 1), 702, "zz2-aaa2"),
        ((4096, 4096), 4096, "fan4097-fao4097"),
    ] {
        assert_eq!(SHIPPED.line_name(board, line).unwrap(), name);
    }
}

#[test]
fn every_name_is_the_oracles_and_is_read_back() {
    let mut rng = Rng::with_seed(1);
    let all = |board| (board, Vec::from_iter(1..=line_count(board)));
    let largest = (4096, 4096);
    let some = Vec::from_iter((0..5000).map(|_| rng.u32(1..=line_count(largest))));
    let boards = [(1, 1), (2, 3), (9, 10), (27, 2), (4096, 1), (1, 4096)];
    for (board, lines) in boards.map(all).into_iter().chain([(largest, some)]) {
        let found = Vec::from_iter(lines.iter().map(|&it| SHIPPED.line_name(board, it).unwrap()));
        assert!(found.iter().cloned().eq(lines.iter().map(|&it| names::name(board, it))));
        let midpoints = Vec::from_iter(lines.iter().map(|&it| names::midpoint(board, it)));
        for text in [found.join(" "), midpoints.join(" "), midpoints.concat()] {
            assert!(SHIPPED.read_lines(text.as_bytes(), board).unwrap() == lines);
        }
    }
}

#[test]
fn every_form_of_names_reads_alike() {
    for lines in [
        "A3-B3 B2-B3 B1-C1",
        "B3-A3, B3–B2, C1B1",
        "[\"A3-B3\", 4, 'B1-C1']",
        "1. A3-B3 2. B2-B3 3. B1-C1",
        "16.A3B3 4\n17.\nB1-C1",
        "1.,A3-B3\n2.;B2-B3\n3.\tB1-C1",
        "A3-B3? 4 'B1-C1!?!'",
        "1.B5 2.C4 3.D1",
        "B5C4D1",
        "[\"B5?C4!\", 12]",
        "1.B5C4 2.D1",
        "# My game: 1 2 3, “é” ×\n1 # ]\n#\n4# b1-c1\n12#",
        "(1. # the best\nA3-B3 4 12) # done",
    ] {
        for form in saved_forms(lines) {
            assert_eq!(SHIPPED.read_lines(&form, (2, 2)).unwrap(), [1, 4, 12], "{lines}");
        }
    }
}

#[test]
fn any_other_number_before_a_name_is_a_line() {
    for (text, lines) in [
        ("a1-b1 4 a2-b2", [11, 4, 6]),
        ("a1-b1 1 a2-b2", [11, 1, 6]),
        ("2 a2 c2", [2, 8, 9]),
        ("1. b1 2 2. a2", [11, 2, 8]),
    ] {
        assert_eq!(SHIPPED.read_lines(text.as_bytes(), (2, 2)).unwrap(), lines, "{text}");
    }
}

#[test]
fn a_comment_holds_any_bytes() {
    let all = Vec::from_iter((0..=u8::MAX).filter(|it| !b"\r\n".contains(it)));
    assert_eq!(SHIPPED.read_lines(&[b"1 #", &all[..], b"\n4"].concat(), (2, 2)).unwrap(), [1, 4]);
    // In UTF-16, U+010A and U+0D15 each have the byte of a line end.
    for form in inputs::encodings("1 # 😀 \u{10A} \u{D15} 2\n4") {
        assert_eq!(SHIPPED.read_lines(&form, (2, 2)).unwrap(), [1, 4]);
    }
}

#[test]
fn bad_names_are_refused_with_their_place() {
    let after_a_number = "expected a space or a comma, found '.'";
    let no_midpoint = "expected a line's midpoint, like the list's first name, found the dot";
    let no_stop = |number| {
        let cure = "add that, or give the line by its name";
        format!("{number} looks like a turn number without its full stop; {cure}")
    };
    for (text, index, words) in [
        ("2 a1-b2", 2, "the dots a1 and b2 are not neighbours"),
        ("1. A1C1", 3, "the dots a1 and c1 are not neighbours"),
        ("b2-b2", 0, "the dots b2 and b2 are not neighbours"),
        ("c1-d1", 3, "d1 is not on a 2x2 board (a1 to c3)"),
        ("a4-a3", 0, "a4 is not on a 2x2 board (a1 to c3)"),
        ("a1-a0", 3, "a0 is not on a 2x2 board (a1 to c3)"),
        ("a4294967297-a2", 0, "a4294967297 is not on a 2x2 board (a1 to c3)"),
        ("a1", 2, "expected a second dot, as in a1-b1, found the end of the text"),
        ("a1 b1", 2, "expected a second dot, as in a1-b1, found ' '"),
        ("a1-2", 3, "expected a second dot, as in a1-b1, found '2'"),
        ("a1-b1-c1", 5, "expected a space or a comma, found '-'"),
        ("a1-b1.", 5, after_a_number),
        ("1 4 5.", 5, after_a_number),
        ("1 4 5. # a1-b1", 5, after_a_number),
        ("1. 4 2. 5", 1, after_a_number),
        ("1 a1-b1 2 a2-b2", 0, &no_stop(1)),
        ("1\ta1-b1\n2\ta2-b2", 0, &no_stop(1)),
        ("1,a1-b1\n2,a2-b2", 0, &no_stop(1)),
        ("\"1\";\"b1\"", 1, &no_stop(1)),
        ("1. a1-b1 2 a2-b2", 9, &no_stop(2)),
        ("12. a1-b1 13 a2-b2", 10, &no_stop(13)),
        ("11. a1-b1 13. a2-b2", 10, "expected turn 12, found 13; is a move missing?"),
        ("1. a1-b1 1. a2-b2", 9, "expected turn 2, found 1; is a move missing?"),
        ("4?", 1, "expected a space or a comma, found '?'"),
        ("a1-b1 ?", 6, "expected a number or a name such as a1-b1, found '?'"),
        ("a1-b1 b3", 8, "expected a second dot, as in a1-b1, found the end of the text"),
        ("b1 a2-b2", 3, &format!("{no_midpoint} a2")),
        ("b1 c1", 3, &format!("{no_midpoint} c1")),
        ("b1a2c3", 4, &format!("{no_midpoint} c3")),
        ("b1f1", 2, "f1 is no midpoint of a 2x2 board (b1 to d5)"),
        ("a0", 0, "a0 is no midpoint of a 2x2 board (b1 to d5)"),
    ] {
        let message = format!("line 1, column {}: {words}", index + 1);
        assert_refused(SHIPPED.read_lines(text.as_bytes(), (2, 2)), index, &message);
    }
}

/// The lines as a player may write them, each in a way of its own.
fn record(rng: &mut Rng, board: (u32, u32), lines: &[u32]) -> String {
    let (mut turn, has_midpoints) = (rng.u32(..20), rng.bool());
    let spell = |&line: &u32| {
        let mut dots = names::dots_of(board, line);
        rng.shuffle(&mut dots);
        let by_dots = dots.join(["-", "–", ""][rng.usize(..3)]);
        let name = if has_midpoints { names::midpoint(board, line) } else { by_dots };
        let item = match rng.usize(..4) {
            0 if ![1, turn + 1].contains(&line) => line.to_string(),
            1 => name.to_uppercase(),
            2 => {
                turn += 1;
                format!("{turn}. {name}")
            }
            _ => name + ["", "?", "!?"][rng.usize(..3)],
        };
        item + [" ", ", ", "\r\n", "# 2. a1-b1 moves?\n"][rng.usize(..4)]
    };
    lines.iter().map(spell).collect()
}

#[test]
fn a_game_in_names_is_the_game_in_numbers() {
    let mut rng = Rng::with_seed(2);
    let text_of = |text: &[u8]| Game::read(&SHIPPED, text).unwrap().text().unwrap();
    for _ in 0..200 {
        let board @ (width, height) = (rng.u32(1..30), rng.u32(1..4));
        let lines = inputs::lines(&mut rng, board, 80);
        let (presets, moves) = lines.split_at(3);
        let plain = format!("dots {width}x{height} presets {presets:?} first B moves {moves:?}");
        let [presets, moves] = [presets, moves].map(|it| record(&mut rng, board, it));
        let written = format!(
            "# A game\ndots #1\n{width}×{height} #2\npresets {presets}first B#3\nmoves {moves}"
        );
        for form in inputs::encodings(&written) {
            assert_eq!(text_of(&form), text_of(plain.as_bytes()), "{written}");
        }
    }
}

#[test]
fn a_record_with_slips_is_read_as_the_oracle_reads_it() {
    let slips = Vec::from_iter("| |\n|.|#|-|–|×|a|z|aaa|0|1|5. |1 |?|b1|\"|]|😀|moves".split('|'));
    let (mut rng, mut counts) = (Rng::with_seed(3), [0; 2]);
    for _ in 0..5000 {
        let board @ (width, height) = ([2, 27][rng.usize(..2)], 2);
        let lines = &inputs::lines(&mut rng, board, 100)[..4];
        let list = record(&mut rng, board, lines);
        let game = format!("dots {width} × {height} moves {list}");
        let [list, game] = [list, game].map(|text| {
            let mut text = Vec::from_iter(text.chars());
            let at = rng.usize(..text.len());
            text.splice(at..at + rng.usize(..2), slips[rng.usize(..slips.len())].chars());
            rng.choice(inputs::encodings(&String::from_iter(text))).unwrap()
        });
        agree::on_line_text(&SHIPPED, &list, board);
        counts[usize::from(agree::on_game_text(&SHIPPED, &game))] += 1;
    }
    assert!(counts.iter().all(|&count| count > 1000), "{counts:?}");
}
