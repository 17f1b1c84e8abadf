//! How much workspace a search can make use of.

use std::ptr;

use crate::support::api::{BEST, CAREFUL, CHAIN, MAX_SKILL, Options, RANDOM, SKILL, STANDARD};
use crate::support::build::SHIPPED;
use crate::support::calls::dirty;
use crate::support::game::{Game, two_players};

const BUDGETS: [u64; 9] = [1, 4095, 4096, 4097, 100_000, 1 << 28, 1 << 32, 1 << 60, u64::MAX];

fn least((width, height): (u32, u32)) -> usize {
    // SAFETY: no pointers.
    unsafe { (SHIPPED.dots_search_size)(width, height) }
}

fn size_for((width, height): (u32, u32), level: u32, max_nodes: u64) -> usize {
    // SAFETY: the options are valid.
    unsafe { (SHIPPED.dots_search_size_for)(width, height, &Options { max_nodes, level, seed: 0 }) }
}

fn levels() -> impl Iterator<Item = u32> {
    [BEST, CAREFUL, RANDOM].into_iter().chain(SKILL + 1..=SKILL + MAX_SKILL)
}

#[test]
fn null_and_zeros_mean_the_defaults() {
    // SAFETY: the options may be NULL.
    let size = unsafe { (SHIPPED.dots_search_size_for)(5, 5, ptr::null()) };
    assert_eq!([size; 2], [0, 100_000].map(|nodes| size_for((5, 5), BEST, nodes)));
}

#[test]
fn it_is_zero_for_just_what_a_search_refuses() {
    let mut workspace = vec![dirty(); least((64, 64))];
    for board in [(1, 1), (64, 1), (65, 1), (1, 65)] {
        let game = Game::new(&SHIPPED, two_players(board, STANDARD));
        for level in (0..130).chain([u32::MAX]) {
            let outcome = game.search(Options { max_nodes: 1, level, seed: 0 }, &mut workspace);
            assert_eq!(size_for(board, level, 1) == 0, outcome.is_err(), "{board:?} at {level}");
        }
    }
    for board in [(0, 1), (1, 0), (u32::MAX, u32::MAX)] {
        assert_eq!(size_for(board, BEST, 0), 0);
    }
}

#[test]
fn it_grows_with_the_budget_from_the_least_size_and_never_overflows() {
    for board in [(1, 1), (5, 5), (64, 64)] {
        for level in levels() {
            let sizes = BUDGETS.map(|nodes| size_for(board, level, nodes));
            let allowed = least(board)..=isize::MAX as usize;
            assert!(
                sizes.is_sorted() && sizes.iter().all(|size| allowed.contains(size)),
                "{sizes:?}"
            );
        }
    }
}

#[test]
fn a_levels_own_budget_counts() {
    let most = |level| size_for((5, 5), level, u64::MAX);
    assert_eq!([CAREFUL, RANDOM, SKILL + 1].map(most), [least((5, 5)); 3]);
    assert!((SKILL + 1..=SKILL + MAX_SKILL).map(most).is_sorted());
    assert_eq!(most(SKILL + MAX_SKILL), most(BEST));
    let runner_up = SKILL + MAX_SKILL - 1;
    assert!(size_for((5, 5), runner_up, 10_000) < most(runner_up) && most(runner_up) < 16 << 20);
}

#[test]
fn more_workspace_never_changes_a_choice() {
    let mut has_less_mattered = false;
    for seed in 0..24 {
        let (board, left) = [((3, 3), 24), ((4, 4), 25), ((5, 5), 33)][seed as usize % 3];
        let setup = two_players(board, [STANDARD, CHAIN][seed as usize % 2]);
        let game = Game::careful(&SHIPPED, setup, left, seed);
        let best = [1000, 4097, 20_001, 0].map(|nodes| (BEST, nodes));
        let skills = (SKILL + 6..SKILL + MAX_SKILL).map(|level| (level, u64::MAX));
        for (level, max_nodes) in best.into_iter().chain(skills) {
            let options = Options { max_nodes, level, seed };
            let search = |size| game.search(options, &mut vec![dirty(); size]).unwrap();
            let size = size_for(board, level, max_nodes);
            let choice = search(size);
            for more in [size + 64, 4 * size + 1] {
                assert_eq!(search(more), choice, "{setup:?} {options:?}");
            }
            has_less_mattered |= search(least(board)) != choice;
        }
    }
    assert!(has_less_mattered, "these searches are too easy to depend on their workspace");
}

/// A table that is a little too small seldom changes a choice, but this shows it at once.
#[test]
fn a_search_touches_nothing_past_it() {
    let game = Game::new(&SHIPPED, two_players((3, 3), CHAIN));
    let best = [4096, 4099, 30_000, 0].map(|nodes| (BEST, nodes));
    for (level, max_nodes) in best.into_iter().chain([(SKILL + MAX_SKILL - 1, u64::MAX)]) {
        let size = size_for((3, 3), level, max_nodes);
        for seed in 0..if level == BEST { 1 } else { 100 } {
            let mut workspace = vec![dirty(); size + 4096];
            game.search(Options { max_nodes, level, seed }, &mut workspace).unwrap();
            assert_eq!(workspace[size..], [dirty::<u8>(); 4096], "{level}, {max_nodes}, {seed}");
        }
    }
}
