//! What a call reads, or changes in place.
//!
//! A function names its sources once, to `report`. That checks them in order, and hands each to the
//! body with the span that its outputs must avoid. If the call fails, even before a source has been
//! checked, the same list keeps the error from overwriting any of it.

use crate::ffi::c::c_char;

use super::blocks::{UnborrowedGame, engine_span, game_ref, game_span};
use super::inputs::{input, most_elements, read, string};
use super::{Buffer, Span};
use crate::dots::game::{GameRef, Header};
use crate::dots::search::engine;
use crate::error::Result;

/// An argument as the caller gave it, or a pair of those.
pub trait Source: Copy {
    type Checked<'a>;

    /// # Safety
    /// Its pointers are NULL or valid, and nothing else changes their memory during `'a`.
    unsafe fn check<'a>(self) -> Result<Self::Checked<'a>>;

    /// It need not be one that [`Self::check`] accepts.
    ///
    /// # Safety
    /// Its pointers are NULL or valid.
    unsafe fn overlaps(self, span: Span) -> bool;
}

impl Source for () {
    type Checked<'a> = ();

    unsafe fn check<'a>(self) -> Result<Self::Checked<'a>> {
        Ok(())
    }

    unsafe fn overlaps(self, _: Span) -> bool {
        false
    }
}

impl<A: Source, B: Source> Source for (A, B) {
    type Checked<'a> = (A::Checked<'a>, B::Checked<'a>);

    #[inline]
    unsafe fn check<'a>(self) -> Result<Self::Checked<'a>> {
        // SAFETY: the caller vouches for both.
        unsafe { Ok((self.0.check()?, self.1.check()?)) }
    }

    unsafe fn overlaps(self, span: Span) -> bool {
        // SAFETY: the caller vouches for both.
        unsafe { self.0.overlaps(span) || self.1.overlaps(span) }
    }
}

/// An array to read: its name, its pointer and its length.
#[derive(Clone, Copy)]
pub struct Array<T>(pub &'static str, pub *const T, pub usize);

impl<T: Copy + 'static> Source for Array<T> {
    type Checked<'a> = (&'a [T], Span);

    #[inline]
    unsafe fn check<'a>(self) -> Result<Self::Checked<'a>> {
        let Self(name, pointer, len) = self;
        // SAFETY: the caller vouches for the array.
        unsafe { input(name, pointer, len) }.map(|array| (array, Span::of(name, array)))
    }

    unsafe fn overlaps(self, span: Span) -> bool {
        covered(self.0, self.1, self.2).overlaps(span)
    }
}

/// An array of C strings. The strings themselves are checked later, through [`super::Strings`].
#[derive(Clone, Copy)]
pub struct StringArray(pub Array<*const c_char>);

impl Source for StringArray {
    type Checked<'a> = (&'a [*const c_char], Span);

    #[inline]
    unsafe fn check<'a>(self) -> Result<Self::Checked<'a>> {
        // SAFETY: the caller vouches for the array.
        unsafe { self.0.check() }
    }

    unsafe fn overlaps(self, span: Span) -> bool {
        // SAFETY: the caller vouches for the array and the strings.
        unsafe {
            let array = self.check().map_or(&[][..], |(array, _)| array);
            let mut strings = array.iter().filter_map(|&pointer| string(pointer));
            self.0.overlaps(span) || strings.any(|string| Span::of_string(string).overlaps(span))
        }
    }
}

/// A struct to read, of which any bytes are a valid value. It is checked only when the body reads
/// it, as other faults come first.
#[derive(Clone, Copy)]
pub struct Struct<T>(pub &'static str, pub *const T);

impl<T> Struct<T> {
    /// # Safety
    /// The pointer is NULL or can be read.
    pub unsafe fn read(self) -> Result<T> {
        // SAFETY: the caller vouches for the memory.
        unsafe { read(self.0, self.1) }
    }

    /// As [`Self::read`], for one that the caller can leave out with NULL.
    pub unsafe fn read_or_default(self) -> Result<T>
    where
        T: Default,
    {
        // SAFETY: the caller vouches for the memory.
        if self.1.is_null() { Ok(T::default()) } else { unsafe { self.read() } }
    }

    pub fn span(self) -> Span {
        covered(self.0, self.1, 1)
    }
}

impl<T: Copy> Source for Struct<T> {
    type Checked<'a> = Self;

    unsafe fn check<'a>(self) -> Result<Self::Checked<'a>> {
        Ok(self)
    }

    unsafe fn overlaps(self, span: Span) -> bool {
        self.span().overlaps(span)
    }
}

/// A buffer of `cap` bytes to write. What the first `used` hold must outlive a failure.
#[derive(Clone, Copy)]
pub struct InPlace {
    pub name: &'static str,
    pub pointer: *mut u8,
    pub cap: usize,
    pub used: usize,
}

impl Source for InPlace {
    type Checked<'a> = Buffer<u8>;

    #[inline]
    unsafe fn check<'a>(self) -> Result<Self::Checked<'a>> {
        // SAFETY: the caller vouches for the buffer.
        unsafe { Buffer::without_len(self.name, self.pointer, self.cap, Span::NOTHING) }
    }

    unsafe fn overlaps(self, span: Span) -> bool {
        covered(self.name, self.pointer, self.cap.min(self.used)).overlaps(span)
    }
}

/// A game to read.
#[derive(Clone, Copy)]
pub struct Game(pub *const Header);

impl Source for Game {
    type Checked<'a> = (GameRef<'a>, Span);

    #[inline(always)]
    unsafe fn check<'a>(self) -> Result<Self::Checked<'a>> {
        // SAFETY: the caller vouches for the game.
        unsafe { game_ref(self.0) }
    }

    unsafe fn overlaps(self, span: Span) -> bool {
        // SAFETY: the caller vouches for the game.
        unsafe { game_span(self.0) }.overlaps(span)
    }
}

/// A game to change.
#[derive(Clone, Copy)]
pub struct GameToChange(pub *mut Header);

impl Source for GameToChange {
    type Checked<'a> = UnborrowedGame;

    #[inline(always)]
    unsafe fn check<'a>(self) -> Result<Self::Checked<'a>> {
        // SAFETY: the caller vouches for the game.
        unsafe { UnborrowedGame::new(self.0) }
    }

    unsafe fn overlaps(self, span: Span) -> bool {
        // SAFETY: the caller vouches for the game.
        unsafe { Game(self.0).overlaps(span) }
    }
}

/// An engine. The body gets its span, and borrows it once nothing is found to overlap that.
#[derive(Clone, Copy)]
pub struct Engine(pub *const engine::Header);

impl Source for Engine {
    type Checked<'a> = Span;

    #[inline]
    unsafe fn check<'a>(self) -> Result<Self::Checked<'a>> {
        // SAFETY: the caller vouches for the engine.
        unsafe { engine_span(self.0) }
    }

    unsafe fn overlaps(self, span: Span) -> bool {
        // SAFETY: the caller vouches for the engine.
        unsafe { self.check() }.unwrap_or(covered("engine", self.0, 1)).overlaps(span)
    }
}

/// Nothing, if the pointer is NULL or no memory could hold the array.
fn covered<T>(name: &'static str, pointer: *const T, len: usize) -> Span {
    let is_real = !pointer.is_null() && len <= most_elements::<T>();
    Span::new(name, pointer, if is_real { len } else { 0 })
}
