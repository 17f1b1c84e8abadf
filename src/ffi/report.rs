//! Turns the result of an exported function into a status and an error.

use libc::c_char;

use super::pointers::{Failure, Output, Source, Span, overlap};
use super::status::*;
use crate::error::{Error, Kind};

/// Runs the body of an exported function, which reads `sources`.
///
/// # Safety
/// `error` is NULL or can be written, and the sources are as the caller of the library gave them.
#[inline]
pub unsafe fn report(
    error: *mut puzzles_error,
    sources: &[Source],
    body: impl FnOnce() -> Result<(), Failure>,
) -> puzzles_status {
    // SAFETY: the caller vouches for `error`.
    let Ok(error) = (unsafe { Output::optional("error", error, Span::NOTHING) }) else {
        return PUZZLES_ERROR_BAD_ARGUMENT;
    };
    match body() {
        Ok(()) => PUZZLES_OK,
        // SAFETY: the caller vouches for the sources.
        Err(failure) => fail(failure, error, &|span| unsafe {
            sources.iter().any(|source| source.overlaps(span))
        }),
    }
}

/// Only a failure writes the error, so only then does it matter what the error overlaps.
#[cold]
fn fail(
    Failure { mut error, needed }: Failure,
    out: Option<Output<puzzles_error>>,
    is_read: &dyn Fn(Span) -> bool,
) -> puzzles_status {
    let place = out.as_ref().map_or(Span::NOTHING, Output::span);
    if is_read(place) {
        return PUZZLES_ERROR_BAD_ARGUMENT;
    }
    match needed {
        Some((len, _)) if len.span().overlaps(place) => error = overlap(len.name(), "error"),
        Some((len, _)) if is_read(len.span()) => error = overlap(len.name(), "the input"),
        Some((len, capacity)) => len.write(capacity),
        None => {}
    }
    let Error { kind, place, message } = error;
    if let Some(out) = out {
        out.write(puzzles_error {
            index: place.index as u64,
            line: place.line as u64,
            column: place.column as u64,
            message: message.bytes.map(|byte| byte as c_char),
        });
    }
    match kind {
        Kind::NullPointer => PUZZLES_ERROR_NULL_POINTER,
        Kind::BadArgument => PUZZLES_ERROR_BAD_ARGUMENT,
        Kind::BufferTooSmall => PUZZLES_ERROR_BUFFER_TOO_SMALL,
        Kind::BadInput => PUZZLES_ERROR_BAD_INPUT,
        Kind::IllegalMove => PUZZLES_ERROR_ILLEGAL_MOVE,
    }
}
