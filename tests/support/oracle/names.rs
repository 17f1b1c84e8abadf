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

/// The left or lower line of 1x1 is `b1` or `a2`.
pub fn midpoint((width, height): (u32, u32), line: u32) -> String {
    let (y, x) = ((2 * line - 1) / (2 * width + 1), (2 * line - 1) % (2 * width + 1));
    format!("{}{}", FILES[x as usize].to_lowercase(), 2 * height + 1 - y)
}

/// Its file and its rank, both from 1.
fn point(reader: &mut Reader) -> Result<(u32, u32), Place> {
    if !is_at_a_dot(reader) {
        return Err(reader.peek().1);
    }
    let file = reader.take_all(LETTERS);
    Ok((FILES.iter().position(|it| *it == file).unwrap() as u32 + 1, reader.number()?))
}

/// A point's column and row, from 0 at the top left of a grid of this size.
fn point_on(reader: &mut Reader, (width, height): (u32, u32)) -> Result<(u32, u32), Place> {
    let (place, (file, rank)) = (reader.peek().1, point(reader)?);
    let y = (0..=height).find(|&y| height + 1 - y == rank);
    (file <= width + 1).then_some(file - 1).zip(y).ok_or(place)
}

fn looks_like_midpoints(reader: &Reader) -> bool {
    let mut ahead = reader.clone();
    let points = Vec::from_iter([point(&mut ahead), point(&mut ahead)].into_iter().flatten());
    points.iter().all(|(file, rank)| (file ^ rank) & 1 == 1) && ahead.take("-").is_err()
}

/// Reads the items of one list.
pub fn lines_on(board: (u32, u32)) -> impl FnMut(&mut Reader) -> Result<Vec<(Place, u32)>, Place> {
    let (mut turns, mut are_midpoints, mut count) = (Vec::<u64>::new(), None, 0);
    move |reader| {
        count += 1;
        let place = reader.peek().1;
        if !is_at_a_dot(reader) {
            let number = reader.number()?;
            let due = turns.last().map(|it| it + 1);
            let mut ahead = reader.clone();
            let has_stop = ahead.take(".").is_ok();
            ahead.take_all(if has_stop { " \n,;" } else { " \n,;\"'" });
            let is_before_a_name = is_at_a_dot(&ahead);
            if !(has_stop && is_before_a_name) {
                let is_due = due == Some(number.into()) || (count, number) == (1, 1);
                let is_line = (1..=line_count(board)).contains(&number);
                return (is_line && !(is_due && is_before_a_name))
                    .then(|| vec![(place, number)])
                    .ok_or(place);
            }
            if due.is_some_and(|due| due != u64::from(number)) {
                return Err(place);
            }
            turns.push(number.into());
            *reader = ahead;
        }
        let are_midpoints = *are_midpoints.get_or_insert_with(|| looks_like_midpoints(reader));
        let mut lines = Vec::new();
        while lines.is_empty() || are_midpoints && is_at_a_dot(reader) {
            lines.push(if are_midpoints { by_midpoint } else { by_dots }(reader, board)?);
            reader.take_all("?!");
        }
        Ok(lines)
    }
}

fn line_through((x, y): (u32, u32), width: u32) -> u32 {
    (y * (2 * width + 1) + x).div_ceil(2)
}

fn by_midpoint(reader: &mut Reader, (width, height): (u32, u32)) -> Result<(Place, u32), Place> {
    let (place, (x, y)) = (reader.peek().1, point_on(reader, (2 * width, 2 * height))?);
    let is_a_line = (x + y) % 2 == 1 && reader.peek().0 != '-';
    is_a_line.then_some((place, line_through((x, y), width))).ok_or(place)
}

fn by_dots(reader: &mut Reader, board: (u32, u32)) -> Result<(Place, u32), Place> {
    let (place, (x1, y1)) = (reader.peek().1, point_on(reader, board)?);
    _ = reader.take("-");
    let (x2, y2) = point_on(reader, board)?;
    let number = line_through((x1 + x2, y1 + y2), board.0);
    (x1.abs_diff(x2) + y1.abs_diff(y2) == 1).then_some((place, number)).ok_or(place)
}
