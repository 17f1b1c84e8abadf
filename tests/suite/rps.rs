//! Scoring guides, on every CPU path.

use fastrand::Rng;

use crate::support::api::Scores;
use crate::support::build::{SHIPPED, every_cpu_path};
use crate::support::calls::value;
use crate::support::fence::Fenced;
use crate::support::oracle::rps::ROUNDS;
use crate::support::{agree, inputs};

#[test]
fn published_example() {
    assert_eq!(SHIPPED.score(b"A Y\nB X\nC Z\n"), Ok(Scores { rounds: 3, part1: 15, part2: 12 }));
}

#[test]
fn all_nine_rounds_alone_and_in_bulk() {
    for library in every_cpu_path() {
        for (opponent, response, part1, part2) in ROUNDS {
            for (end, rounds) in
                [("", 1), ("\n", 1), ("\n", 100_000), ("\r\n", 100_000), (" \r\n", 300_000)]
            {
                let text = format!("{opponent} {response}{end}").repeat(rounds as usize);
                let expected = Scores { rounds, part1: part1 * rounds, part2: part2 * rounds };
                assert_eq!(library.score(text.as_bytes()), Ok(expected));
            }
        }
    }
}

#[test]
fn all_nine_rounds_played_singly() {
    let play = |opponent: char, response: char, part| {
        // SAFETY: every pointer is valid.
        value(|round, error| unsafe {
            (SHIPPED.rps_play)(opponent as u8, response as u8, part, round, error)
        })
    };
    for (opponent, response, part1, part2) in ROUNDS {
        let letter = response as u32 - 'X' as u32;
        let (shape, outcome, part1, part2) = (letter + 1, 3 * letter, part1 as u32, part2 as u32);
        assert_eq!(play(opponent, response, 1), Ok([shape, part1 - shape, part1]));
        let (opponent, response) = (opponent.to_ascii_lowercase(), response.to_ascii_lowercase());
        assert_eq!(play(opponent, response, 2), Ok([part2 - outcome, outcome, part2]));
    }
    let letters = || '\0'..='\u{FF}';
    assert!(letters().filter(|&it| play(it, 'X', 1).is_ok()).eq("ABCabc".chars()));
    assert!(letters().filter(|&it| play('A', it, 2).is_ok()).eq("XYZxyz".chars()));
}

#[test]
fn every_length_and_alignment_between_unreadable_pages() {
    let mut fenced = Fenced::new();
    for library in every_cpu_path() {
        for end in ["\n", "\r\n"] {
            let text = inputs::guide(&mut Rng::with_seed(1), 1000, end);
            for len in (0..700).chain(3500..text.len()) {
                agree::on_guide(library, fenced.at_end(&text[..len]));
            }
            for offset in 0..64 {
                for len in (0..700).step_by(13) {
                    agree::on_guide(library, fenced.at(offset, &text[..len]));
                }
            }
        }
    }
}

#[test]
fn every_byte_at_every_place_of_a_block() {
    for library in every_cpu_path() {
        for end in ["\n", "\r\n"] {
            let clean = inputs::guide(&mut Rng::with_seed(2), 66, end);
            for at in 0..clean.len() {
                let mut text = clean.clone();
                for byte in 0..=255 {
                    text[at] = byte;
                    agree::on_guide(library, &text);
                }
            }
        }
    }
}

#[test]
fn faults_in_one_block_do_not_cancel_out() {
    let mut rng = Rng::with_seed(3);
    for case in 0..20_000 {
        let mut text = inputs::guide(&mut rng, 80, ["\n", "\r\n"][case % 2]);
        let (at, change) = (rng.usize(..200), rng.u8(..));
        let other = at + [1, 2, 32, 64, 96][rng.usize(..5)];
        text[at] = text[at].wrapping_add(change);
        text[other] = text[other].wrapping_sub(change);
        for library in every_cpu_path() {
            agree::on_guide(library, &text);
        }
    }
}

#[test]
fn alike_runs_resume_after_odd_lines() {
    let mut rng = Rng::with_seed(4);
    let odd = ["a,y\n", "\n", "\r", "  B\tZ \r\n", "\"C\";\"X\"\n", "AY\r", "B\u{A0}X\n"];
    for _ in 0..200 {
        let mut text = Vec::new();
        for _ in 0..8 {
            let (rounds, end) = (rng.usize(..1200) >> rng.u32(..6), ["\n", "\r\n"][rng.usize(..2)]);
            text.extend(inputs::guide(&mut rng, rounds, end));
            text.extend(odd[rng.usize(..odd.len())].bytes());
        }
        for library in every_cpu_path() {
            assert!(library.score(&text).is_ok());
            agree::on_guide(library, &text);
        }
    }
}

#[test]
fn any_spelling_is_a_model_and_any_byte_may_break_it() {
    let (mut rng, mut fenced) = (Rng::with_seed(5), Fenced::new());
    for text in inputs::alike_guides(&mut rng, 150) {
        for library in every_cpu_path() {
            for len in 0..=text.len() {
                agree::on_guide(library, fenced.at_end(&text[..len]));
                agree::on_guide(library, fenced.at(0, &text[..len]));
            }
            for _ in 0..3000 {
                let (mut text, at) = (text.clone(), rng.usize(..text.len()));
                text[at] = [
                    rng.u8(..),
                    text[at].wrapping_add_signed(rng.i8(-3..=3)),
                    text[rng.usize(..9)],
                ][rng.usize(..3)];
                agree::on_guide(library, &text);
            }
        }
    }
}
