//! Random games, as programs that learn or simulate play them: list the free lines, and draw one.

use std::hint::black_box;
use std::ptr::null_mut;

use crate::baselines::BASELINES;
use crate::race::{Builds, Target};
use crate::support::api::{FREE, Library, OK, STANDARD, Standing};
use crate::support::oracle::dots::line_count;

/// So many games take turns, so that the branch predictor cannot learn them.
const LINES_IN_ALL: usize = 100_000;

/// Returns the first player's boxes. The picks are those of `play_random_game` in `baselines.c`.
fn play(library: &Library, side: u32, mut chance: u64, block: &mut [u32], free: &mut [u32]) -> u32 {
    let (game, size, mut standing) = (block.as_mut_ptr(), 4 * block.len(), Standing::default());
    // SAFETY: every pointer is valid for its length.
    unsafe {
        assert_eq!((library.dots_game_init)(game, size, side, side, 2, STANDARD, null_mut()), OK);
        for _ in 0..free.len() {
            let (out, mut count) = (free.as_mut_ptr(), 0);
            (library.dots_game_lines)(game, FREE, out, free.len(), &mut count, null_mut());
            chance = chance.wrapping_mul(6364136223846793005).wrapping_add(1);
            let line = free[(((chance >> 32) * count as u64) >> 32) as usize];
            assert_eq!((library.dots_game_move)(game, line, null_mut()), OK);
        }
        (library.dots_game_standing)(game, &mut standing, null_mut());
    }
    standing.scores[0]
}

pub fn run(builds: Builds) {
    builds.heading();
    for (side, most) in [(5, 3.0), (10, 1.5), (26, 1.5)] {
        let lines = line_count((side, side)) as usize;
        // An earlier build's block may be larger than ours.
        let (mut block, mut free) = (vec![0; 2 * lines + 64], vec![0; lines]);
        let mut ours = |it: &Library, seed| play(it, side, seed as u64, &mut block, &mut free);
        let (mut drawn, mut sides, mut free) = (vec![0; lines], vec![0; lines], vec![0; lines]);
        let mut theirs = |seed| {
            let (drawn, sides, free) = (drawn.as_mut_ptr(), sides.as_mut_ptr(), free.as_mut_ptr());
            // SAFETY: the arrays are sized for the board.
            unsafe { (BASELINES.game)(side, side, seed as u64, drawn, sides, free) }
        };
        (0..20).for_each(|seed| assert_eq!(ours(builds.library, seed), theirs(seed)));
        builds.race(
            [&format!("A random game on {side}x{side}"), "plain C"],
            Target::AtMost(most),
            LINES_IN_ALL / lines,
            |library, seed| _ = black_box(ours(library, seed)),
            |seed| _ = black_box(theirs(seed)),
        );
    }
}
