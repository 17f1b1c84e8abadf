//! Looks over all boxes until none has three sides.

use super::names;
use super::text::{Place, Reader};

pub const BRACKETS: &[(&str, char)] = &[("[", ']'), ("{", '}'), ("(", ')')];

pub fn line_count((width, height): (u32, u32)) -> u32 {
    width * (height + 1) + height * (width + 1)
}

/// The top, left, right and bottom of a box.
pub fn sides((width, _): (u32, u32), column: u32, row: u32) -> [u32; 4] {
    let top = row * (2 * width + 1) + column + 1;
    [top, top + width, top + width + 1, top + 2 * width + 1]
}

/// The sides of each box, row by row.
pub fn boxes(board: (u32, u32)) -> Vec<[u32; 4]> {
    (0..board.0 * board.1).map(|at| sides(board, at % board.0, at / board.0)).collect()
}

pub fn play(lines: &[u32], board: (u32, u32)) -> Vec<u32> {
    let mut drawn = vec![false; line_count(board) as usize + 1];
    lines.iter().for_each(|&line| drawn[line as usize] = true);
    let (boxes, mut changed) = (boxes(board), true);
    while std::mem::take(&mut changed) {
        for sides in &boxes {
            if sides.iter().filter(|&&side| drawn[side as usize]).count() == 3 {
                sides.iter().for_each(|&side| drawn[side as usize] = true);
                changed = true;
            }
        }
    }
    (1..=line_count(board)).filter(|&line| drawn[line as usize]).collect()
}

pub fn read(bytes: &[u8], board: (u32, u32)) -> Result<Vec<u32>, Place> {
    let items = Reader::with_comments(bytes).list(BRACKETS, true, names::lines_on(board))?;
    Ok(items.concat().into_iter().map(|it| it.1).collect())
}
