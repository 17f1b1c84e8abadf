//! Scores a guide from a table of the nine rounds.

use super::text::{END, Place, decode};
use crate::support::api::Scores;

/// Each round with its points in parts 1 and 2.
pub const ROUNDS: [(char, char, u64, u64); 9] = [
    ('A', 'X', 4, 3),
    ('A', 'Y', 8, 4),
    ('A', 'Z', 3, 8),
    ('B', 'X', 1, 1),
    ('B', 'Y', 5, 5),
    ('B', 'Z', 9, 9),
    ('C', 'X', 7, 2),
    ('C', 'Y', 2, 6),
    ('C', 'Z', 6, 7),
];

pub fn score(bytes: &[u8]) -> Result<Scores, Place> {
    let mut text = decode(bytes);
    text.retain(|(character, _)| !" ,;\"'".contains(*character));
    let mut scores = Scores::default();
    for line in text.split_inclusive(|(character, _)| *character == '\n').filter(|it| it.len() > 1)
    {
        let allowed: [&[char]; 3] = [&['A', 'B', 'C'], &['X', 'Y', 'Z'], &['\n', END]];
        if let Some(((_, place), _)) =
            line.iter().zip(allowed).find(|(it, set)| !set.contains(&it.0))
        {
            return Err(*place);
        }
        let round = ROUNDS.iter().find(|it| (it.0, it.1) == (line[0].0, line[1].0)).unwrap();
        scores.rounds += 1;
        scores.part1 += round.2;
        scores.part2 += round.3;
    }
    Ok(scores)
}
