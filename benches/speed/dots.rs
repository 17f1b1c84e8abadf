//! The dots puzzle, on square boards.

use std::ptr::null_mut;

use fastrand::Rng;

use crate::baselines::BASELINES;
use crate::race::{Builds, Target};
use crate::support::api::{Library, OK};
use crate::support::inputs;
use crate::support::oracle::dots::line_count;

/// The memory that either solver needs.
struct Solver {
    side: u32,
    result: Vec<u32>,
    drawn: Vec<u8>,
    sides: Vec<u8>,
    stack: Vec<u32>,
}

impl Solver {
    fn new(side: u32) -> Self {
        let (lines, boxes) = (line_count((side, side)) as usize, (side * side) as usize);
        Self {
            side,
            result: vec![0; lines],
            drawn: vec![0; lines],
            sides: vec![0; boxes],
            stack: vec![0; boxes],
        }
    }

    fn play(&mut self, library: &Library, lines: &[u32]) -> &[u32] {
        let (side, cap, result, mut len) =
            (self.side, self.result.len(), self.result.as_mut_ptr(), 0);
        // SAFETY: every pointer is valid for its length.
        let status = unsafe {
            (library.dots_play)(
                lines.as_ptr(),
                lines.len(),
                side,
                side,
                result,
                cap,
                &mut len,
                null_mut(),
            )
        };
        assert_eq!(status, OK);
        &self.result[..len]
    }

    fn play_plainly(&mut self, lines: &[u32]) -> &[u32] {
        let (drawn, sides) = (self.drawn.as_mut_ptr(), self.sides.as_mut_ptr());
        let (side, stack, result) = (self.side, self.stack.as_mut_ptr(), self.result.as_mut_ptr());
        // SAFETY: the lines are on the board, and the arrays are sized for it.
        let len = unsafe {
            (BASELINES.play)(lines.as_ptr(), lines.len(), side, side, drawn, sides, stack, result)
        };
        &self.result[..len]
    }
}

pub fn run(builds: Builds) {
    builds.heading();
    let mut rng = Rng::with_seed(0);
    for (side, count) in [(26, 500), (1000, 4)] {
        let board = (side, side);
        let mut compare = |kind: &str, least: f64, make: &dyn Fn(&mut Rng) -> Vec<u32>| {
            let cases: Vec<Vec<u32>> = (0..count).map(|_| make(&mut rng)).collect();
            let (mut ours, mut theirs) = (Solver::new(side), Solver::new(side));
            for lines in &cases {
                assert!(
                    ours.play(builds.library, lines) == theirs.play_plainly(lines),
                    "the lines differ"
                );
            }
            builds.race(
                [&format!("Dots, {side}x{side}, {kind}"), "a worklist"],
                Target::Faster(least),
                count,
                |library, at| _ = ours.play(library, &cases[at]),
                |at| _ = theirs.play_plainly(&cases[at]),
            );
        };
        for percent in [30, 50, 70] {
            compare(&format!("{percent}% of lines"), 8.0, &|rng| {
                inputs::lines(rng, board, percent)
            });
        }
        compare("a spiral", 1.0, &|_| inputs::spiral(board));
        compare("a maze", 1.0, &|rng| inputs::maze(rng, board));
    }

    let [mut whole, mut tenth] =
        [1000, 316].map(|side| (Solver::new(side), inputs::spiral((side, side))));
    builds.race(
        ["Dots, 1000x1000, a spiral", "a tenth of the boxes"],
        Target::Tenfold,
        1,
        |library, _| _ = whole.0.play(library, &whole.1),
        |_| _ = tenth.0.play(builds.library, &tenth.1),
    );
}
