//! Completes one chain of boxes. That needs no queue, because a new line touches only one more box.

use super::bits;
use crate::dots::board::{Board, Line};

/// Completes the box under `top` if it has three sides, then the box behind the new line, and so
/// on. `lines` has a bit for each line, and a word more.
#[inline(always)]
pub fn follow(board: Board, lines: &mut [u32], top: Line) {
    let (stride, last_row, last_column) = (board.stride(), board.height() - 1, board.width() - 1);
    let (mut row, mut column) = (top / stride, top % stride);
    loop {
        let [top, left, right, bottom] = board.sides(row * stride + column);
        let on_board = match [top, left, right, bottom].map(|side| bits::get(lines, side)) {
            [false, true, true, true] => {
                along_column(lines, top, [left, right], -(stride as isize), &mut row, 0)
            }
            [true, false, true, true] => along_row(lines, left, [top, bottom], -1, &mut column, 0),
            [true, true, false, true] => {
                along_row(lines, right, [top, bottom], 1, &mut column, last_column)
            }
            [true, true, true, false] => {
                along_column(lines, bottom, [left, right], stride as isize, &mut row, last_row)
            }
            _ => false,
        };
        if !on_board {
            return;
        }
    }
}

/// Completes boxes straight on, each `step` lines from the last, while the chain does not turn.
/// `row` stops at the next box. Returns false if the chain left the board at the row `edge`.
#[inline(always)]
fn along_column(
    lines: &mut [u32],
    mut ahead: Line,
    mut walls: [Line; 2],
    step: isize,
    row: &mut usize,
    edge: usize,
) -> bool {
    loop {
        bits::set(lines, ahead);
        if *row == edge {
            return false;
        }
        *row = row.wrapping_add_signed(step.signum());
        ahead = ahead.wrapping_add_signed(step);
        walls = walls.map(|wall| wall.wrapping_add_signed(step));
        if !bits::get(lines, walls[0]) || !bits::get(lines, walls[1]) || bits::get(lines, ahead) {
            return true;
        }
    }
}

/// As [`along_column`], but for up to a word of boxes at once, as their lines are neighbours.
#[inline(always)]
fn along_row(
    lines: &mut [u32],
    ahead: Line,
    walls: [Line; 2],
    step: isize,
    column: &mut usize,
    edge: usize,
) -> bool {
    let to_edge = column.abs_diff(edge);
    let reach = to_edge.min(31);
    // The same side of the next boxes, with the nearest lowest if they lie right, else highest.
    let next = |side: Line| match step {
        1 => bits::window(lines, side + 1),
        _ => bits::window(lines, side - reach).unbounded_shl(32 - reach as u32),
    };
    let corridor = next(walls[0]) & next(walls[1]) & !next(ahead);
    let more = reach
        .min(if step == 1 { corridor.trailing_ones() } else { corridor.leading_ones() } as usize);
    bits::set_run(lines, if step == 1 { ahead } else { ahead - more }, more + 1);
    *column = column.wrapping_add_signed(step * (more as isize + 1));
    more < to_edge
}
