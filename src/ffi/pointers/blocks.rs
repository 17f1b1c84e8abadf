//! Games and engines: blocks whose headers give their sizes.

use core::slice;

use super::{Span, check, misaligned, read};
use crate::dots::game::{Game, GameMut, GameRef, Header, Setup, block_size};
use crate::dots::search::engine::{self, Engine};
use crate::error::Result;

/// A game to read, and the memory that it covers.
///
/// # Safety
/// `header` is NULL or can be read. If it is a game's, so can the whole block, which does not
/// change during `'a`.
#[inline(always)]
pub unsafe fn game_ref<'a>(header: *const Header) -> Result<(GameRef<'a>, Span)> {
    // SAFETY: the pointer is checked, and a sound header gives the size of its block.
    unsafe {
        check("game", header, 1, Span::NOTHING)?;
        let setup = (*header).check()?;
        let body = slice::from_raw_parts(header.add(1).cast(), body_words(setup));
        let span = Span::new("game", header.cast::<u8>(), block_size(setup.board));
        Ok((Game::new(setup, &*header, body), span))
    }
}

fn body_words(setup: Setup) -> usize {
    (block_size(setup.board) - size_of::<Header>()) / size_of::<u32>()
}

/// The memory that a game covers. A damaged header vouches for no more than itself.
///
/// # Safety
/// `header` is NULL or can be read.
pub unsafe fn game_span(header: *const Header) -> Span {
    if header.is_null() {
        return Span::NOTHING;
    }
    // SAFETY: the caller vouches for the memory, and any bytes are a valid header.
    let setup = unsafe { header.read_unaligned() }.setup();
    let size = setup.map_or(size_of::<Header>(), |setup| block_size(setup.board));
    Span::new("game", header.cast::<u8>(), size)
}

/// A game to change. It is borrowed only once no input is found to overlap it.
pub struct UnborrowedGame {
    header: *mut Header,
    setup: Setup,
    pub span: Span,
}

impl UnborrowedGame {
    /// # Safety
    /// As for [`game_ref`].
    #[inline(always)]
    pub unsafe fn new(header: *mut Header) -> Result<Self> {
        // SAFETY: the caller vouches for the game.
        unsafe { game_ref(header) }.map(|(game, span)| Self { header, setup: game.setup, span })
    }

    /// # Safety
    /// The block can be written, and nothing else uses it during `'a`.
    pub unsafe fn borrow<'a>(self) -> GameMut<'a> {
        let Self { header, setup, .. } = self;
        let len = body_words(setup);
        // SAFETY: as in `game_ref`.
        unsafe {
            Game::new(setup, &mut *header, slice::from_raw_parts_mut(header.add(1).cast(), len))
        }
    }
}

/// An engine's fields are used in place, so they need their full alignment.
pub fn check_engine(header: *const engine::Header) -> Result<()> {
    if header.is_aligned() { Ok(()) } else { Err(misaligned("engine")) }
}

/// The memory that an engine covers.
///
/// # Safety
/// `header` is NULL or can be read.
pub unsafe fn engine_span(header: *const engine::Header) -> Result<Span> {
    check_engine(header)?;
    // SAFETY: the caller vouches for the memory, and any bytes are a valid header.
    let size = unsafe { read("engine", header) }?.check()?;
    Ok(Span::new("engine", header.cast::<u8>(), size))
}

/// An engine to think with.
///
/// # Safety
/// As for [`engine_span`]. If the header is an engine's, the whole block can be read and written,
/// and nothing else uses it during `'a`.
pub unsafe fn engine_mut<'a>(header: *mut engine::Header) -> Result<Engine<'a>> {
    // SAFETY: the pointer is checked, a sound header gives the size of its block, and any bytes are
    // valid words.
    unsafe {
        engine_span(header)?;
        let words = ((*header).check()? - size_of::<engine::Header>()) / size_of::<u64>();
        Ok(Engine::new(*header, slice::from_raw_parts_mut(header.add(1).cast(), words)))
    }
}
