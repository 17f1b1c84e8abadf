//! Scoring guides.

use std::ptr::null_mut;

use fastrand::Rng;

use crate::baselines::BASELINES;
use crate::race::{Builds, Target};
use crate::support::api::{Library, Scores};
use crate::support::inputs;

const MIB: usize = 1 << 20;

/// A text, and what the baseline makes of its clean form.
struct Guide {
    text: Vec<u8>,
    scores: Scores,
}

impl Guide {
    fn new(seed: usize, rounds: usize, line_end: &str) -> Self {
        let text = |line_end| inputs::guide(&mut Rng::with_seed(seed as u64), rounds, line_end);
        Self { scores: unchecked(&text("\n")), text: text(line_end) }
    }

    /// With a byte order mark, and every thousandth line like `a, y` with CRLF.
    fn untidy(&self) -> Self {
        let mut text = b"\xEF\xBB\xBF".to_vec();
        for (index, line) in self.text.chunks(4).enumerate() {
            let odd = [line[0] | 0x20, b',', b' ', line[2] | 0x20, b'\r', b'\n'];
            text.extend(if index % 1000 == 999 { &odd } else { line });
        }
        Self { text, scores: self.scores }
    }

    fn score(&self, library: &Library) {
        let mut scores = Scores::default();
        // SAFETY: every pointer is valid for its length.
        unsafe {
            (library.rps_score)(self.text.as_ptr(), self.text.len(), &mut scores, null_mut())
        };
        assert_eq!(scores, self.scores);
    }

    fn scan(&self) {
        // SAFETY: the pointer is valid for its length.
        assert_eq!(unsafe { (BASELINES.scan)(self.text.as_ptr(), self.text.len()) }, 0);
    }
}

fn unchecked(text: &[u8]) -> Scores {
    let mut scores = Scores::default();
    // SAFETY: the text is clean, and every pointer is valid.
    unsafe { (BASELINES.score)(text.as_ptr(), text.len(), &mut scores) };
    scores
}

pub fn run(builds: Builds) {
    builds.heading();
    let small: Vec<Guide> = (0..64).map(|seed| Guide::new(seed, 2500, "\n")).collect();
    let ours = |library: &Library, at: usize| small[at].score(library);
    let work = "Guide, LF, 2,500 rounds";
    builds.race([work, "`memchr`"], Target::AtMost(2.5), small.len(), ours, |at| small[at].scan());
    let theirs = |at: usize| assert_eq!(unchecked(&small[at].text), small[at].scores);
    builds.race([work, "unchecked C"], Target::Faster(1.0), small.len(), ours, theirs);

    for (work, guide, most) in [
        ("Guide, LF, 4 MiB", Guide::new(0, MIB, "\n"), if builds.is_portable { 4.0 } else { 1.25 }),
        ("Guide, LF, 256 MiB", Guide::new(0, 64 * MIB, "\n"), 1.25),
        ("Guide, CRLF, 4 MiB", Guide::new(0, 4 * MIB / 5, "\r\n"), 1.8),
    ] {
        builds.race(
            [work, "`memchr`"],
            Target::AtMost(most),
            1,
            |library, _| guide.score(library),
            |_| guide.scan(),
        );
    }

    let clean = String::from_utf8(Guide::new(0, MIB, "\n").text).unwrap();
    let utf16 = |text: &str| inputs::encodings(text)[3].clone();
    for (form, text) in [
        ("lower case", clean.to_lowercase().into_bytes()),
        ("`A,Y`", clean.replace(' ', ",").into()),
        ("tabs", clean.replace(' ', "\t").into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("a trailing space", clean.replace('\n', " \n").into()),
        ("a trailing space and CRLF", clean.replace('\n', " \r\n").into()),
        ("UTF-16", utf16(&clean)),
        ("UTF-16 and CRLF", utf16(&clean.replace('\n', "\r\n"))),
    ] {
        let guide = Guide { text, scores: unchecked(clean.as_bytes()) };
        let names = [&format!("Guide, 1M rounds, {form}"), "`memchr`"];
        builds.race(
            names,
            Target::AtMost(25.0),
            1,
            |library, _| guide.score(library),
            |_| guide.scan(),
        );
    }
    let faulty = Guide { text: (clean + "A Q\n").into(), scores: Scores::default() };
    let refuse = |library: &Library, _| {
        assert_eq!(library.score(&faulty.text).unwrap_err().line, 1 + MIB as u64)
    };
    let names = ["Guide, 4 MiB, an error in the last line", "`memchr`"];
    builds.race(names, Target::AtMost(25.0), 1, refuse, |_| faulty.scan());

    let (clean, tenth) = (Guide::new(0, MIB, "\n"), Guide::new(0, MIB / 10, "\n"));
    let untidy = clean.untidy();
    let names = ["Guide, 4 MiB, marked, an odd line in 1,000", "the clean file"];
    builds.race(
        names,
        Target::AtMost(2.0),
        8,
        |library, _| untidy.score(library),
        |_| clean.score(builds.library),
    );
    let names = ["Guide, LF, 4 MiB", "a tenth of it"];
    builds.race(
        names,
        Target::Tenfold,
        8,
        |library, _| clean.score(library),
        |_| tenth.score(builds.library),
    );
}
