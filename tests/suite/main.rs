//! Black-box tests of the release library. One binary, so that the library is built once.

#[path = "../support/mod.rs"]
mod support;

mod analyse;
mod back_ends;
mod chances;
mod command;
mod command_limits;
mod dots;
mod engine;
mod game;
mod game_text;
mod header;
mod levels;
mod names;
mod players;
mod positions;
mod programs;
mod review;
mod review_command;
mod rps;
mod saving;
mod search;
mod sizing;
mod sketch;
mod sketch_steps;
mod terminal_game;
mod text;
mod unsaved;
