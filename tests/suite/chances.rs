//! The chances of the engine's ratings. `agree::on_chances` holds what is true of all of them.

use fastrand::Rng;

use crate::support::agree;
use crate::support::api::{CAREFUL, CHAIN, NOT_JUDGED, Options, Rating, SAFE, STANDARD, Setup};
use crate::support::build::SHIPPED;
use crate::support::engine::Engine;
use crate::support::game::{Game, two_players, workspace};
use crate::support::oracle::dots::line_count;

fn rated(game: &Game, max_nodes: u64) -> Vec<(Rating, u32)> {
    let engine = &mut Engine::new(&SHIPPED, max_nodes.min(1 << 20), 0);
    let ratings = engine.rate(game, max_nodes).unwrap().1;
    let chances = agree::on_chances(engine, game, &ratings);
    ratings.into_iter().zip(chances).collect()
}

fn is_a_guess(chance: u32) -> bool {
    (1..1000).contains(&chance)
}

#[test]
fn there_are_none_until_the_present_position_is_rated() {
    let (mut game, mut engine) =
        (Game::new(&SHIPPED, two_players((2, 1), STANDARD)), Engine::new(&SHIPPED, 0, 0));
    for line in 1..=7 {
        engine.think(&game, 10).unwrap();
        assert!(engine.chances().unwrap().is_empty());
        engine.rate(&game, 10).unwrap();
        let (chances, block) = (engine.chances().unwrap(), engine.block.clone());
        assert!(chances.len() == 8 - line as usize && engine.block == block);
        engine.think(&game, 1000).unwrap();
        assert_eq!(engine.chances().unwrap(), chances);
        game.play(line).unwrap();
    }
    engine.rate(&game, 10).unwrap();
    assert!(engine.chances().unwrap().is_empty());
}

#[test]
fn nothing_is_said_of_an_opening_that_nothing_has_judged() {
    for (side, rules) in [(6, STANDARD), (7, STANDARD), (5, CHAIN), (64, STANDARD)] {
        let all = rated(&Game::new(&SHIPPED, two_players((side, side), rules)), 20_000);
        assert!(all.iter().all(|(rating, chance)| (rating.margin, *chance) == (0, NOT_JUDGED)));
    }
}

#[test]
fn mirror_images_get_the_same_rating_at_every_slice() {
    let mut rng = Rng::with_seed(1);
    for case in 0..24 {
        let board = [(5, 5), (4, 3), (7, 7)][case % 3];
        let setup = Setup { players: [2, 2, 2, 3][case % 4], ..two_players(board, rng.u32(..2)) };
        // A half turn of the board takes each line to the one that is as far from the last.
        let (all, mut game) = (line_count(board), Game::new(&SHIPPED, setup));
        for _ in 0..rng.u32(..all / 4) {
            let safe = game.lines(SAFE).unwrap();
            if let Some(line) = rng.choice(safe).filter(|line| 2 * line != all + 1) {
                [line, all + 1 - line].into_iter().for_each(|it| game.play(it).unwrap());
            }
        }
        let mut engine = Engine::new(&SHIPPED, 0, rng.u32(..));
        for _ in 0..10 {
            let ratings = engine.rate(&game, 3000).unwrap().1;
            let chances = agree::on_chances(&engine, &game, &ratings);
            let all = ratings
                .iter()
                .zip(chances)
                .map(|(it, chance)| (it.margin, it.least, it.most, chance));
            assert!(all.clone().eq(all.rev()), "{ratings:?}");
        }
    }
    let empty = rated(&Game::new(&SHIPPED, two_players((5, 5), STANDARD)), 20_000);
    let images =
        [13, 15, 18, 21, 40, 43, 46, 48].map(|line| (empty[line - 1].0.margin, empty[line - 1].1));
    assert!(is_a_guess(images[0].1) && images == [images[0]; 8], "{images:?}");
}

