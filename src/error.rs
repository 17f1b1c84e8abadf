//! What went wrong and where, with a message that needs no allocation.

use core::ffi::CStr;
use core::fmt;

use crate::text::write_to;

pub type Result<T> = core::result::Result<T, Error>;

/// Bytes in a message, with its NUL.
pub const MESSAGE_SIZE: usize = 168;

#[derive(Clone, Copy)]
pub enum Kind {
    NullPointer,
    BadArgument,
    BufferTooSmall { needed: usize },
    BadInput,
    IllegalMove,
}

/// An element of an array, or a byte of a text with its line and column.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub index: usize,
    pub line: usize,
    pub column: usize,
}

pub struct Error {
    pub kind: Kind,
    pub place: Place,
    /// ASCII, followed by at least one NUL.
    pub message: [u8; MESSAGE_SIZE],
}

impl Error {
    #[cold]
    pub fn new(kind: Kind, place: Place, words: fmt::Arguments) -> Self {
        let mut message = [0; MESSAGE_SIZE];
        // A message that is too long is cut short, which is no failure.
        write_to(&mut message[..MESSAGE_SIZE - 1], &words);
        Self { kind, place, message }
    }

    /// Blames element `index` of the caller's array `name`.
    #[cold]
    pub fn in_element(&self, name: &str, index: usize) -> Self {
        let place = Place { index, ..Place::default() };
        Self::new(self.kind, place, format_args!("{name}[{index}]: {self}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let message = CStr::from_bytes_until_nul(&self.message).unwrap_or_default();
        f.write_str(message.to_str().unwrap_or_default())
    }
}

/// Makes an [`Error`] without a place: `error!(BadArgument, "width is {width}")`.
macro_rules! error {
    ($kind:ident $({ $field:ident })?, $($words:tt)+) => {
        $crate::error::Error::new(
            $crate::error::Kind::$kind $({ $field })?,
            $crate::error::Place::default(),
            format_args!($($words)+),
        )
    };
}
pub(crate) use error;

/// Checks that the argument `name` is from `least` to `most`.
#[inline]
pub fn in_range(name: &str, value: u32, least: u32, most: u32) -> Result<u32> {
    if (least..=most).contains(&value) {
        Ok(value)
    } else {
        Err(out_of_range(name, value, least, most))
    }
}

/// Apart, so that a call which succeeds does not put these on the stack.
#[cold]
fn out_of_range(name: &str, value: u32, least: u32, most: u32) -> Error {
    error!(BadArgument, "{name}: expected {least} to {most}, found {value}")
}

/// Looks the argument `name` up among `options`, whose codes count up without a gap.
pub fn one_of<T: Copy>(name: &str, value: u32, options: &[(u32, T)]) -> Result<T> {
    let (first, last) = (options[0].0, options[options.len() - 1].0);
    Ok(options[(in_range(name, value, first, last)? - first) as usize].1)
}
