//! Dots and boxes.

mod board;
mod play;

pub use board::{Board, MAX_SIDE};
pub use play::Drawn;
