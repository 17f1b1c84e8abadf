//! The engine's review.

use std::sync::LazyLock;

use fastrand::Rng;

use crate::support::api::{
    CAPTURES, CAREFUL, CHAIN, FREE, GUESSED, MOVES, NO_OWNER, NOT_JUDGED, Options, PROVEN, RANDOM,
    SKILL, STANDARD, Setup, Verdict,
};
use crate::support::build::SHIPPED;
use crate::support::engine::Engine;
use crate::support::game::{Game, two_players, workspace};
use crate::support::oracle::kinds::{self, kind};
use crate::support::oracle::search::Margins;

/// Of all positions of 3x3, under each rule.
static MARGINS: LazyLock<[Margins; 2]> = LazyLock::new(|| {
    [STANDARD, CHAIN].map(|rules| Margins::new(two_players((3, 3), rules), &Vec::from_iter(1..=24)))
});

/// A game of players of all sorts. It may start from an arranged position, and may not be over.
fn any_game(rng: &mut Rng, setup: Setup) -> Game<'static> {
    let (mut game, mut workspace) = (Game::new(&SHIPPED, setup), workspace(&SHIPPED));
    if rng.u8(..3) == 0 {
        let left = game.standing().lines_left * rng.u32(4..10) / 10;
        let start = Game::careful(&SHIPPED, setup, left, rng.u32(..)).view();
        let owners = start.owners.iter().map(|&it| if it == NO_OWNER { it } else { rng.u8(..2) });
        game.arrange(&start.drawn, &Vec::from_iter(owners), rng.u32(..2)).unwrap();
    }
    let left = if rng.bool() { 0 } else { rng.u32(..12) };
    while game.standing().lines_left > left {
        let level = [RANDOM, CAREFUL, CAREFUL, SKILL + 7, SKILL + 7, SKILL + 7][rng.usize(..6)];
        let options = Options { max_nodes: 0, level, seed: rng.u32(..) };
        game.play(game.search(options, &mut workspace).unwrap().line).unwrap();
    }
    game
}

