//! Games and engines: blocks whose headers give their sizes. A damaged header vouches for no more
//! than itself.
//!
//! # Safety
//! As for the other methods of [`Call`]. If a header is sound, its whole block is valid. A block
//! that is changed is listed after the other inputs, so that nothing reads it once it is borrowed.

use core::slice;

use super::call::{Access, Call};
use super::{Span, check, check_block, copy};
use crate::dots::game::{Game, GameMut, GameRef, Header, Setup, block_size, damaged};
use crate::dots::search::engine::{self, Engine, Memory};
use crate::error::Result;
use crate::ffi::dots_engine::puzzles_dots_engine;
use crate::ffi::dots_game::puzzles_dots_game;

impl<'a> Call<'a> {
    #[inline(always)]
    pub unsafe fn reads_game(&mut self, game: *const puzzles_dots_game) -> Result<GameRef<'a>> {
        let header = game.cast::<Header>();
        // SAFETY: the block is checked, and nothing that is written overlaps it.
        unsafe {
            let (setup, words) = self.add_game(header, Access::Read)?;
            Ok(Game::new(setup, &*header, slice::from_raw_parts(header.add(1).cast(), words)))
        }
    }

    #[inline(always)]
    pub unsafe fn changes_game(&mut self, game: *mut puzzles_dots_game) -> Result<GameMut<'a>> {
        let header = game.cast::<Header>();
        // SAFETY: the block is checked, and nothing else overlaps it.
        unsafe {
            let (setup, words) = self.add_game(header, Access::Write)?;
            let body = slice::from_raw_parts_mut(header.add(1).cast(), words);
            Ok(Game::new(setup, &mut *header, body))
        }
    }

    #[inline(always)]
    pub unsafe fn reads_engine(
        &mut self,
        engine: *const puzzles_dots_engine,
    ) -> Result<&'a Memory> {
        let header = engine.cast::<engine::Header>();
        // SAFETY: the block is checked, and nothing that is written overlaps it.
        unsafe {
            let words = self.add_engine(header, Access::Read)?;
            Ok(Memory::of(slice::from_raw_parts(header.add(1).cast(), words)))
        }
    }

    #[inline(always)]
    pub unsafe fn changes_engine(
        &mut self,
        engine: *mut puzzles_dots_engine,
    ) -> Result<Engine<'a>> {
        let header = engine.cast::<engine::Header>();
        // SAFETY: the block is checked, and nothing else overlaps it.
        unsafe {
            let words = self.add_engine(header, Access::Write)?;
            Ok(Engine::new(*header, slice::from_raw_parts_mut(header.add(1).cast(), words)))
        }
    }

    /// Gives the game's setup, and the number of words after its header.
    #[inline(always)]
    unsafe fn add_game(&mut self, header: *const Header, access: Access) -> Result<(Setup, usize)> {
        // SAFETY: the pointer is not NULL, and any bytes are a valid header.
        let given = (!header.is_null()).then(|| unsafe { header.read_unaligned() });
        let setup = given.as_ref().and_then(Header::setup);
        let size = setup.map_or(size_of::<Header>(), |setup| block_size(setup.board));
        self.spares(header.cast::<u8>(), size);
        check("game", header, 1)?;
        let setup = setup.ok_or_else(damaged)?;
        self.claim(Span::new("game", header.cast::<u8>(), size), access)?;
        Ok((setup, (size - size_of::<Header>()) / size_of::<u32>()))
    }

    /// Gives the number of words after the engine's header.
    #[inline(always)]
    unsafe fn add_engine(
        &mut self,
        header: *const engine::Header,
        access: Access,
    ) -> Result<usize> {
        // SAFETY: the caller vouches for the memory, and any bytes are a valid header.
        let given = unsafe { copy("engine", header) };
        let found = check_block("engine", header).and_then(|()| given?.check());
        let size = *found.as_ref().unwrap_or(&size_of::<engine::Header>());
        self.spares(header.cast::<u8>(), size);
        self.claim(Span::new("engine", header.cast::<u8>(), found?), access)?;
        Ok((size - size_of::<engine::Header>()) / size_of::<u64>())
    }
}
