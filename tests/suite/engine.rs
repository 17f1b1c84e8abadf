//! The engine.

use fastrand::Rng;

use crate::support::api::{BEST, CAREFUL, CHAIN, FREE, Options, STANDARD, Setup, Thought};
use crate::support::build::SHIPPED;
use crate::support::engine::Engine;
use crate::support::game::{Game, NO_LIMIT, two_players, workspace};
use crate::support::oracle::dots::line_count;
use crate::support::oracle::search::Margins;
use crate::support::{agree, inputs};

/// A game with up to 16 free lines, which may be moved and undone freely.
struct Case {
    game: Game<'static>,
    margins: Margins,
    played: usize,
}

impl Case {
    fn new(rng: &mut Rng) -> Self {
        let board = [(2, 2), (3, 2), (3, 3), (4, 4), (5, 3)][rng.usize(..5)];
        let setup = two_players(board, rng.u32(..2));
        let mut free = match rng.bool() {
            true => Game::careful(&SHIPPED, setup, 16, rng.u32(..)).view().free,
            false => inputs::lines(rng, board, 100),
        };
        free.truncate(16);
        Self {
            game: Game::with_free(&SHIPPED, setup, &free),
            margins: Margins::new(setup, &free),
            played: 0,
        }
    }

    fn change(&mut self, rng: &mut Rng) {
        let line = rng.choice(self.game.lines(FREE).unwrap());
        match line.filter(|_| self.played == 0 || rng.u8(..5) > 1) {
            Some(line) => (_, self.played) = (self.game.play(line), self.played + 1),
            None => (_, self.played) = (self.game.undo(), self.played - 1),
        }
    }
}

#[test]
fn bounds_hold_and_tighten_at_every_slice_as_the_position_changes() {
    let (mut rng, mut engine) = (Rng::with_seed(1), Engine::new(&SHIPPED, 0, 1));
    for _ in 0..60 {
        let mut cases = [Case::new(&mut rng), Case::new(&mut rng)];
        for _ in 0..60 {
            let case = &mut cases[usize::from(rng.u8(..6) == 0)];
            case.change(&mut rng);
            let mut last = Vec::new();
            for _ in 0..rng.usize(1..12) {
                let nodes = rng.u64(1..400) >> rng.u32(..6) | 1;
                let (thought, ratings) =
                    agree::on_thought(&mut engine, &case.game, &case.margins, nodes, rng.bool());
                let now = [(thought.least, thought.most)]
                    .into_iter()
                    .chain(ratings.iter().map(|it| (it.least, it.most)));
                for (at, (least, most)) in now.enumerate() {
                    last.resize(last.len().max(at + 1), (i32::MIN, i32::MAX));
                    assert!(
                        least >= last[at].0 && most <= last[at].1,
                        "{at} of {thought:?}: {last:?}"
                    );
                    last[at] = (least, most);
                }
            }
        }
        let [case, _] = &cases;
        assert_eq!(
            agree::on_thought(&mut engine, &case.game, &case.margins, u64::MAX, true).0.finished,
            1
        );
    }
}

/// The last thought of so many slices as it takes, with the nodes of all.
fn finish(engine: &mut Engine, game: &Game, slice: u64) -> Thought {
    let mut nodes = 0;
    loop {
        let thought = engine.think(game, slice).unwrap();
        nodes += thought.nodes;
        if thought.finished == 1 {
            return Thought { nodes, ..thought };
        }
    }
}

#[test]
fn the_smallest_slices_in_the_least_engine_prove_what_one_search_does() {
    let mut workspace = vec![0; 1 << 22];
    for (rules, left) in [(STANDARD, 37), (CHAIN, 29)] {
        for seed in 0..8 {
            let game = Game::careful(&SHIPPED, two_players((5, 5), rules), left, seed);
            let margin = game.search(NO_LIMIT, &mut workspace).unwrap().margin;
            let thought = finish(&mut Engine::new(&SHIPPED, 0, seed), &game, 1000);
            assert_eq!((thought.least, thought.most), (margin, margin));
        }
    }
    let game = Game::new(&SHIPPED, two_players((2, 3), STANDARD));
    let [whole, sliced] =
        [u64::MAX, 1].map(|slice| finish(&mut Engine::new(&SHIPPED, 0, 0), &game, slice));
    assert!(sliced.margin == whole.margin && sliced.nodes <= whole.nodes * 11 / 10);
}

