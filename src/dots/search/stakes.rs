//! What control will be worth, by play-outs.
//!
//! Control pays for each long strand that it declines, so among many short chains and loops it is
//! worth little, and a small board can be lost with it. Of the lines that keep control, the best is
//! the one that raises the stakes.

use super::dice::scramble;
use super::endgame::LongStrands;
use super::exact::{Gift, Graph, Node};
use super::strand::LONG;
use crate::dots::set::each;

/// A play-out takes about as long as so many nodes of the exact search.
pub const PLAY_OUT: u32 = 8;

/// The margin of the player in control, after random safe lines and then the smallest gifts.
pub fn play_out(graph: &Graph, mut node: Node, seed: u32) -> i32 {
    let mut chance = scramble(seed.into());
    while let safe @ 1.. = node.safe(graph) {
        let skipped = (chance >> 58) as u32;
        let piece = (safe.rotate_right(skipped).trailing_zeros() + skipped) % 64;
        node = node.without(graph, 1 << piece, 0);
        chance = chance.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
    }
    let (mut long, mut short) = (LongStrands::default(), 0);
    for limit in [1, 2, 4, i32::MAX] {
        let mut unseen = node.pieces();
        while let Some(piece) = each(unseen & node.pieces()).next() {
            let gift = Gift::through(graph, &node, piece);
            unseen &= !gift.openings;
            if gift.boxes <= limit {
                node = node.without(graph, gift.pieces, gift.boxes);
                match gift.boxes {
                    LONG.. => long.count(gift.boxes, gift.is_loop, 1),
                    // The player in control makes the last of these gifts.
                    boxes => short = boxes - short,
                }
            }
        }
    }
    -long.margin() - short
}
