//! Text as people save it, through every reader.

use fastrand::Rng;

use crate::support::api::{BAD_INPUT, BYTES, Scores};
use crate::support::build::SHIPPED;
use crate::support::calls::Outcome;
use crate::support::texts::{ON_NUL, assert_refused, saved_forms};
use crate::support::{agree, inputs};

fn draw(text: &[u8]) -> Outcome<Vec<u8>> {
    SHIPPED.draw_text(text, (3, 3), BYTES)
}

#[test]
fn every_form_of_a_guide_scores_alike() {
    for guide in [
        "A Y\nB X\nC Z",
        "\n A,Y \nB; X\n\nCZ",
        "\"A\",\"Y\"\n,;\"\"\n'B' 'X';\nC , Z",
        "“A”,“Y”\n‘B’ X\nC Z",
    ] {
        for form in saved_forms(guide) {
            assert_eq!(SHIPPED.score(&form), Ok(Scores { rounds: 3, part1: 15, part2: 12 }));
        }
    }
}

#[test]
fn every_form_of_moves_draws_alike() {
    for moves in [
        "E1 S2",
        "E1\nS2",
        "E1S2",
        ",E 1;;S002,",
        "{\"E1\", \"S2\"}",
        "['E1','S2',]",
        "\n[\n E1,\n 'S 2'\n];",
        "\"E1\"'S2'",
        "{“E1”, ‘S2’}",
        "„E1“ ‚S2‘",
    ] {
        for form in saved_forms(moves) {
            assert_eq!(draw(&form).unwrap(), [0, 1, 0, 0, 1, 0, 0, 1, 0]);
        }
    }
    let padded = [" e 1\r\n", "\u{A0}S\t002\n"];
    assert_eq!(SHIPPED.draw(&padded, (3, 3), BYTES), draw(b"E1 S2"));
}

#[test]
fn every_form_of_lines_reads_alike() {
    for lines in ["4 1 4", "[4, 1, 4]", "{ 4,\n1,\n4 }", "(4,1,4,);", "\"4\";'1';“4”", "04\n001\n4"]
    {
        for form in saved_forms(lines) {
            assert_eq!(SHIPPED.read_lines(&form, (2, 2)).unwrap(), [4, 1, 4]);
        }
    }
}

/// The encodings that have all of Unicode.
fn in_unicode(text: &str) -> [Vec<u8>; 4] {
    let [plain, marked, _, little, big] = inputs::encodings(text);
    [plain, marked, little, big]
}

#[test]
fn a_space_of_any_width_is_white_space() {
    for space in ["\u{202F}", "\u{2007}", "\u{2009}", "\u{3000}"] {
        for at in 0..4 {
            let form = |text: &str| in_unicode(&text.replace(' ', space))[at].clone();
            assert_eq!(SHIPPED.score(&form("A Y\nB X")), SHIPPED.score(b"A Y\nB X"));
            assert_eq!(draw(&form("E 1 S2")), draw(b"E1 S2"));
            assert_eq!(SHIPPED.read_lines(&form("4 1"), (2, 2)).unwrap(), [4, 1]);
        }
    }
}

#[test]
fn files_with_byte_order_marks_may_be_joined() {
    for at in 1..4 {
        let joined = |parts: [&str; 2]| parts.map(|it| in_unicode(it)[at].clone()).concat();
        let guide = "A Y\r\nB X\r\n".repeat(100);
        assert_eq!(SHIPPED.score(&joined([&guide; 2])), SHIPPED.score(guide.repeat(2).as_bytes()));
        assert_eq!(draw(&joined(["E1", "S2"])), draw(b"E1 S2"));
        assert_eq!(SHIPPED.read_lines(&joined(["1", "2"]), (2, 2)).unwrap(), [1, 2]);
        let failure = SHIPPED.score(&joined(["A Y\n", "B Q"])).unwrap_err();
        assert_eq!((failure.line, failure.column), (2, 3));
    }
}

#[test]
fn nothing_at_all_is_empty() {
    for form in saved_forms("").iter().chain(&saved_forms(" \n")) {
        assert_eq!(SHIPPED.score(form), Ok(Scores::default()));
        assert_eq!(draw(form).unwrap(), [0; 9]);
        assert!(SHIPPED.read_lines(form, (2, 2)).unwrap().is_empty());
    }
    assert_eq!(draw(b"{}").unwrap(), [0; 9]);
}

