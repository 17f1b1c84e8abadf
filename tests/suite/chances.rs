//! The chances of the engine's ratings. `agree::on_chances` holds what is true of all of them.

use fastrand::Rng;

use crate::support::agree;
use crate::support::api::{CHAIN, NOT_JUDGED, Rating, SAFE, STANDARD, Setup};
use crate::support::build::SHIPPED;
use crate::support::engine::Engine;
use crate::support::game::{Game, two_players};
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
    for (side, left) in [(5, 35), (7, 61)] {
        let games = (0..240)
            .map(|seed| Game::careful(&SHIPPED, two_players((side, side), STANDARD), left, seed));
        let pairs = guesses_and_proofs(games, 3000);
        let constant = pairs.iter().map(|it| it[1]).sum::<f64>() / pairs.len() as f64;
        let error = |guess: &dyn Fn(f64) -> f64| {
            pairs.iter().map(|it| (guess(it[0]) - it[1]).powi(2)).sum::<f64>()
        };
        let ratio = error(&|chance| chance) / error(&|_| constant);
        assert!(pairs.len() > 400 && ratio < 0.8, "{ratio} of {} on {side}", pairs.len());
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
fn with_more_players_no_line_is_judged_and_the_margin_is_the_boxes_on_offer() {
    let text = b"dots 3x3 players 3 moves 14 23 1 4 12 13 18 2 24 15 6 21 10";
    let (game, engine) = (Game::read(&SHIPPED, text).unwrap(), &mut Engine::new(&SHIPPED, 0, 0));
    let (thought, (rated, ratings)) =
        (engine.think(&game, 0).unwrap(), engine.rate(&game, 0).unwrap());
    assert_eq!((thought.margin, rated.margin, rated.line, rated.finished), (2, 2, thought.line, 1));
    assert_eq!(engine.chances().unwrap(), vec![NOT_JUDGED; ratings.len()]);
}

#[test]
fn no_line_has_a_greater_chance_than_the_pick() {
    let mut judged = 0;
    for seed in 0..60 {
        let (side, left) =
            [(7, 56 + seed / 3), (5, 30 + seed / 3), (4, 18 + seed / 3)][seed as usize % 3];
        let game = Game::careful(&SHIPPED, two_players((side, side), STANDARD), left, seed);
        let engine = &mut Engine::new(&SHIPPED, 0, seed);
        for _ in 0..4 {
            let (thought, ratings) = engine.rate(&game, 6000).unwrap();
            let chances = agree::on_chances(engine, &game, &ratings);
            agree::on_pick(thought, &ratings, &chances);
            judged += usize::from(chances.into_iter().any(is_a_guess));
        }
    }
    assert!(judged > 100, "{judged}");
}

/// To prove a loss, the solver refutes one line after another.
#[test]
fn a_line_that_the_proof_has_refuted_is_no_guess() {
    let mut losses = 0;
    for seed in 0..40 {
        let game = Game::careful(&SHIPPED, two_players((5, 5), STANDARD), 38, seed);
        let (engine, safe) = (&mut Engine::new(&SHIPPED, 60_000, seed), game.lines(SAFE).unwrap());
        let (mut nodes, mut before_the_last) = (0, engine.clone());
        let thought = loop {
            let thought = engine.think(&game, 1000).unwrap();
            if game.lead() + thought.least > 0 || game.lead() + thought.most < 0 {
                break thought;
            }
            nodes += thought.nodes;
            before_the_last = engine.clone();
        };
        if game.lead() + thought.most < 0 && (8000..60_000).contains(&nodes) {
            let ratings = before_the_last.rate(&game, 1).unwrap().1;
            let lost =
                ratings.iter().filter(|it| safe.contains(&it.line) && game.lead() + it.most < 0);
            assert!(2 * lost.count() > safe.len(), "{ratings:?}");
            losses += 1;
        }
    }
    assert!(losses >= 3, "{losses}");
}

#[test]
fn results_are_settled_before_any_margin() {
    let mut unsettled = 0;
    for seed in 0..12 {
        let setup = two_players((5, 5), [STANDARD, CHAIN][seed as usize % 2]);
        let game = Game::careful(&SHIPPED, setup, 33, seed);
        let engine = &mut Engine::new(&SHIPPED, 1 << 20, seed);
        let mut nodes = 0;
        while (engine.rate(&game, 1000).unwrap().1.iter())
            .any(|it| (game.lead() + it.least).signum() != (game.lead() + it.most).signum())
        {
            nodes += 1000;
        }
        let (thought, _) = engine.rate(&game, u64::MAX).unwrap();
        unsettled += usize::from(thought.nodes > nodes / 2);
    }
    assert!(unsettled >= 9, "{unsettled}");
}
