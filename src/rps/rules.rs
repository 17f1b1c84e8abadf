//! The rules of one round. Every score table is derived from these.

#[derive(Clone, Copy)]
pub enum Shape {
    Rock = 1,
    Paper = 2,
    Scissors = 3,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Lose = 0,
    Draw = 3,
    Win = 6,
}

/// Each shape beats the one before it, and the first beats the last.
const SHAPES: [Shape; 3] = [Shape::Rock, Shape::Paper, Shape::Scissors];
const OUTCOMES: [Outcome; 3] = [Outcome::Lose, Outcome::Draw, Outcome::Win];

/// How to read X, Y and Z.
#[derive(Clone, Copy)]
pub enum Part {
    /// As the shape to play.
    One,
    /// As the outcome to reach.
    Two,
}

/// One of a column's three letters, as 0, 1 or 2.
#[derive(Clone, Copy)]
pub struct Letter(usize);

impl Letter {
    pub fn index(self) -> u8 {
        self.0 as u8
    }
}

/// The three letters that may stand in one column of the guide.
pub struct Column {
    first: u8,
    pub expected: &'static str,
}

pub const OPPONENT: Column = Column { first: b'A', expected: "A, B or C" };
pub const RESPONSE: Column = Column { first: b'X', expected: "X, Y or Z" };

impl Column {
    pub fn letter(&self, code: u8) -> Option<Letter> {
        let index = code.to_ascii_uppercase().wrapping_sub(self.first);
        (index < 3).then_some(Letter(index.into()))
    }
}

/// A line of the guide.
#[derive(Clone, Copy)]
pub struct Round {
    pub opponent: Letter,
    pub response: Letter,
}

/// What the guide's owner does in a round.
pub struct Play {
    pub shape: Shape,
    pub outcome: Outcome,
}

impl Round {
    pub const fn play(self, part: Part) -> Play {
        let (Letter(opponent), Letter(response)) = (self.opponent, self.response);
        let (shape, outcome) = match part {
            Part::One => (response, (response + 4 - opponent) % 3),
            Part::Two => ((opponent + response + 2) % 3, response),
        };
        Play { shape: SHAPES[shape], outcome: OUTCOMES[outcome] }
    }
}

impl Play {
    pub const fn points(&self) -> u8 {
        self.shape as u8 + self.outcome as u8
    }
}

#[derive(Clone, Copy, Default)]
pub struct Scores {
    pub rounds: u64,
    pub part1: u64,
    pub part2: u64,
}

impl Scores {
    pub fn add(&mut self, round: Round) {
        self.add_points(1, [Part::One, Part::Two].map(|part| round.play(part).points().into()));
    }

    #[inline(always)]
    pub fn add_points(&mut self, rounds: u64, [part1, part2]: [u64; 2]) {
        *self = Self {
            rounds: self.rounds + rounds,
            part1: self.part1 + part1,
            part2: self.part2 + part2,
        };
    }
}

pub const POINTS: [[u8; 16]; 2] = [points_table(Part::One), points_table(Part::Two)];

/// The points of each round at `4 * opponent + response`, and 0 where there is no such round.
const fn points_table(part: Part) -> [u8; 16] {
    let mut table = [0; 16];
    let mut round = 0;
    while round < 9 {
        let (opponent, response) = (Letter(round / 3), Letter(round % 3));
        table[4 * opponent.0 + response.0] = Round { opponent, response }.play(part).points();
        round += 1;
    }
    table
}
