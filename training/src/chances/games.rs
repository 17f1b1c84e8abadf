//! Games of the library against itself, its engine's opinions of lines, and their outcomes.

use fastrand::Rng;

use crate::dots::game::{Game, GameMut, GameRef, Header, Setup, block_size};
use crate::dots::search::engine::{self, Engine, Rating, Thought};
use crate::dots::search::guess::chance::WIN;
use crate::dots::search::{self, BEST_SKILL, Bucket, Choice, Level, Options};
use crate::dots::{Board, Rules};

/// The library's default budget, and that of the search which labels lines.
const NODES: u64 = 100_000;
const DEEP: u64 = 5_000_000;

/// A line whose result the engine has not proven.
#[derive(Clone, Copy)]
pub struct Sample {
    pub side: u32,
    pub opinion: Option<i32>,
    /// The mover's share of the point.
    pub points: f64,
}

/// A game and its players' seed.
#[derive(Clone)]
pub struct Table {
    setup: Setup,
    block: Vec<u32>,
    seed: u32,
}

impl Table {
    /// After four random lines.
    pub fn new(side: u32, players: u32, rng: &mut Rng) -> Self {
        let board = Board::new(side, side).ok().expect("the board is in range");
        let (setup, mut block) =
            (Setup { board, players, rules: Rules::Standard }, vec![0; block_size(board) / 4]);
        GameMut::start(setup, bytemuck::cast_slice_mut(&mut block));
        let table = Self { setup, block, seed: rng.u32(..) };
        (0..4).fold(table, |table, _| table.after(table.choose(Level::Random).line))
    }

    fn game(&self) -> GameRef<'_> {
        let (header, body) = self.block.split_at(size_of::<Header>() / 4);
        Game::new(self.setup, &bytemuck::cast_slice(header)[0], body)
    }

    fn after(&self, line: Option<usize>) -> Self {
        let mut next = self.clone();
        let (header, body) = next.block.split_at_mut(size_of::<Header>() / 4);
        let mut game: GameMut =
            Game::new(self.setup, &mut bytemuck::cast_slice_mut(header)[0], body);
        assert!(line.is_some_and(|line| game.play(line as u32 + 1).is_ok()));
        next
    }

    fn choose(&self, level: Level) -> Choice {
        let options = Options { max_nodes: NODES, level, seed: self.seed };
        let size = search::most_workspace(self.setup.board, &options) / size_of::<Bucket>();
        search::choose(&self.game(), &options, &mut &mut vec![Bucket::default(); size][..])
    }

    /// The positions of best play up to the first that is proven, and the mover's points from this one.
    fn play_on(&self, mover: u32) -> (Vec<Self>, f64) {
        let (mut table, mut unproven) = (self.clone(), Vec::new());
        loop {
            let choice = table.choose(Level::Skill(BEST_SKILL));
            if choice.is_proven {
                let mut scores = table.game().scores().map(|it| it as i32);
                scores[table.game().player() as usize] += choice.margin;
                let scores = &scores[..self.setup.players as usize];
                let winners = scores.iter().filter(|&it| Some(it) == scores.iter().max());
                let has_won = scores.iter().all(|&it| it <= scores[mover as usize]);
                return (unproven, f64::from(has_won) / winners.count() as f64);
            }
            let next = table.after(choice.line);
            unproven.push(std::mem::replace(&mut table, next));
        }
    }

    fn rate(&self, nodes: u64) -> (Thought, Vec<Rating>) {
        let (size, mut ratings) = (engine::size_for(self.setup.board, nodes), Vec::new());
        let mut body = vec![0; size / 8];
        let mut engine = Engine::new(engine::Header::new(0, size, self.seed), &mut body);
        (engine.think(&self.game(), nodes, Some(&mut |it| ratings.push(it))), ratings)
    }

    fn is_open(&self, rating: &Rating) -> bool {
        let scores = self.game().scores().map(|it| it as i32);
        let lead = (scores[0] - scores[1]) * if self.game().player() == 0 { 1 } else { -1 };
        let [least, most] =
            [rating.bounds.least, rating.bounds.most].map(|it| (lead + it).signum());
        least != most || self.setup.players > 2
    }

    fn sample(&self, rating: &Rating, points: f64) -> Sample {
        Sample { side: self.setup.board.width() as u32, opinion: rating.opinion, points }
    }
}

/// Every open line of one of the game's last three unproven positions, if a deeper search proves them.
pub fn proven(table: &Table, rng: &mut Rng) -> Vec<Sample> {
    let Some(table) = table.play_on(0).0.into_iter().nth_back(rng.usize(..3)) else {
        return Vec::new();
    };
    let proofs = table.rate(DEEP).1;
    if proofs.iter().any(|it| table.is_open(it)) {
        return Vec::new();
    }
    let lines = table.rate(NODES).1.into_iter().zip(proofs).filter(|(it, _)| table.is_open(it));
    let points = |proof: Rating| f64::from(proof.chance.expect("it is proven")) / f64::from(WIN);
    lines.map(|(rating, proof)| table.sample(&rating, points(proof))).collect()
}

/// Two open lines of a few positions that are judged and not proven, with how best play then ends.
/// One is the engine's pick, as few lines are good.
pub fn played_on(table: &Table, rng: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    let positions = table.play_on(0).0.into_iter();
    // Before a third of the lines are drawn nothing is judged.
    let late = positions
        .filter(|it| 3 * it.game().lines_left() as usize <= 2 * it.setup.board.line_count());
    for table in rng.choose_multiple(late, 6) {
        let (thought, ratings) = table.rate(NODES);
        let open = Vec::from_iter(ratings.iter().filter(|it| table.is_open(it)));
        if open.iter().any(|it| it.opinion.is_some()) {
            let pick = open.iter().find(|it| Some(it.line) == thought.line);
            for rating in pick.into_iter().chain(rng.choice(&open)) {
                let outcome = || table.after(Some(rating.line)).play_on(table.game().player()).1;
                samples.push(table.sample(rating, rating.opinion.map_or(0.0, |_| outcome())));
            }
        }
    }
    samples
}
