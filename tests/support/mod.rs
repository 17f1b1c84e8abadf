//! What the test suite and the benchmark share: the release library behind its C ABI, and oracles.

// Each user needs only a part.
#![allow(dead_code)]

pub mod agree;
pub mod api;
pub mod build;
pub mod calls;
pub mod commands;
pub mod engine;
pub mod fence;
pub mod folder;
pub mod game;
pub mod inputs;
pub mod oracle;
pub mod positions;
pub mod terminal;
pub mod texts;
