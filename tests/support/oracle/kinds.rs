//! What a line does, found by trying moves.

use super::dots::boxes;

pub const SAFE: u32 = 0;
pub const CAPTURE: u32 = 1;
pub const DOUBLE_DEAL: u32 = 2;
pub const DECLINE: u32 = 3;
pub const SACRIFICE: u32 = 4;
pub const LOONY: u32 = 5;

/// The free sides of each box that has so many.
fn of_degree(board: (u32, u32), free: &[u32], degree: usize) -> Vec<Vec<u32>> {
    let sides = |all: [u32; 4]| Vec::from_iter(all.into_iter().filter(|it| free.contains(it)));
    boxes(board).into_iter().map(sides).filter(|it| it.len() == degree).collect()
}

fn without(free: &[u32], line: u32) -> Vec<u32> {
    free.iter().copied().filter(|&it| it != line).collect()
}

/// Whether a double-deal is there now, or after some captures.
fn allows_a_double_deal(board: (u32, u32), free: &[u32]) -> bool {
    let mut captures = of_degree(board, free, 1).into_iter().flatten();
    free.iter().any(|&line| is_a_double_deal(board, free, line))
        || captures.any(|line| allows_a_double_deal(board, &without(free, line)))
}

/// Each box that it gives a third side shares its last one with another three-sided box.
fn is_a_double_deal(board: (u32, u32), free: &[u32], line: u32) -> bool {
    let last_sides = of_degree(board, free, 1).concat();
    let links =
        Vec::from_iter(of_degree(board, free, 2).into_iter().filter(|it| it.contains(&line)));
    !last_sides.contains(&line)
        && !links.is_empty()
        && links.iter().all(|link| last_sides.contains(&without(link, line)[0]))
}

pub fn kind(board: (u32, u32), free: &[u32], line: u32) -> u32 {
    let (last_sides, after) = (of_degree(board, free, 1).concat(), without(free, line));
    match () {
        () if last_sides.contains(&line) => CAPTURE,
        () if is_a_double_deal(board, free, line) => DOUBLE_DEAL,
        () if !last_sides.is_empty() => DECLINE,
        () if of_degree(board, &after, 1).is_empty() => SAFE,
        () if allows_a_double_deal(board, &after) => LOONY,
        () => SACRIFICE,
    }
}
