//! Games of the library against itself, its engine's opinions of lines, and their outcomes.

use fastrand::Rng;

use crate::dots::game::{Game, GameMut, GameRef, Header, Setup, block_size};
use crate::dots::search::bounds::Goal;
use crate::dots::search::engine::{self, Engine, Rating};
use crate::dots::search::guess::chance::WIN;
use crate::dots::search::{self, BEST_SKILL, Bucket, Choice, Level, Options};
use crate::dots::{Board, Rules};

/// The library's default budget. The search that labels lines has up to [`DEEP`] times as much.
const NODES: u64 = 100_000;
const DEEP: u64 = 40;

/// Those of a game's two players. People review games of all strengths.
const SKILLS: [u32; 5] = [5, 7, 8, BEST_SKILL, BEST_SKILL];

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
    pub fn new(side: u32, rng: &mut Rng) -> Self {
        let board = Board::new(side, side).ok().expect("the board is in range");
        let (setup, mut block) =
            (Setup { board, players: 2, rules: Rules::Standard }, vec![0; block_size(board) / 4]);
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

    /// The positions of a game at this skill, up to the first that the best level proves.
    fn unproven_positions(&self, skill: u32) -> Vec<Self> {
        let (mut table, mut unproven) = (self.clone(), Vec::new());
        loop {
            let best = table.choose(Level::Skill(BEST_SKILL));
            if best.is_proven {
                return unproven;
            }
            let choice = if skill == BEST_SKILL { best } else { table.choose(Level::Skill(skill)) };
            let next = table.after(choice.line);
            unproven.push(std::mem::replace(&mut table, next));
        }
    }

    /// The ratings after each of so many slices of the default budget.
    fn ratings(&self, slices: u64) -> impl Iterator<Item = Vec<Rating>> {
        let size = engine::size_for(self.setup.board, slices * NODES);
        let (header, mut body) = (engine::Header::new(0, size, self.seed), vec![0; size / 8]);
        (0..slices).map(move |_| {
            let (mut engine, mut ratings) = (Engine::new(header, &mut body), Vec::new());
            engine.think(&self.game(), NODES, Some(&mut |it| ratings.push(it)));
            ratings
        })
    }

    fn is_open(&self, rating: &Rating) -> bool {
        let (scores, mover) = (self.game().scores(), self.game().player() as usize);
        !rating.bounds.meets(Goal::Result, scores[1 - mover] as i32 - scores[mover] as i32)
    }

    /// Every open line of one of the last three unproven positions of a game from here, if a deeper
    /// search proves them.
    pub fn samples(&self, rng: &mut Rng) -> Option<Vec<Sample>> {
        let positions = self.unproven_positions(SKILLS[rng.usize(..SKILLS.len())]);
        let table = positions.into_iter().nth_back(rng.usize(..3))?;
        let proofs = table.ratings(DEEP).find(|all| !all.iter().any(|it| table.is_open(it)))?;
        let lines = table.ratings(1).flatten().zip(proofs).filter(|(it, _)| table.is_open(it));
        let sample = |(rating, proof): (Rating, Rating)| {
            let (side, points) = (self.setup.board.width() as u32, f64::from(proof.chance?));
            Some(Sample { side, opinion: rating.opinion, points: points / f64::from(WIN) })
        };
        lines.map(sample).collect()
    }
}