#[test]
fn bad_guides_are_refused_with_their_place() {
    let nul = format!("line 2, column 1: expected A, B or C, found '\\x00'{ON_NUL}");
    let refused: [(&[u8], _, &str); 14] = [
        (b"404", 0, "line 1, column 1: expected A, B or C, found '4'"),
        (b"A", 1, "line 1, column 2: expected X, Y or Z, found the end of the text"),
        (b"A\nY", 1, "line 1, column 2: expected X, Y or Z, found the end of the line"),
        (b"A Y Z", 4, "line 1, column 5: expected the end of the line, found 'Z'"),
        (b"X A", 0, "line 1, column 1: expected A, B or C, found 'X'"),
        (b"A Y\r\n\rD X", 6, "line 3, column 1: expected A, B or C, found 'D'"),
        (b"A Y\n\0B X", 4, &nul),
        (b"A Y\n\0\0", 4, &nul),
        (b"A Y\x1A\n", 3, "line 1, column 4: expected the end of the line, found '\\x1A'"),
        (b"\xEF\xBB\xBFA\xC2\xA0Q", 6, "line 1, column 3: expected X, Y or Z, found 'Q'"),
        (b"A \xC3\xA9", 2, "line 1, column 3: expected X, Y or Z, found '\\u00E9'"),
        (b"A \xE9", 2, "line 1, column 3: expected X, Y or Z, found '\\xE9'"),
        (
            b"\xFE\xFF\0A\xD8\x3D\xDE\0",
            4,
            "line 1, column 2: expected X, Y or Z, found '\\U0001F600'",
        ),
        (
            b"\xFF\xFEA\0Y\0\0",
            6,
            "line 1, column 3: expected the end of the line, found broken UTF-16",
        ),
    ];
    for (text, index, message) in refused {
        assert_refused(SHIPPED.score(text), index, message);
    }
}

#[test]
fn bad_moves_are_refused_with_their_place() {
    for (text, index, words) in [
        ("404", 0, "N, E, S or W, found '4'"),
        ("E1\0S2", 2, &*format!("N, E, S or W, found '\\x00'{ON_NUL}")),
        ("E", 1, "a distance, found the end of the text"),
        ("3", 0, "N, E, S or W, found '3'"),
        ("E-3", 1, "a distance, found '-'"),
        ("E3.5", 2, "N, E, S or W, found '.'"),
        ("E1,000", 3, "N, E, S or W, found '0'"),
        ("NE3", 1, "a distance, found 'E'"),
        ("E\n3", 1, "a distance, found the end of the line"),
        ("[\"E1\",\"E2", 9, "a closing double quote, found the end of the text"),
        ("[\"E1\",", 6, "N, E, S, W or ']', found the end of the text"),
        ("{E1]", 3, "N, E, S, W or '}', found ']'"),
        ("\"E1'", 3, "a closing double quote, found '\\''"),
        ("[E1] E2", 5, "nothing after the list, found 'E'"),
        ("[[E1]]", 1, "N, E, S, W or ']', found '['"),
    ] {
        let message = format!("line 1, column {}: expected {words}", index + 1);
        assert_refused(draw(text.as_bytes()), index, &message);
    }
}

#[test]
fn bad_lines_are_refused_with_their_place() {
    let long = "9".repeat(500);
    for (text, index, words) in [
        ("-4", 0, "expected a number or a name such as a1-b1, found '-'"),
        ("3.5", 1, "expected a space or a comma, found '.'"),
        ("'1''3'", 3, "expected a space or a comma, found '\\''"),
        ("[1, 3", 5, "expected a number, a name or ']', found the end of the text"),
        ("(1) 3", 4, "expected nothing after the list, found '3'"),
        ("1 0", 2, "0 is not on a 2x2 board (1 to 12)"),
        ("'13.5", 1, "13 is not on a 2x2 board (1 to 12)"),
        ("4294967297", 0, "4294967297 is not on a 2x2 board (1 to 12)"),
        (&long, 0, "999999999999999999999999... is not on a 2x2 board (1 to 12)"),
    ] {
        let message = format!("line 1, column {}: {words}", index + 1);
        assert_refused(SHIPPED.read_lines(text.as_bytes(), (2, 2)), index, &message);
    }
}