/// The position before each move.
fn positions(game: &Game<'static>) -> Vec<Game<'static>> {
    let mut game = game.clone();
    let mut all = Vec::from_iter(std::iter::from_fn(|| game.undo().ok().map(|()| game.clone())));
    all.reverse();
    all
}

/// What must hold of any verdict, and of it against that of the slice before.
fn check(it: &Verdict, earlier: Option<&Verdict>) {
    let points = |lead: i32| (500 + 500 * lead.signum()) as u32;
    let fits = |chance: u32, least, most| match [least, most].map(points) {
        [least, most] if least == most => chance == least,
        [least, most] => chance == NOT_JUDGED || (least.max(1)..=most.min(999)).contains(&chance),
    };
    assert!(fits(it.chance, it.least, it.most) && it.most <= it.best_most, "{it:?}");
    if it.best == it.line {
        assert_eq!((it.best_chance, it.best_kind, it.mistake), (it.chance, it.kind, 0), "{it:?}");
    } else {
        assert!(fits(it.best_chance, it.best_least, it.best_most), "{it:?}");
        assert!(it.best_chance > it.chance || it.chance == NOT_JUDGED, "{it:?}");
    }
    assert_eq!(it.mistake == PROVEN, it.best_least.signum() > it.most.signum(), "{it:?}");
    assert!(it.mistake != GUESSED || it.best_chance >= it.chance + 200, "{it:?}");
    if let Some(old) = earlier {
        assert!(old.least <= it.least && old.most >= it.most, "{old:?} then {it:?}");
        assert!(
            old.best_least <= it.best_least && old.best_most >= it.best_most,
            "{old:?} then {it:?}"
        );
        assert!(old.mistake != PROVEN || it.mistake == PROVEN, "{old:?} then {it:?}");
    }
}

#[test]
fn on_3x3_every_slice_is_true_and_the_mistakes_are_those_of_brute_force() {
    let (mut rng, mut mistakes) = (Rng::with_seed(1), 0);
    let engine = &mut Engine::new(&SHIPPED, 100_000, 0);
    for _ in 0..120 {
        let rules = rng.u32(..2);
        let (game, margins) =
            (any_game(&mut rng, two_players((3, 3), rules)), &MARGINS[rules as usize]);
        let before =
            Vec::from_iter(positions(&game).iter().map(|it| (it.lead(), it.lines(FREE).unwrap())));
        let (mut last, mut is_finished) = (Vec::new(), false);
        while !is_finished {
            let verdicts;
            (verdicts, is_finished) = engine.review(&game, 1 << rng.u32(..14)).unwrap();
            assert!(verdicts.iter().map(|it| it.line).eq(game.lines(MOVES).unwrap()));
            for (at, (it, (lead, free))) in verdicts.iter().zip(&before).enumerate() {
                check(it, last.get(at));
                let [played, best] =
                    [it.line, it.best].map(|line| lead + margins.after(free, line));
                let most = lead + margins.of(free);
                assert!((it.least..=it.most).contains(&played), "{it:?} in {:?}", game.text());
                assert!(
                    it.best_least <= best && most <= it.best_most,
                    "{it:?} in {:?}",
                    game.text()
                );
                if is_finished {
                    assert_eq!(
                        it.mistake,
                        if most.signum() > played.signum() { PROVEN } else { 0 }
                    );
                    assert_eq!(best.signum(), most.signum());
                    mistakes += usize::from(it.mistake == PROVEN);
                }
            }
            last = verdicts;
        }
        assert_eq!(engine.review(&game, 0).unwrap(), (last, true));
    }
    assert!(mistakes > 100, "{mistakes}");
}

#[test]
fn on_larger_boards_slices_take_nothing_back_even_with_thoughts_in_between() {
    let (mut rng, mut guessed) = (Rng::with_seed(2), 0);
    for case in 0..16 {
        let board = [(4, 4), (5, 5), (7, 7), (12, 9)][case % 4];
        let game = any_game(&mut rng, two_players(board, u32::from(case >= 12)));
        let (engine, mut last) = (&mut Engine::new(&SHIPPED, 0, 0), Vec::new());
        for _ in 0..60 {
            let verdicts = engine.review(&game, rng.u64(1..12_000)).unwrap().0;
            assert!(engine.chances().unwrap().is_empty());
            verdicts.iter().enumerate().for_each(|(at, it)| check(it, last.get(at)));
            last = verdicts;
            if rng.u8(..8) == 0 {
                engine.rate(&game, 500).unwrap();
            }
        }
        assert!(last.iter().any(|it| it.chance != NOT_JUDGED));
        guessed += last.iter().filter(|it| it.mistake == GUESSED).count();
    }
    assert!(guessed > 5, "{guessed}");
}

#[test]
fn turns_and_kinds_are_the_oracle_s() {
    let (mut rng, mut seen) = (Rng::with_seed(3), [0; 6]);
    let engine = &mut Engine::new(&SHIPPED, 0, 0);
    for _ in 0..150 {
        let board = (rng.u32(1..6), rng.u32(2..5));
        let rules = rng.u32(..2);
        let game = any_game(&mut rng, two_players(board, rules));
        let (verdicts, movers) = (engine.review(&game, 2000).unwrap().0, game.view().movers);
        for (at, (it, before)) in verdicts.iter().zip(positions(&game)).enumerate() {
            let free = before.lines(FREE).unwrap();
            assert_eq!(
                [it.kind, it.best_kind],
                [it.line, it.best].map(|line| kind(board, &free, line))
            );
            assert_eq!(it.turn as usize, movers[..=at].chunk_by(u8::eq).count());
            seen[it.kind as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}

#[test]
fn a_loop_is_double_dealt_in_its_middle() {
    let text = b"dots 2x2 presets 1 2 3 5 8 10 11 12 moves 4 7 6";
    let game = Game::read(&SHIPPED, text).unwrap();
    assert_eq!(
        Game::read(&SHIPPED, &text[..text.len() - 4]).unwrap().lines(CAPTURES).unwrap(),
        [6, 7]
    );
    let kinds_of = |game| {
        Vec::from_iter(
            Engine::new(&SHIPPED, 0, 0).review(game, 0).unwrap().0.iter().map(|it| it.kind),
        )
    };
    assert_eq!(kinds_of(&game), [kinds::LOONY, kinds::CAPTURE, kinds::CAPTURE]);
    let dealt = Game::read(&SHIPPED, b"dots 2x2 presets 1 2 3 5 8 10 11 12 moves 4 9").unwrap();
    assert_eq!(kinds_of(&dealt), [kinds::LOONY, kinds::DOUBLE_DEAL]);
}

#[test]
fn it_repeats_whatever_the_seed_and_whatever_the_engine_did_before() {
    let mut rng = Rng::with_seed(4);
    let [game, other] = [(); 2].map(|()| any_game(&mut rng, two_players((5, 5), STANDARD)));
    let used = &mut Engine::new(&SHIPPED, 0, 7);
    used.review(&other, 30_000).unwrap();
    used.think(&game, 5000).unwrap();
    assert_eq!(used.review(&game, 0), Engine::new(&SHIPPED, 0, 0).review(&game, 100_000));
}

#[test]
fn the_last_move_of_an_unfinished_game_is_proven_to_lose() {
    let text = b"dots 5x5 moves c2-c1 d2-d1 d6-d5 c6-c5 c3-d3 c4-d4 d3-d2 c5-c4 d4-d3 c4-c3 b3-c3 \
        d2-e2 d4-e4 a1-b1 a3-b3 b2-c2 a3-a2";
    let (game, engine) =
        (Game::read(&SHIPPED, text).unwrap(), &mut Engine::new(&SHIPPED, 1 << 22, 0));
    let last = engine.review(&game, 5_000_000).unwrap().0[16];
    assert_eq!((last.mistake, last.chance, last.best_chance), (PROVEN, 0, 1000));
}

#[test]
fn a_game_through_the_largest_board_is_reviewed() {
    let mut game = Game::snake(&SHIPPED, 64, STANDARD);
    game.lines(FREE).unwrap().into_iter().take(70).for_each(|line| game.play(line).unwrap());
    let verdicts = Engine::new(&SHIPPED, 0, 0).review(&game, 0).unwrap().0;
    assert_eq!(verdicts.len(), 8320 - 4097 + 70);
    assert!(
        verdicts.last().is_some_and(|it| it.chance != NOT_JUDGED)
            && verdicts[0].chance == NOT_JUDGED
    );
}
