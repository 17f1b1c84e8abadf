//! What a call reads, so that its failure can be reported without overwriting any of it.

use crate::ffi::c::c_char;

use super::{Span, engine_span, game_span, input, string};
use crate::dots::game::Header;
use crate::dots::search::engine;

/// An input as the caller gave it, unchecked.
#[derive(Clone, Copy)]
pub enum Source {
    Memory(Span),
    /// A block whose header gives its size.
    Game(*const Header),
    Engine(*const engine::Header),
    /// An array of C strings, and the strings.
    Strings(*const *const c_char, usize),
}

impl Source {
    /// Nothing, if the pointer is NULL or no memory could hold the array.
    pub fn array<T>(pointer: *const T, len: usize) -> Self {
        let is_real = !pointer.is_null() && len <= isize::MAX as usize / size_of::<T>();
        Self::Memory(Span::new("the input", pointer, if is_real { len } else { 0 }))
    }

    /// # Safety
    /// The pointers are as [`input`], [`string`] and [`game_span`] need them.
    pub unsafe fn overlaps(self, span: Span) -> bool {
        // SAFETY: the caller vouches for the pointers.
        unsafe {
            match self {
                Self::Memory(memory) => memory.overlaps(span),
                Self::Game(header) => game_span(header).overlaps(span),
                Self::Engine(header) => {
                    Self::array(header, 1).overlaps(span)
                        || engine_span(header).is_ok_and(|it| it.overlaps(span))
                }
                Self::Strings(pointer, len) => {
                    let array = input("", pointer, len).unwrap_or_default();
                    let mut strings = array.iter().filter_map(|&pointer| string(pointer));
                    Self::array(pointer, len).overlaps(span)
                        || strings.any(|string| Span::of_string(string).overlaps(span))
                }
            }
        }
    }
}