/// What each reader says of a text, if it refuses it.
fn messages(text: &[u8]) -> [Option<String>; 3] {
    let failures =
        [SHIPPED.score(text).err(), draw(text).err(), SHIPPED.read_lines(text, (2, 2)).err()];
    failures.map(|it| it.inspect(|it| assert_eq!(it.status, BAD_INPUT)).map(|it| it.message))
}

#[test]
fn a_title_is_named_but_a_slip_is_not() {
    let is_named = |message: &Option<String>| {
        message.as_ref().unwrap().ends_with("; if this line is a title or header, remove it")
    };
    for title in [
        "opponent,response",
        "Strategy guide",
        "A strategy guide",
        "\n= Day 2",
        "\"Column1\";\"Column2\"",
    ] {
        for rest in ["", "\nA Y", "\nby me\n\nE1\n"] {
            for form in inputs::encodings(&format!("{title}{rest}")) {
                assert!(messages(&form).iter().all(is_named), "{title}");
            }
        }
    }
    assert!(messages("Ходы\n1".as_bytes()).iter().all(is_named));
    for slip in ["A Q", "D X", "NE3", "?\nthe end", "East 3\nSouth 2", "Rock Paper\nRock Rock\n"] {
        assert!(!messages(slip.as_bytes()).iter().any(is_named), "{slip}");
    }
    for (reader, late) in [(0, "AXY"), (0, "A Y\ntotal"), (1, "E1 and so on"), (2, "1 then 2")] {
        assert!(!is_named(&messages(late.as_bytes())[reader]), "{late}");
    }
}

#[test]
fn a_nul_is_named_with_the_encodings_that_are_read() {
    let is_named = |message: Option<String>| message.unwrap().ends_with(ON_NUL);
    for text in ["A Y\r\nB X", "“E1” “S2”, W3", "1 3", "Title\n1"] {
        for form in &inputs::encodings(text)[3..] {
            assert!(messages(&form[2..]).into_iter().all(is_named), "{text} without its mark");
        }
    }
    for (text, has_nul) in [("\0\0\0", true), ("?\0", false)] {
        for form in inputs::encodings(text) {
            assert_eq!(messages(&form).map(is_named), [has_nul; 3], "{form:?}");
        }
    }
}

#[test]
fn an_element_is_one_bare_move() {
    for (element, words) in [
        ("", "N, E, S or W, found the end of the text"),
        ("'E1'", "N, E, S or W, found '\\''"),
        ("E1 S2", "nothing after the move, found 'S'"),
        ("E1,", "nothing after the move, found ','"),
    ] {
        let outcome = SHIPPED.draw(&["E1", element, "?"], (3, 3), BYTES);
        assert_refused(outcome, 1, &format!("moves[1]: expected {words}"));
    }
}

#[test]
fn random_texts_read_as_the_oracles_read_them() {
    let common =
        " |\t|\u{A0}|\n|\r|\r\n|,|;|\"|'|\0|\x1A|é|\u{FEFF}|\u{202F}|\u{2007}|\u{200B}|“|”|’";
    let guide = format!("A Y\n|b z\r\n|C X\n|CX\r|A|X|{common}");
    let moves = format!("E1|s2|W 3|'N1'|\"E2\"|S10|E|0|[|]|{{|}}|{common}");
    let lines = format!("1 |12,|03\n|'4' |7|0|(|)|[|]|{{|}}|.|b2-|c2 |#|{common}");
    let mut rng = Rng::with_seed(1);
    let mut texts = |pieces: &str| {
        let pieces = Vec::from_iter(pieces.split('|'));
        let count = rng.usize(..8);
        // The earlier pieces are the valid ones, and the likelier.
        let mut piece = || pieces[rng.usize(..pieces.len()).min(rng.usize(..pieces.len()))];
        let mut texts = inputs::encodings(&(0..count).map(|_| piece()).collect::<String>());
        texts[rng.usize(..5)].pop();
        texts
    };
    for _ in 0..10_000 {
        texts(&guide).iter().for_each(|text| agree::on_guide(&SHIPPED, text));
        texts(&lines).iter().for_each(|text| agree::on_line_text(&SHIPPED, text, (3, 3)));
        for text in texts(&moves) {
            agree::on_move_text(&SHIPPED, &text, (9, 4), BYTES);
            agree::on_move_array(
                &SHIPPED,
                &Vec::from_iter(text.split(|&it| it == 0)),
                (9, 4),
                BYTES,
            );
        }
    }
}
