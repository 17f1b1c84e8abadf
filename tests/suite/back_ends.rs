//! Cases for the vector back ends that this machine cannot run, with the oracles' answers.
//!
//! `tests/embedding/replay.c` and `bindings/js/test/replay.test.js` run them at every alignment.
//! A case is six little-endian words, an input and an answer. The words are its kind, a width, a
//! height, a status, and the lengths of the two. A failure's answer is its index, line and column.

use std::fs;
use std::path::Path;

use fastrand::Rng;

use crate::support::api::{BAD_INPUT, BYTES, OK};
use crate::support::build::{SCRATCH, program, run};
use crate::support::inputs;
use crate::support::oracle::text::Place;
use crate::support::oracle::{dots, rps, sketch};

#[derive(Default)]
struct Cases {
    bytes: Vec<u8>,
    count: usize,
}

fn longs(values: [u64; 3]) -> Vec<u8> {
    values.map(u64::to_le_bytes).concat()
}

fn words(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

impl Cases {
    fn add(
        &mut self,
        kind: u32,
        (width, height): (u32, u32),
        input: &[u8],
        answer: Result<Vec<u8>, Place>,
    ) {
        let (status, answer) =
            answer.map_or_else(|place| (BAD_INPUT, longs(place.into())), |it| (OK, it));
        let header =
            words(&[kind, width, height, status as u32, input.len() as u32, answer.len() as u32]);
        self.bytes.extend([&header, input, &answer].concat());
        self.count += 1;
    }

    fn guide(&mut self, text: &[u8]) {
        self.add(
            0,
            (0, 0),
            text,
            rps::score(text).map(|it| longs([it.rounds, it.part1, it.part2])),
        );
    }

    fn moves(&mut self, text: &[u8], size: (u32, u32)) {
        self.add(1, size, text, sketch::read(text).map(|moves| sketch::draw(&moves, size, BYTES)));
    }

    fn lines(&mut self, lines: &[u32], board: (u32, u32)) {
        self.add(2, board, &words(lines), Ok(words(&dots::play(lines, board))));
    }
}

/// `text` at every length up to some blocks, whole, and with a wrong byte at each early place.
fn variants(rng: &mut Rng, text: &[u8]) -> Vec<Vec<u8>> {
    let mut all = Vec::from_iter((0..400).chain([text.len()]).map(|len| text[..len].to_vec()));
    for at in 0..200 {
        for byte in
            [text[at].wrapping_add(3), text[at].wrapping_sub(1), text[at] ^ 0x80, rng.u8(..)]
        {
            all.push([&text[..at], &[byte], &text[at + 1..400]].concat());
        }
    }
    all
}

#[test]
fn cases_are_written_and_this_machine_passes_them() {
    let (mut rng, mut cases) = (Rng::with_seed(1), Cases::default());
    for text in inputs::alike_guides(&mut rng, 2000) {
        variants(&mut rng, &text).iter().for_each(|text| cases.guide(text));
    }
    for text in inputs::move_texts(&mut rng, 300) {
        for text in variants(&mut rng, text.as_bytes()) {
            cases.moves(&text, (rng.u32(1..140), rng.u32(1..4)));
        }
    }
    for side in 1..60 {
        cases.lines(&inputs::lines(&mut rng, (side, side), 40), (side, side));
    }
    let path = Path::new(SCRATCH).join("cases.bin");
    fs::write(&path, &cases.bytes).unwrap();
    let replay = program("replay", "c99", &["tests/embedding/replay.c"]);
    assert_eq!(
        run(std::process::Command::new(replay).arg(path)),
        format!("{} cases passed\n", cases.count)
    );
}
