//! An engine through the C ABI.

use super::api::{Library, Rating, Thought, Verdict};
use super::calls::{Outcome, attempt, buffer, dirty, value};
use super::game::Game;

/// Cloning copies the block's bytes, as `memcpy` would.
#[derive(Clone)]
pub struct Engine<'a> {
    library: &'a Library,
    pub block: Vec<u64>,
}

impl<'a> Engine<'a> {
    /// Of the size that suits so many nodes.
    pub fn new(library: &'a Library, nodes: u64, seed: u32) -> Self {
        // SAFETY: the block has the size that is passed.
        unsafe {
            let mut block = vec![dirty(); (library.dots_engine_size)(64, 64, nodes).div_ceil(8)];
            attempt(|error| {
                (library.dots_engine_init)(block.as_mut_ptr(), 8 * block.len(), seed, error)
            })
            .unwrap();
            Self { library, block }
        }
    }

    pub fn think(&mut self, game: &Game, max_nodes: u64) -> Outcome<Thought> {
        let (engine, game) = (self.block.as_mut_ptr(), game.block.as_ptr());
        // SAFETY: the blocks are an engine and a game.
        value(|out, error| unsafe {
            (self.library.dots_engine_think)(engine, game, max_nodes, out, error)
        })
    }

    pub fn rate(&mut self, game: &Game, max_nodes: u64) -> Outcome<(Thought, Vec<Rating>)> {
        let (engine, game, mut thought) = (self.block.as_mut_ptr(), game.block.as_ptr(), dirty());
        let out = &raw mut thought;
        // SAFETY: the blocks are an engine and a game, and every pointer is valid for its length.
        let ratings = buffer(|ratings, cap, len, error| unsafe {
            (self.library.dots_engine_rate)(engine, game, max_nodes, out, ratings, cap, len, error)
        })?;
        Ok((thought, ratings))
    }

    /// Gives whether it is finished, too.
    pub fn review(&mut self, game: &Game, max_nodes: u64) -> Outcome<(Vec<Verdict>, bool)> {
        let (engine, game, mut finished) = (self.block.as_mut_ptr(), game.block.as_ptr(), dirty());
        let out = &raw mut finished;
        // SAFETY: the blocks are an engine and a game, and every pointer is valid for its length.
        let verdicts = buffer(|all, cap, len, error| unsafe {
            (self.library.dots_engine_review)(engine, game, max_nodes, out, all, cap, len, error)
        })?;
        assert!(finished <= 1);
        Ok((verdicts, finished == 1))
    }

    pub fn chances(&self) -> Outcome<Vec<u32>> {
        // SAFETY: the block is an engine, and every pointer is valid for its length.
        buffer(|chances, cap, len, error| unsafe {
            (self.library.dots_engine_chances)(self.block.as_ptr(), chances, cap, len, error)
        })
    }
}
