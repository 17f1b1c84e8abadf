//! Seeded inputs.

use fastrand::Rng;

use super::oracle::dots::{line_count, sides};
use super::oracle::text::NOT_ASCII;

pub fn guide(rng: &mut Rng, rounds: usize, line_end: &str) -> Vec<u8> {
    let mut text = Vec::with_capacity(rounds * 5);
    for _ in 0..rounds {
        text.extend([rng.u8(b'A'..=b'C'), b' ', rng.u8(b'X'..=b'Z')]);
        text.extend(line_end.bytes());
    }
    text
}

/// Guides in each of which all lines are spelt alike.
pub fn alike_guides(rng: &mut Rng, rounds: usize) -> Vec<Vec<u8>> {
    let mut spelt = |gap: &str, end: &str| {
        String::from_utf8(guide(rng, rounds, "\n")).unwrap().replace(' ', gap).replace('\n', end)
    };
    let spellings =
        [(" ", "\n"), (" ", "\r\n"), ("\t", "\r"), (",", " \n"), ("", "\n"), ("’, ‘", "\r\n\r\n")];
    let mut texts = spellings.map(|(gap, end)| spelt(gap, end).into_bytes()).to_vec();
    texts.push(spelt(";", "\n").to_lowercase().into());
    texts.extend_from_slice(&encodings(&spelt(" ", "\r\n"))[3..]);
    texts
}

/// Lists of moves in the forms that are read in bulk, with some longer distances among them.
pub fn move_texts(rng: &mut Rng, count: usize) -> Vec<String> {
    let spellings = [("", " "), ("", ""), ("", "\t;\r\n"), ("\"", ", "), ("'", ","), ("\"", "")];
    let spell = |(quote, gap): (&str, &str)| {
        let mut one = |_| {
            let farthest = [9, 9, 99, 999, 9999, 9999, 99, 20_000][rng.usize(..8)];
            format!("{quote}{}{quote}", moves(rng, 1, farthest)[0])
        };
        Vec::from_iter((0..count).map(&mut one)).join(gap)
    };
    spellings.map(spell).into()
}

pub fn moves(rng: &mut Rng, count: usize, farthest: u32) -> Vec<String> {
    let mut one = || format!("{}{}", ["N", "E", "S", "W"][rng.usize(..4)], rng.u32(..=farthest));
    (0..count).map(|_| one()).collect()
}

/// A share of a board's lines, shuffled.
pub fn lines(rng: &mut Rng, board: (u32, u32), percent: usize) -> Vec<u32> {
    let mut lines: Vec<u32> = (1..=line_count(board)).collect();
    rng.shuffle(&mut lines);
    lines.truncate(lines.len() * percent / 100);
    lines
}

/// The walls of one corridor that winds from the top left to the middle.
pub fn spiral(board: (u32, u32)) -> Vec<u32> {
    // Going straight on while it can, a walk from the corner spirals by itself.
    let mut heading = 0;
    walls(board, |ways| {
        heading = if ways.contains(&heading) { heading } else { ways[0] };
        heading
    })
}

/// The walls of a random maze that is entered at the top left.
pub fn maze(rng: &mut Rng, board: (u32, u32)) -> Vec<u32> {
    walls(board, |ways| ways[rng.usize(..ways.len())])
}

/// The lines that a depth-first walk through all boxes does not cross. Playing them fills the
/// board, from the dead ends back. `choose` picks among open headings: east, south, west, north.
fn walls(board: (u32, u32), mut choose: impl FnMut(&[usize]) -> usize) -> Vec<u32> {
    let (width, height) = board;
    let mut crossed = vec![false; line_count(board) as usize + 1];
    let mut seen = vec![false; (width * height) as usize];
    let mut path = vec![(0u32, 0u32)];
    crossed[1] = true;
    while let Some(&(x, y)) = path.last() {
        seen[(y * width + x) as usize] = true;
        let next = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        let is_new =
            |(x, y): (u32, u32)| x < width && y < height && !seen[(y * width + x) as usize];
        let ways: Vec<usize> = (0..4).filter(|&way| is_new(next[way])).collect();
        if ways.is_empty() {
            path.pop();
            continue;
        }
        let way = choose(&ways);
        let [top, left, right, bottom] = sides(board, x, y);
        crossed[[right, bottom, left, top][way] as usize] = true;
        path.push(next[way]);
    }
    (1..=line_count(board)).filter(|&line| !crossed[line as usize]).collect()
}

/// `text` in each encoding that the readers take.
pub fn encodings(text: &str) -> [Vec<u8>; 5] {
    let in_windows_1252 = |character: char| {
        let found = NOT_ASCII.iter().find(|it| it.0 == character);
        found.map_or(u8::try_from(character).unwrap_or(b'~'), |it| it.1)
    };
    let marked = format!("\u{FEFF}{text}");
    [
        text.into(),
        marked.clone().into(),
        text.chars().map(in_windows_1252).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}
