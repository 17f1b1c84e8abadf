//! No call of the library gives a nimber, so they are tested here, against plain recursion.

use std::vec;
use std::vec::Vec;

use fastrand::Rng;

use super::nimbers::Nimber;
use super::*;
use crate::dots::Board;
use crate::dots::board::Line;
use crate::dots::search::budget::Budget;
use crate::dots::search::root::LONG;
use crate::dots::search::tie_breaker::TieBreaker;
use crate::dots::search::tt::{Bucket, Table};

const HEAPS: usize = 8;

/// Nimbers by the set of free lines, where `boxes` has each box's sides as a set.
///
/// Nimstring by its rules: who completes a box must move again, and who cannot move loses. A nimber
/// is the size of the nim heap beside which the mover loses.
fn nimstring(lines: usize, boxes: &[usize]) -> Vec<Option<Nimber>> {
    let mut wins: Vec<[bool; HEAPS]> = Vec::new();
    for free in 0..1usize << lines {
        let mut here = [false; HEAPS];
        for heap in 0..HEAPS {
            let is_winning = |line: usize| {
                wins[free ^ line][heap] == boxes.iter().any(|sides| sides & free == line)
            };
            let mut moves = (0..lines).map(|at| 1 << at).filter(|line| free & line != 0);
            here[heap] = here[..heap].contains(&false) || moves.any(is_winning);
        }
        wins.push(here);
    }
    wins.iter().map(|here| here.iter().position(|wins| !wins).map(|it| it as Nimber)).collect()
}

/// The same for the game whose only moves are the safe lines.
fn safe_lines_only(lines: usize, boxes: &[usize]) -> Vec<Option<Nimber>> {
    let mut nimbers = Vec::new();
    for free in 0..1usize << lines {
        let is_safe = |line: &usize| {
            free & line != 0
                && boxes.iter().all(|sides| sides & line == 0 || (sides & free).count_ones() > 2)
        };
        let next = Vec::from_iter(
            (0..lines).map(|at| 1 << at).filter(is_safe).map(|line| nimbers[free ^ line]),
        );
        nimbers.push((0..).find(|&nimber| !next.contains(&Some(nimber))));
    }
    nimbers
}

#[test]
fn nimbers_and_winning_lines_equal_plain_recursion() {
    let (mut rng, mut seen) = (Rng::with_seed(1), [0; HEAPS]);
    for case in 0..120 {
        let board = Board::new(rng.u32(1..5), rng.u32(3..5)).ok().unwrap();
        let (mut start, ties) = (Position::new(board, |_| true), TieBreaker::new(case, 0));
        while start.free().len() > 17 {
            let line = if case % 4 < 2 {
                rng.usize(..board.line_count())
            } else {
                heuristic::careful(&start, ties).unwrap()
            };
            if start.is_free(line) {
                start.draw_and_take(line);
            }
        }
        let lines = Vec::from_iter(start.free().iter());
        let set = |has: &dyn Fn(Line) -> bool| {
            (0..lines.len()).filter(|&at| has(lines[at])).map(|at| 1 << at).sum::<usize>()
        };
        let boxes = Vec::from_iter(
            board.boxes().map(|it| set(&|line| board.sides(it.top).contains(&line))),
        );
        let (rules, nimbers) = match case % 2 {
            0 => (Rules::Standard, nimstring(lines.len(), &boxes)),
            _ => (Rules::Chain, safe_lines_only(lines.len(), &boxes)),
        };
        let nimber_of = |position: &Position| nimbers[set(&|line| position.is_free(line))];

        // One table for all positions, and in some cases one that forgets nearly everything.
        let mut buckets = vec![Bucket::default(); if case % 3 == 0 { 1 } else { 1000 }];
        let (table, budget) = (&mut Table::new(&mut buckets, 0, 0), &mut Budget { left: u64::MAX });
        let mut nimstring = Nimstring { rules, ties, table, budget, hope: None };
        for _ in 0..20 {
            let mut position = start.clone();
            while position.boxes_left() > 0 {
                let nimber = nimber_of(&position).unwrap();
                seen[usize::from(nimber)] += 1;
                for asked in 0..4 {
                    assert_eq!(nimstring.has_nimber(&position, asked).ok(), Some(asked == nimber));
                }
                let win = nimstring.line_to(&position, 0).ok().unwrap();
                assert_eq!(win.is_some(), nimber != 0);
                if let Some(line) = win {
                    let mut next = position.clone();
                    assert!(next.draw_and_take(line) < LONG);
                    assert_eq!(nimber_of(&next), Some(0));
                }
                position.draw_and_take(rng.choice(Vec::from_iter(position.free().iter())).unwrap());
            }
        }
    }
    assert!(seen[..4].iter().all(|&count| count > 20), "{seen:?}");
}
