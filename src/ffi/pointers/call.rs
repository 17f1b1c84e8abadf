//! The list of what a call reads and writes.
//!
//! A function adds its pointers one by one, and gets a slice, a game or an output for each. A
//! pointer is checked as it is added: for NULL, for its alignment, and against those before it.
//!
//! The same list keeps the error of a failed call off the inputs. So an input is listed even if it
//! is refused, and a function lists all of its inputs before its first `?`.
//!
//! All of this is inlined, so that the list comes down to a few comparisons in registers.
//!
//! # Safety
//! A pointer that is given to an unsafe method is NULL or valid for its length, and nothing else
//! changes its memory during `'a`. Any bytes are a valid `T`.

use core::slice;

use super::outputs::{Buffer, Output};
use super::strings::string;
use super::{Span, check, most_elements};
use crate::error::{Result, error};
use crate::ffi::c::c_char;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Access {
    #[default]
    Read,
    Write,
}

/// Its arrays are as long as the function with the most pointers needs them.
#[derive(Default)]
pub struct Call<'a> {
    /// What the body uses. Two of these may overlap only if both are just read.
    claims: [(Span, Access); 5],
    pub on_failure: OnFailure<'a>,
}

/// What the report of a failure needs to know.
#[derive(Clone, Copy, Default)]
pub struct OnFailure<'a> {
    inputs: [Span; 3],
    strings: &'a [*const c_char],
    /// Where a short buffer's needed capacity goes.
    pub len: Option<Output<usize>>,
}

impl OnFailure<'_> {
    /// Whether a failure must leave some of `span` alone.
    pub fn has_input_in(&self, span: Span) -> bool {
        // SAFETY: whoever listed the strings vouched for them.
        let strings = self.strings.iter().filter_map(|&pointer| unsafe { string(pointer) });
        self.inputs.into_iter().chain(strings.map(|it| it.1)).any(|input| input.overlaps(span))
    }
}

impl<'a> Call<'a> {
    #[inline(always)]
    pub unsafe fn reads<T>(
        &mut self,
        name: &'static str,
        pointer: *const T,
        len: usize,
    ) -> Result<&'a [T]> {
        self.spares(pointer, len);
        check(name, pointer, len)?;
        if len > most_elements::<T>() {
            return Err(error!(BadArgument, "{name}: a length of {len} is more than memory holds"));
        }
        self.claim(Span::new(name, pointer, len), Access::Read)?;
        // SAFETY: the pointer is aligned and not NULL, and nothing that is written overlaps it.
        Ok(if len == 0 { &[] } else { unsafe { slice::from_raw_parts(pointer, len) } })
    }

    /// The strings themselves are checked as they are read, by [`super::Strings`].
    #[inline(always)]
    pub unsafe fn reads_strings(
        &mut self,
        name: &'static str,
        pointer: *const *const c_char,
        len: usize,
    ) -> Result<&'a [*const c_char]> {
        // SAFETY: the caller vouches for the array.
        self.on_failure.strings = unsafe { self.reads(name, pointer, len) }?;
        Ok(self.on_failure.strings)
    }

    /// Keeps a failure off an input. That alone lets an output lie on it, as suits a struct that is
    /// copied first, or what a buffer already holds.
    #[inline(always)]
    pub fn spares<T>(&mut self, pointer: *const T, len: usize) {
        let len = if len <= most_elements::<T>() { len } else { 0 };
        push(&mut self.on_failure.inputs, Span::new("the input", pointer, len));
    }

    #[inline(always)]
    pub unsafe fn writes<T>(&mut self, name: &'static str, pointer: *mut T) -> Result<Output<T>> {
        check(name, pointer, 1)?;
        self.claim(Span::new(name, pointer, 1), Access::Write)?;
        Ok(Output { name, pointer })
    }

    /// A buffer with no length output.
    #[inline(always)]
    pub unsafe fn writes_array<T>(
        &mut self,
        name: &'static str,
        pointer: *mut T,
        cap: usize,
    ) -> Result<Buffer<T>> {
        check(name, pointer, cap)?;
        self.claim(Span::new(name, pointer, cap), Access::Write)?;
        Ok(Buffer { name, pointer, cap, len: None })
    }

    /// A buffer and its length output, which may be NULL. That may lie in the capacity that is not
    /// used, so it is for [`Buffer::reserve`] to keep these two apart.
    #[inline(always)]
    pub unsafe fn writes_buffer<T>(
        &mut self,
        [name, len_name]: [&'static str; 2],
        pointer: *mut T,
        cap: usize,
        len: *mut usize,
    ) -> Result<Buffer<T>> {
        let span = Span::new(name, pointer, cap);
        check(name, pointer, cap)?;
        self.check_apart(span, Access::Write)?;
        check(len_name, len, 0)?;
        self.claim(Span::new(len_name, len, 1), Access::Write)?;
        push(&mut self.claims, (span, Access::Write));
        self.on_failure.len = (!len.is_null()).then_some(Output { name: len_name, pointer: len });
        Ok(Buffer { name, pointer, cap, len: self.on_failure.len })
    }

    /// Checks that no output so far lies on a struct that later ones may.
    pub fn check_unwritten<T>(&self, name: &'static str, pointer: *const T) -> Result<()> {
        self.check_apart(Span::new(name, pointer, 1), Access::Read)
    }

    #[inline(always)]
    pub(super) fn claim(&mut self, span: Span, access: Access) -> Result<()> {
        self.check_apart(span, access)?;
        push(&mut self.claims, (span, access));
        Ok(())
    }

    #[inline(always)]
    fn check_apart(&self, span: Span, access: Access) -> Result<()> {
        for (other, other_access) in self.claims {
            if access == Access::Write || other_access == Access::Write {
                span.apart_from(other)?;
            }
        }
        Ok(())
    }
}

/// Shifts `item` into a list that starts as empty spans. An index that varied, or an `Option`, would
/// keep the list out of registers.
#[inline(always)]
fn push<T: Copy + Default + PartialEq, const N: usize>(list: &mut [T; N], item: T) {
    assert!(list[0] == T::default(), "a function lists more than a call has room for");
    *list = core::array::from_fn(|at| list.get(at + 1).copied().unwrap_or(item));
}
