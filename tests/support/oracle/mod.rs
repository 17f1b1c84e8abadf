//! The naive version of each puzzle, written from the rules and sharing no code with the library.

pub mod dots;
pub mod game;
pub mod kinds;
pub mod names;
pub mod rps;
pub mod saved;
pub mod search;
pub mod sketch;
pub mod text;