/// Each chance that is a guess with so few nodes, and the chance that a proof then gives.
fn guesses_and_proofs(games: impl Iterator<Item = Game<'static>>, nodes: u64) -> Vec<[f64; 2]> {
    let pairs = games.flat_map(|game| rated(&game, nodes).into_iter().zip(rated(&game, u64::MAX)));
    let open =
        pairs.filter(|((rating, chance), _)| rating.least < rating.most && is_a_guess(*chance));
    open.map(|(guess, proof)| [guess.1, proof.1].map(f64::from)).collect()
}

#[test]
fn guesses_foretell_proofs_better_than_any_constant() {
    for (side, left) in [(5, 35), (7, 60)] {
        let games = (0..30)
            .map(|seed| Game::careful(&SHIPPED, two_players((side, side), STANDARD), left, seed));
        let pairs = guesses_and_proofs(games, 3000);
        let constant = pairs.iter().map(|it| it[1]).sum::<f64>() / pairs.len() as f64;
        let error = |guess: &dyn Fn(f64) -> f64| {
            pairs.iter().map(|it| (guess(it[0]) - it[1]).powi(2)).sum::<f64>()
        };
        let ratio = error(&|chance| chance) / error(&|_| constant);
        assert!(pairs.len() > 100 && ratio < 0.8, "{ratio} of {} on {side}", pairs.len());
    }
}

#[test]
fn under_the_chain_rule_two_players_get_proofs_and_no_guesses() {
    let games = (0..10).map(|seed| Game::careful(&SHIPPED, two_players((5, 5), CHAIN), 33, seed));
    let chances = Vec::from_iter(games.flat_map(|game| rated(&game, 3000)).map(|it| it.1));
    assert!(chances.contains(&0) && chances.contains(&NOT_JUDGED));
    assert!(!chances.into_iter().any(is_a_guess));
}

#[test]
fn in_the_opening_the_best_chances_of_the_two_players_add_up_to_about_one() {
    let mut game = Game::new(&SHIPPED, two_players((5, 5), STANDARD));
    let mut play_the_best = || {
        let (rating, chance) = rated(&game, 100_000).into_iter().max_by_key(|it| it.1).unwrap();
        game.play(rating.line).unwrap();
        chance
    };
    let chances = [(); 8].map(|()| play_the_best());
    assert!(chances.windows(2).all(|it| (it[0] + it[1]).abs_diff(1000) < 100), "{chances:?}");
}

#[test]
fn the_boxes_that_are_owned_count() {
    let setup = two_players((5, 5), STANDARD);
    let mut position = Game::new(&SHIPPED, setup).view();
    position.drawn = Vec::from_iter(1..=16);
    let best = [0, 1].map(|owner| {
        let mut game = Game::new(&SHIPPED, setup);
        position.owners[..5].fill(owner);
        game.arrange(&position.drawn, &position.owners, 0).unwrap();
        rated(&game, 20_000).into_iter().map(|it| it.1).max().unwrap()
    });
    assert!((700..1000).contains(&best[0]) && best[1] < 300, "{best:?}");
}

#[test]
fn with_more_players_a_chance_is_the_share_of_wins_in_careful_play() {
    let (setup, mut workspace) =
        (Setup { players: 3, ..two_players((4, 4), STANDARD) }, workspace(&SHIPPED));
    for seed in 0..4 {
        let game = Game::careful(&SHIPPED, setup, 24, seed);
        let mover = game.standing().player as usize;
        for (rating, chance) in rated(&game, u64::MAX) {
            let mut share = |seed| {
                let mut next = game.clone();
                next.play(rating.line).unwrap();
                let scores = next
                    .play_out([Options { max_nodes: 1, level: CAREFUL, seed }; 3], &mut workspace);
                let winners = scores.iter().filter(|&it| Some(it) == scores.iter().max()).count();
                if Some(&scores[mover]) == scores.iter().max() { 1000 / winners as u32 } else { 0 }
            };
            let measured = (0..200).map(&mut share).sum::<u32>() / 200;
            assert!(chance.abs_diff(measured) < 150, "{chance} and {measured} for {rating:?}");
        }
    }
}
