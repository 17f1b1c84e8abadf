//! What the bulk scorers share.

use super::rules::{Part, points_table};

pub const LF: [u8; 4] = *b"A X\n";
pub const CRLF: [u8; 5] = *b"A X\r\n";

pub const PART1: [u8; 16] = points_table(Part::One);
pub const PART2: [u8; 16] = points_table(Part::Two);
