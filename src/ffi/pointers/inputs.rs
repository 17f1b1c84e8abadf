//! Memory that the library reads.

use core::ffi::CStr;
use core::slice;

use libc::c_char;

use super::{Span, check};
use crate::dots::game::{Game, GameMut, GameRef, Header, block_size};
use crate::error::{Error, Result, error};
use crate::sketch;

/// An input struct.
///
/// # Safety
/// `pointer` is NULL or can be read, and any bytes are a valid `T`.
pub unsafe fn read<T>(name: &'static str, pointer: *const T) -> Result<T> {
    check(name, pointer, 1, Span::NOTHING)?;
    // SAFETY: the pointer is not NULL, and the caller vouches for the memory.
    Ok(unsafe { pointer.read_unaligned() })
}

/// An input array.
///
/// # Safety
/// `pointer` is NULL, or can be read for `len` elements that do not change during `'a`.
pub unsafe fn input<'a, T>(name: &'static str, pointer: *const T, len: usize) -> Result<&'a [T]> {
    check(name, pointer, len, Span::NOTHING)?;
    if len == 0 {
        return Ok(&[]);
    }
    if len > isize::MAX as usize / size_of::<T>() {
        return Err(error!(BadArgument, "{name}: a length of {len} is more than memory holds"));
    }
    // SAFETY: the pointer is aligned and not NULL, and the caller vouches for the memory.
    Ok(unsafe { slice::from_raw_parts(pointer, len) })
}

/// An input string, unless it is NULL.
///
/// # Safety
/// `pointer` is NULL, or a C string that does not change during `'a`.
#[inline]
pub unsafe fn string<'a>(pointer: *const c_char) -> Option<&'a CStr> {
    // SAFETY: the caller vouches for the string.
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) })
}

/// An array of input strings, which must not overlap a buffer or its length.
#[derive(Clone, Copy)]
pub struct Strings<'a> {
    pointers: &'a [*const c_char],
    outputs: [Span; 2],
}

impl<'a> Strings<'a> {
    /// # Safety
    /// Each pointer is as [`string`] needs it.
    pub unsafe fn new(pointers: &'a [*const c_char], outputs: [Span; 2]) -> Self {
        Self { pointers, outputs }
    }

    #[inline(always)]
    fn string(&self, index: usize) -> Option<(&'a CStr, Span)> {
        // SAFETY: the maker of `self` vouched for the strings.
        unsafe { string(self.pointers[index]) }.map(|it| (it, Span::of_string(it)))
    }
}

impl sketch::Strings for Strings<'_> {
    fn len(&self) -> usize {
        self.pointers.len()
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Option<&CStr> {
        let ((string, span), [buffer, len]) = (self.string(index)?, self.outputs);
        (!buffer.overlaps(span) && !len.overlaps(span)).then_some(string)
    }

    fn refusal(&self, index: usize) -> Error {
        let overlapped = |(_, span)| self.outputs.iter().find_map(|it| it.apart_from(span).err());
        let error = self.string(index).and_then(overlapped);
        error.unwrap_or_else(|| error!(NullPointer, "expected a string, found NULL"))
    }
}

/// A game to read, and the memory that it covers.
///
/// # Safety
/// `header` is NULL or can be read. If it is a game's, so can the whole block, which does not
/// change during `'a`.
pub unsafe fn game_ref<'a>(header: *const Header) -> Result<(GameRef<'a>, Span)> {
    // SAFETY: `read` checks the pointer, and a sound header gives the size of its block.
    unsafe {
        let setup = read("game", header)?.check()?;
        let size = block_size(setup.board);
        let body = slice::from_raw_parts(header.add(1).cast(), size - size_of::<Header>());
        Ok((Game::new(setup, &*header, body), Span::new("game", header.cast::<u8>(), size)))
    }
}

/// The memory that a game covers, as far as its header can tell.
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

/// A game to change.
///
/// # Safety
/// As for [`game_ref`], and nothing else uses the block during `'a`.
pub unsafe fn game_mut<'a>(header: *mut Header) -> Result<GameMut<'a>> {
    // SAFETY: as in `game_ref`.
    unsafe {
        let setup = game_ref(header)?.0.setup;
        let len = block_size(setup.board) - size_of::<Header>();
        Ok(Game::new(setup, &mut *header, slice::from_raw_parts_mut(header.add(1).cast(), len)))
    }
}
