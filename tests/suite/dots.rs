//! The dots puzzle, on every CPU path.

use fastrand::Rng;

use crate::support::build::{SHIPPED, every_cpu_path};
use crate::support::calls::value;
use crate::support::oracle::dots::{line_count, sides};
use crate::support::{agree, inputs};

#[test]
fn published_examples() {
    let play = |lines: &[u32]| SHIPPED.play(lines, (2, 2)).unwrap();
    assert!(play(&[]).is_empty());
    assert_eq!(play(&[1, 3, 4]), [1, 3, 4, 6]);
    assert_eq!(play(&[4, 1, 1, 3]), [1, 3, 4, 6]);
    assert_eq!(play(&[1, 3, 8, 9, 11]), [1, 3, 4, 6, 8, 9, 11]);
    assert_eq!(play(&[1, 2, 3, 4, 5, 8, 10, 11, 12]), Vec::from_iter(1..=12));
}

#[test]
fn every_subset_of_the_smallest_boards() {
    for library in every_cpu_path() {
        for board in [(1, 1), (2, 1), (1, 2), (2, 2)] {
            for subset in 0..1u32 << line_count(board) {
                let lines = (1..=line_count(board)).filter(|line| subset >> (line - 1) & 1 == 1);
                agree::on_lines(library, &Vec::from_iter(lines), board);
            }
        }
    }
}

#[test]
fn random_lines_on_every_shape() {
    let mut rng = Rng::with_seed(1);
    let small = (1..=70).flat_map(|width| (1..=36).map(move |height| (width, height)));
    // The thin ones stand on both sides of the size at which the bits move to the output.
    let thin = [680, 681, 682, 683, 684, 4096].into_iter().flat_map(|side| [(side, 1), (1, side)]);
    for board in small.chain(thin).chain([(4096, 3), (3, 4096), (200, 200)]) {
        for percent in [rng.usize(..=100), rng.usize(30..60)] {
            let mut lines = inputs::lines(&mut rng, board, percent);
            lines.extend_from_within(..lines.len() / 8);
            for library in every_cpu_path() {
                agree::on_lines(library, &lines, board);
            }
        }
    }
}

#[test]
fn a_chain_of_any_length_fills_the_board() {
    let mut rng = Rng::with_seed(2);
    for board in [(1, 4096), (4096, 1), (26, 26), (31, 33), (1000, 1000)] {
        for lines in [inputs::spiral(board), inputs::maze(&mut rng, board)] {
            assert_eq!(lines.len() as u32, line_count(board) - board.0 * board.1);
            for library in every_cpu_path() {
                assert!(library.play(&lines, board).unwrap().into_iter().eq(1..=line_count(board)));
            }
        }
    }
}

#[test]
fn a_long_corridor_with_a_gap_or_a_bar() {
    let mut rng = Rng::with_seed(4);
    for board in (1..=100).flat_map(|side| [(side, 1), (side, 4), (3, side)]) {
        for _ in 0..6 {
            let mut lines = inputs::spiral(board);
            lines.swap_remove(rng.usize(..lines.len()));
            lines.extend((0..rng.usize(..3)).map(|_| rng.u32(1..=line_count(board))));
            for library in every_cpu_path() {
                agree::on_lines(library, &lines, board);
            }
        }
    }
}

#[test]
fn the_first_line_off_the_board_is_blamed() {
    let mut rng = Rng::with_seed(3);
    for board in [(5, 5), (40, 40)] {
        for len in 1..100 {
            let mut lines: Vec<u32> = (0..len).map(|_| rng.u32(1..=line_count(board))).collect();
            for bad in [0, line_count(board) + 1, 1 << 31, u32::MAX] {
                lines[rng.usize(..len)] = bad;
                for library in every_cpu_path() {
                    agree::on_lines(library, &lines, board);
                }
            }
        }
    }
}

#[test]
fn numbers_and_locations_convert_both_ways() {
    for (width, height) in [(1, 1), (2, 2), (3, 7), (7, 3), (4096, 2)] {
        let mut found = 0;
        for row in (0..height + 3).chain([u32::MAX]) {
            for column in (0..width + 3).chain([u32::MAX]) {
                for orientation in 0..3 {
                    // SAFETY: no pointers.
                    let line =
                        unsafe { (SHIPPED.dots_line_at)(width, height, row, column, orientation) };
                    if line != 0 {
                        assert_eq!(line, sides((width, height), column, row)[orientation as usize]);
                        // SAFETY: every pointer is valid.
                        let location = value(|out, error| unsafe {
                            (SHIPPED.dots_line_locate)(width, height, line, out, error)
                        });
                        assert_eq!(location, Ok([row, column, orientation]));
                        found += 1;
                    }
                }
            }
        }
        assert_eq!(found, line_count((width, height)));
    }
}