/// Under the chain rule, a line that leaves none safe wins every box.
#[test]
fn a_first_slice_shows_a_proof_that_takes_no_node() {
    let (mut rng, mut instant) = (Rng::with_seed(4), 0);
    for seed in 0..300 {
        let game = Game::careful(&SHIPPED, two_players((7, 5), CHAIN), rng.u32(40..46), seed);
        let thought = Engine::new(&SHIPPED, 0, seed).think(&game, 1000).unwrap();
        assert!(thought.nodes > 0 || thought.least == thought.most, "{thought:?}");
        instant += usize::from(thought.nodes == 0 && thought.least > 0);
    }
    assert!(instant > 5, "{instant}");
}

#[test]
fn ratings_equal_a_search_after_each_line() {
    let mut workspace = vec![0; 1 << 20];
    let horizontal = |line: &u32| (line - 1) % 17 < 8;
    let columns = Vec::from_iter((1..=line_count((8, 8))).filter(horizontal));
    let games = (0..12)
        .map(|seed| Game::careful(&SHIPPED, two_players((6, 6), seed % 2), 34 + seed / 4, seed));
    for game in games.chain(
        [STANDARD, CHAIN]
            .map(|rules| Game::with_free(&SHIPPED, two_players((8, 8), rules), &columns)),
    ) {
        let (thought, ratings) = Engine::new(&SHIPPED, 100_000, 0).rate(&game, u64::MAX).unwrap();
        assert_eq!(ratings.iter().map(|it| it.margin).max(), Some(thought.margin));
        for rating in ratings {
            let (mut next, before) = (game.clone(), game.standing());
            next.play(rating.line).unwrap();
            let (after, mover) = (next.standing(), before.player as usize);
            let sign = if after.player == before.player { 1 } else { -1 };
            let gain = (after.scores[mover] - before.scores[mover]) as i32;
            let margin = gain + sign * next.search(NO_LIMIT, &mut workspace).unwrap().margin;
            assert_eq!([rating.least, rating.margin, rating.most], [margin; 3]);
        }
    }
}

#[test]
fn a_later_position_uses_what_holds_and_any_other_starts_afresh() {
    let (mut reused, mut fresh) = (0, 0);
    for seed in 0..10 {
        let mut game = Game::careful(&SHIPPED, two_players((5, 5), STANDARD), 36, seed);
        let mut engine = Engine::new(&SHIPPED, 1 << 20, 7);
        let first = engine.think(&game, u64::MAX).unwrap();
        assert_eq!(engine.clone().think(&game, 10), Ok(Thought { nodes: 0, ..first }));
        game.play(first.line).unwrap();
        reused += engine.think(&game, u64::MAX).unwrap().nodes;
        fresh += Engine::new(&SHIPPED, 1 << 20, 7).think(&game, u64::MAX).unwrap().nodes;
        game.undo().unwrap();
        assert_eq!(engine.think(&game, u64::MAX), Ok(first));
    }
    assert!(3 * reused < fresh, "{reused} and {fresh}");
}

#[test]
fn thinking_ends_where_no_proof_can_come_and_still_wins() {
    let mut workspace = workspace(&SHIPPED);
    for (seed, rules) in (0..6).zip([STANDARD, CHAIN].into_iter().cycle()) {
        let mut game = Game::new(&SHIPPED, two_players((12, 12), rules));
        let mut engine = Engine::new(&SHIPPED, 0, seed);
        while game.standing().lines_left > 0 {
            let line = match game.standing().player {
                0 => {
                    game.search(Options { level: CAREFUL, seed, ..NO_LIMIT }, &mut workspace)
                        .unwrap()
                        .line
                }
                _ if game.standing().lines_left > 250 => finish(&mut engine, &game, 1000).line,
                _ => (0..30).map(|_| engine.think(&game, 1000).unwrap().line).last().unwrap(),
            };
            game.play(line).unwrap();
        }
        assert!(game.standing().scores[1] > 72);
    }
}

