//! The opponent with three players or more.

use fastrand::Rng;

use crate::support::api::{BEST, CAREFUL, CHAIN, FREE, Options, SKILL, STANDARD, Setup};
use crate::support::build::SHIPPED;
use crate::support::engine::Engine;
use crate::support::game::{Game, NO_LIMIT, two_players, workspace};

/// The percentage of 5x5 games that a level wins against two careful players, with ties shared.
fn wins(level: u32, rules: u32, games: u32) -> f64 {
    let (setup, mut workspace) =
        (Setup { players: 3, ..two_players((5, 5), rules) }, workspace(&SHIPPED));
    let share = |seed: u32| {
        let (seat, mut levels) = (seed as usize % 3, [CAREFUL; 3]);
        levels[seat] = level;
        let options = levels.map(|level| Options { max_nodes: 10_000, level, seed });
        let scores = Game::new(&SHIPPED, setup).play_out(options, &mut workspace);
        let winners = scores.iter().filter(|&it| Some(it) == scores.iter().max());
        f64::from(Some(&scores[seat]) == scores.iter().max()) / winners.count() as f64
    };
    100.0 * (0..games).map(share).sum::<f64>() / f64::from(games)
}

#[test]
fn the_best_level_beats_careful_players_and_a_middle_skill_does_less_so() {
    for rules in [STANDARD, CHAIN] {
        let [best, middle] = [BEST, SKILL + 5].map(|level| wins(level, rules, 60));
        assert!(best > 55.0 && best > middle + 10.0, "{best} and {middle} under {rules}");
    }
}

#[test]
fn a_search_keeps_to_its_budget_proves_nothing_and_counts_the_boxes_on_offer() {
    let (mut rng, mut workspace, mut nodes) = (Rng::with_seed(1), workspace(&SHIPPED), 0);
    for seed in 0..60 {
        let board = (rng.u32(1..7), rng.u32(1..7));
        let setup = Setup { players: rng.u32(3..=8), ..two_players(board, rng.u32(..2)) };
        let mut game = Game::new(&SHIPPED, setup);
        while game.standing().lines_left > 0 {
            let options = Options { max_nodes: rng.u64(1..3000), level: BEST, seed };
            let choice = game.search(options, &mut workspace).unwrap();
            assert!(choice.nodes <= options.max_nodes && choice.proven == 0);
            assert_eq!(choice.margin, boxes_on_offer(game.clone()));
            nodes += choice.nodes;
            game.play(choice.line).unwrap();
        }
    }
    assert!(nodes > 0);
}

fn boxes_on_offer(mut game: Game) -> i32 {
    let owned = |game: &Game| game.standing().scores.iter().sum::<u32>() as i32;
    let before = owned(&game);
    while let Some(&capture) = game.view().captures.first() {
        game.play(capture).unwrap();
    }
    owned(&game) - before
}

#[test]
fn thinking_ends_with_no_limit_and_in_slices_alike() {
    for (seed, rules) in (0..4).zip([STANDARD, CHAIN].into_iter().cycle()) {
        let setup = Setup { players: 3 + seed, ..two_players((5, 5), rules) };
        let game = Game::careful(&SHIPPED, setup, 34, seed);
        let choice = game.search(Options { seed, ..NO_LIMIT }, &mut workspace(&SHIPPED)).unwrap();
        let mut engine = Engine::new(&SHIPPED, 0, seed);
        let mut slices = std::iter::repeat_with(|| engine.think(&game, 1000).unwrap()).take(10_000);
        assert_eq!(slices.find(|it| it.finished == 1).map(|it| it.line), Some(choice.line));
        assert!(choice.nodes > 1000 && game.lines(FREE).unwrap().contains(&choice.line));
    }
}

#[test]
fn a_rating_is_the_boxes_that_a_line_begins_to_take() {
    let setup = Setup { players: 3, ..two_players((2, 1), STANDARD) };
    let (thought, ratings) =
        Engine::new(&SHIPPED, 0, 0).rate(&Game::after(&SHIPPED, setup, &[1, 3, 4]), 0).unwrap();
    assert_eq!((thought.line, thought.margin, thought.finished), (6, 1, 1));
    assert!(ratings.iter().map(|it| (it.line, it.margin)).eq([(2, 0), (5, 0), (6, 1), (7, 0)]));
}
