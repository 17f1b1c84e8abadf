//! Dots and boxes.

mod board;
pub mod game;
mod play;
pub mod search;
mod set;

pub use board::{Board, Location, MAX_SIDE, Orientation};
pub use play::Drawn;