#[test]
fn a_search_is_a_fresh_engine_that_thinks_once() {
    let (mut rng, mut workspace) = (Rng::with_seed(3), vec![0; 1 << 20]);
    for seed in 0..150 {
        let board = (rng.u32(3..8), rng.u32(3..8));
        let setup = Setup { players: rng.u32(1..4).max(2), ..two_players(board, rng.u32(..2)) };
        let game = Game::careful(&SHIPPED, setup, line_count(board) * rng.u32(40..80) / 100, seed);
        let max_nodes = rng.u64(1..30_000) >> rng.u32(..6) | 1;
        let choice = game.search(Options { max_nodes, level: BEST, seed }, &mut workspace).unwrap();
        let thought = Engine::new(&SHIPPED, 1 << 16, seed).think(&game, max_nodes).unwrap();
        assert_eq!((thought.line, thought.margin), (choice.line, choice.margin), "{seed}");
    }
}

#[test]
fn no_number_of_other_boards_in_between_changes_a_thought() {
    let middle_game = |board, left| Game::careful(&SHIPPED, two_players(board, STANDARD), left, 1);
    let (game, others) =
        (middle_game((7, 7), 64), [middle_game((2, 3), 12), middle_game((3, 2), 12)]);
    let first = Engine::new(&SHIPPED, 0, 1).think(&game, 3000);
    assert!(first.as_ref().is_ok_and(|it| it.nodes > 1000));
    for count in 250..260 {
        let mut engine = Engine::new(&SHIPPED, 0, 1);
        for game in [&game].into_iter().chain(others.iter().cycle().take(count)) {
            engine.think(game, 3000).unwrap();
        }
        assert_eq!(engine.think(&game, 3000), first);
    }
}

#[test]
fn one_node_rates_a_chain_through_the_largest_board() {
    for rules in [STANDARD, CHAIN] {
        let game = Game::snake(&SHIPPED, 64, rules);
        let (thought, ratings) = Engine::new(&SHIPPED, 0, 0).rate(&game, 1).unwrap();
        assert_eq!((thought.finished, ratings.len()), (1, 4097));
        assert!(ratings.iter().all(|it| (it.least, it.most) == (-4096, -4096)));
    }
}

#[test]
fn nothing_of_the_stack_gets_into_the_block() {
    #[inline(never)]
    fn fill_stack(byte: u8) {
        std::hint::black_box([byte; 1 << 17]);
    }
    for (rules, players) in [(STANDARD, 2), (CHAIN, 2), (STANDARD, 3)] {
        let game = Game::careful(&SHIPPED, Setup { players, ..two_players((5, 5), rules) }, 36, 1);
        let fresh = Engine::new(&SHIPPED, 0, 0);
        let [one, other] = [0x55, 0xAA].map(|byte| {
            let mut engine = fresh.clone();
            for _ in 0..5 {
                fill_stack(byte);
                engine.think(&game, 2000).unwrap();
            }
            engine.block
        });
        assert!(one == other && one != fresh.block);
    }
}

#[test]
fn a_damaged_block_is_refused_or_survived() {
    let mut rng = Rng::with_seed(2);
    for case in 0..300 {
        let (board, left) = [((3, 3), 18), ((5, 5), 41), ((8, 8), 85)][case % 3];
        let mut game = Game::careful(&SHIPPED, two_players(board, rng.u32(..2)), left, rng.u32(..));
        let mut engine = Engine::new(&SHIPPED, 0, 0);
        for _ in 0..10 {
            agree::on_damaged_engine(&mut engine, &game, 1500);
            // The header has three words, and what a search keeps is within the first thousand.
            let words =
                [2..1000, 3..1000, 3..300, 1000..engine.block.len()][rng.usize(..4)].clone();
            for _ in 0..1 << rng.u32(..13) {
                let word = &mut engine.block[rng.usize(words.clone())];
                *word =
                    [*word ^ 1 << rng.u32(..64), rng.u64(..), u64::MAX, *word ^ rng.u64(..) >> 32]
                        [case % 4];
            }
            if rng.u8(..4) == 0 {
                game.play(rng.choice(game.lines(FREE).unwrap()).unwrap()).unwrap();
            }
        }
    }
}
