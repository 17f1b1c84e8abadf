//! Names of lines, by way of a grid of half boxes. On it, a line is the point between its two dots.

use std::sync::LazyLock;

use super::dots::line_count;
use super::text::{LETTERS, Place, Reader};

/// `A` to `Z`, `AA` to `ZZ`, and `AAA` to `ZZZ`.
static FILES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let longer = |files: &[String]| -> Vec<String> {
        files.iter().flat_map(|it| LETTERS.chars().map(move |last| format!("{it}{last}"))).collect()
    };
    let one = longer(&[String::new()]);
    let two = longer(&one);
    let three = longer(&two);
    [one, two, three].concat()
});

/// The left or lower dot, and then the other.
pub fn dots_of((width, height): (u32, u32), line: u32) -> [String; 2] {
    let (y, x) = ((2 * line - 1) / (2 * width + 1), (2 * line - 1) % (2 * width + 1));
    [(x / 2, y.div_ceil(2)), (x.div_ceil(2), y / 2)]
        .map(|(x, y)| format!("{}{}", FILES[x as usize].to_lowercase(), height + 1 - y))
}

pub fn name(board: (u32, u32), line: u32) -> String {
    dots_of(board, line).join("-")
}

pub fn is_at_a_dot(reader: &Reader) -> bool {
    let mut ahead = reader.clone();
    (1..=3).contains(&ahead.take_all(LETTERS).len()) && ahead.number().is_ok()
}

/// Its column and row, from 0 at the top left.
fn dot(reader: &mut Reader, (width, height): (u32, u32)) -> Result<(u32, u32), Place> {
    let place = reader.peek().1;
    if !is_at_a_dot(reader) {
        return Err(place);
    }
    let (file, rank) = (reader.take_all(LETTERS), reader.number()?);
    let x = (0..=width).find(|&x| FILES[x as usize] == file);
    x.zip((0..=height).find(|&y| height + 1 - y == rank)).ok_or(place)
}

/// A line's number or its name, which may follow the number of a turn.
pub fn line(reader: &mut Reader, board: (u32, u32)) -> Result<(Place, u32), Place> {
    let mut ahead = reader.clone();
    if ahead.number().is_ok() && ahead.take(".").is_ok() {
        ahead.take_all(" \n");
        if is_at_a_dot(&ahead) {
            *reader = ahead;
        }
    }
    let place = reader.peek().1;
    if !is_at_a_dot(reader) {
        let number = reader.number()?;
        return (1..=line_count(board)).contains(&number).then_some((place, number)).ok_or(place);
    }
    let (x1, y1) = dot(reader, board)?;
    _ = reader.take("-");
    let (x2, y2) = dot(reader, board)?;
    let number = ((y1 + y2) * (2 * board.0 + 1) + x1 + x2).div_ceil(2);
    (x1.abs_diff(x2) + y1.abs_diff(y2) == 1).then_some((place, number)).ok_or(place)
}
