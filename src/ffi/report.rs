//! Turns the result of an exported function into a status and an error.

use core::ptr;

use super::c::c_char;

use super::pointers::{Output, Source, Span, check, overlap};
use super::status::*;
use crate::error::{Error, Kind, Result};

/// Runs the body of an exported function, on its `sources` once they are checked.
///
/// # Safety
/// `error` is NULL or can be written, and the sources are as the caller of the library gave them.
#[inline]
pub unsafe fn report<S: Source>(
    error: *mut puzzles_error,
    sources: S,
    body: impl FnOnce(S::Checked<'_>) -> Result<()>,
) -> puzzles_status {
    // SAFETY: the caller vouches for the rest.
    unsafe { report_with_len(error, ptr::null_mut(), sources, body) }
}

/// As [`report`], for a function with a length output. If its buffer is short, the capacity that it
/// needs goes there.
///
/// # Safety
/// As for [`report`], and `len` is NULL or can be written.
#[inline]
pub unsafe fn report_with_len<S: Source>(
    error: *mut puzzles_error,
    len: *mut usize,
    sources: S,
    body: impl FnOnce(S::Checked<'_>) -> Result<()>,
) -> puzzles_status {
    if check("error", error, 0, Span::NOTHING).is_err() {
        return PUZZLES_ERROR_BAD_ARGUMENT;
    }
    // SAFETY: the caller vouches for the sources.
    let run = || body(unsafe { sources.check() }?);
    match &run() {
        Ok(()) => PUZZLES_OK,
        // SAFETY: the caller vouches for the pointers.
        Err(failure) => unsafe { fail(failure, error, len, &move |span| sources.overlaps(span)) },
    }
}

/// Only a failure writes the error, so only then does it matter what the error overlaps.
///
/// # Safety
/// As for [`report_with_len`].
#[cold]
unsafe fn fail(
    failure: &Error,
    error: *mut puzzles_error,
    len: *mut usize,
    is_read: &dyn Fn(Span) -> bool,
) -> puzzles_status {
    // SAFETY: the caller vouches for the pointers.
    let (out, len) = unsafe {
        (
            Output::new("error", error, Span::NOTHING).ok(),
            Output::new("len", len, Span::NOTHING).ok(),
        )
    };
    let place = out.as_ref().map_or(Span::NOTHING, Output::span);
    if is_read(place) {
        return PUZZLES_ERROR_BAD_ARGUMENT;
    }
    if let (Kind::BufferTooSmall { needed }, Some(len)) = (failure.kind, len) {
        if len.span().overlaps(place) || is_read(len.span()) {
            return write(&overlap("the length output", "the error or the input"), out);
        }
        len.write(needed);
    }
    write(failure, out)
}

fn write(error: &Error, out: Option<Output<puzzles_error>>) -> puzzles_status {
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
        Kind::BufferTooSmall { .. } => PUZZLES_ERROR_BUFFER_TOO_SMALL,
        Kind::BadInput => PUZZLES_ERROR_BAD_INPUT,
        Kind::IllegalMove => PUZZLES_ERROR_ILLEGAL_MOVE,
    }
}
