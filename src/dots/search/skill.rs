//! Ten skills from one number: how much the player looks at in a turn.
//!
//! With little attention it sees only some of the strands, and draws the best of those. So it
//! overlooks the last safe lines, or the shortest chain, as a beginner does. With more it sees them
//! all, then thinks of double-dealing, and then spends the rest as a search's budget. Attention swings
//! from turn to turn, so each step in skill makes a mistake rarer rather than impossible.

use super::tie_breaker::TieBreaker;

pub const BEST: u32 = 10;

/// The logarithm of each lower skill's usual attention, in quarters. It swings by a fourth of that.
const QUARTERS: [u32; BEST as usize - 1] = [0, 4, 7, 24, 30, 34, 37, 44, 54];

/// The attention that it takes to plan beyond the next offer.
const PLANNING: u64 = 128;

pub enum Attention {
    /// It sees about so many strands.
    Strands(u64),
    /// It searches so many nodes.
    Nodes(u64),
}

/// `skill` is from 1 to [`BEST`].
pub fn attention(skill: u32, ties: TieBreaker) -> Attention {
    let Some(&usual) = QUARTERS.get(skill as usize - 1) else { return Attention::Nodes(u64::MAX) };
    let swing = usual / 4;
    let amount = amount(usual - swing + ties.rank(u16::MAX.into()) % (2 * swing + 1));
    if amount < PLANNING { Attention::Strands(amount) } else { Attention::Nodes(amount) }
}

/// No turn's [`attention`] is more.
pub fn most_attention(skill: u32) -> u64 {
    QUARTERS.get(skill as usize - 1).map_or(u64::MAX, |usual| amount(usual + usual / 4))
}

fn amount(quarters: u32) -> u64 {
    u64::from(4 + quarters % 4) << (quarters / 4) >> 2
}
