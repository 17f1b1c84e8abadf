//! Drawing sketches.

use fastrand::Rng;

use crate::support::api::{BITS, BYTES, TEXT};
use crate::support::build::{SHIPPED, every_cpu_path};
use crate::support::fence::Fenced;
use crate::support::{agree, inputs};

/// Checks both readers against `rows`, which are padded with off cells to `size`.
fn assert_draws(moves: &str, size: (u32, u32), rows: &[&str]) {
    let (width, height) = (size.0 as usize, size.1 as usize);
    let row = |y: usize| format!("{:0<width$.width$}\n", rows.get(y).unwrap_or(&""));
    let expected = Ok((0..height).map(row).collect::<String>().into_bytes());
    assert_eq!(SHIPPED.draw(&Vec::from_iter(moves.split(' ')), size, TEXT), expected);
    assert_eq!(SHIPPED.draw_text(moves.as_bytes(), size, TEXT), expected);
}

#[test]
fn published_examples() {
    let letters = "E1 S2 N2 S2 N1 E3 W3 E3 S4 N4 S3 N3 S2 N2 S1 N1 E1 W1 E2 W1 E2 W1 E3 W1 E1 S3 \
        E1 S1 E3 N1 E1 N3 S2 N1 W1 N1 W3 E4 W3";
    let rows = [
        "0000000000000000",
        "0111111000111100",
        "0000100001000110",
        "0000100001000000",
        "0000100001100110",
        "0000100000111100",
    ];
    for size in [(50, 50), (16, 7), (1, 1), (15, 15)] {
        assert_draws(letters, size, &rows);
    }
    assert_draws(&format!("{letters} N0"), (16, 7), &rows);
    assert_draws("E3", (5, 1), &["01110"]);
    assert_draws("E3 W2", (5, 1), &["00010"]);
    assert_draws("E7 W2", (5, 1), &["01001"]);
}

#[test]
fn a_wall_ends_any_distance() {
    for distance in ["32768", "65536", "2147483648", "4294967296", "18446744073709551617"] {
        assert_draws(&format!("E{distance} W0002"), (5, 1), &["01001"]);
    }
    assert_draws(&format!("E{}7 W{}", "0".repeat(999), "9".repeat(999)), (5, 1), &["10001"]);
}

#[test]
fn every_width_in_every_format() {
    let mut rng = Rng::with_seed(1);
    for width in 1..=200 {
        for height in [1, 2, 63, 64, 65, rng.u32(1..100)] {
            let (count, farthest) = (rng.usize(..80), rng.u32(1..250));
            let moves = inputs::moves(&mut rng, count, farthest);
            for (library, format) in
                every_cpu_path().into_iter().flat_map(|it| [(it, TEXT), (it, BYTES), (it, BITS)])
            {
                agree::on_move_array(library, &moves, (width, height), format);
                agree::on_move_text(library, moves.join(" ").as_bytes(), (width, height), format);
            }
        }
    }
}

#[test]
fn long_lists_with_odd_moves_among_the_plain() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..1500 {
        let (count, farthest) = (rng.usize(..300), [9, 99, 9999, 20_000][rng.usize(..4)]);
        let mut moves = inputs::moves(&mut rng, count, farthest);
        for odd in ["e 3", " S2", "W00001", "'N1'", "E1S2", "", "E", "Q1", "E1.", "E:", "E1?"] {
            if rng.usize(..12) == 0 {
                moves.insert(rng.usize(..=moves.len()), odd.into());
            }
        }
        let separator =
            [" ", "\n", ", ", "\r\n", ";", "", &" ".repeat(70)][rng.usize(..7)].to_owned();
        let size = [(50, 50), (300, 70)][rng.usize(..2)];
        for library in every_cpu_path() {
            agree::on_move_array(library, &moves, size, BITS);
            agree::on_move_text(library, moves.join(&separator).as_bytes(), size, BITS);
        }
    }
}

#[test]
fn the_longest_sides() {
    let mut rng = Rng::with_seed(2);
    for size in [(32768, 3), (3, 32768), (32767, 1), (1, 32768)] {
        let moves = inputs::moves(&mut rng, 200, 40_000);
        for format in [TEXT, BYTES, BITS] {
            agree::on_move_array(&SHIPPED, &moves, size, format);
        }
    }
}

#[test]
fn every_length_between_unreadable_pages() {
    let mut fenced = Fenced::new();
    let odd = "E1 S22,W333 e4444;N55555\nS666666E7777777W88888888s999999999 'E3' W 2 n01";
    let plain = inputs::moves(&mut Rng::with_seed(4), 90, 150).join(" ");
    for library in every_cpu_path() {
        for text in [odd, &plain].map(str::as_bytes) {
            for (start, end) in
                (0..odd.len()).flat_map(|start| (start..=text.len()).map(move |end| (start, end)))
            {
                agree::on_move_text(library, fenced.at_end(&text[start..end]), (20, 10), BYTES);
                agree::on_move_text(library, fenced.at(start, &text[..end]), (70, 3), BITS);
            }
        }
    }
}

#[test]
fn every_byte_at_every_place_of_a_move() {
    for clean in ["E1", "s12", "E123", "S1234", "E00012", "E000012", "S0000012"] {
        for at in 0..clean.len() {
            for (library, byte) in
                every_cpu_path().into_iter().flat_map(|it| (1..=255).map(move |byte| (it, byte)))
            {
                let mut odd = clean.as_bytes().to_vec();
                odd[at] = byte;
                agree::on_move_array(library, &[&b"E2"[..], &odd], (30, 30), BITS);
                agree::on_move_text(library, &[&odd, &b" S1 E2 S3"[..]].concat(), (30, 30), BITS);
            }
        }
    }
}

#[test]
fn something_odd_at_every_place_of_a_long_text() {
    for separator in [" ", ""] {
        let plain = inputs::moves(&mut Rng::with_seed(5), 140, 1500).join(separator);
        for (before, after) in (0..=plain.len()).map(|at| plain.split_at(at)) {
            for odd in [" ", "\n", "7", "00000", " 7", "E", ".", "\t", "'"] {
                let text = [before, odd, after].concat();
                for library in every_cpu_path() {
                    agree::on_move_text(library, text.as_bytes(), (2000, 2), BITS);
                }
            }
        }
    }
}

#[test]
fn quotes_gaps_and_long_distances_at_every_place_of_a_window() {
    let (mut rng, mut fenced) = (Rng::with_seed(9), Fenced::new());
    for text in inputs::move_texts(&mut rng, 150) {
        for library in every_cpu_path() {
            for len in 0..=text.len() {
                agree::on_move_text(library, fenced.at_end(&text.as_bytes()[..len]), (70, 9), BITS);
            }
            for _ in 0..3000 {
                let mut text = text.clone().into_bytes();
                let at = rng.usize(..text.len() - 2);
                let stray = (0..rng.usize(..3))
                    .map(|_| b"\"\"'' ,\tEn07}\x80"[rng.usize(..13)])
                    .collect::<Vec<_>>();
                text.splice(at..at + rng.usize(..3), stray);
                agree::on_move_text(library, &text, (30, 9), BITS);
            }
        }
    }
}
