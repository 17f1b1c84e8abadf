//! Turns the result of an exported function into a status and an error.

use super::c::c_char;
use super::pointers::{Call, OnFailure, Span, check, overlap};
use super::status::*;
use crate::error::{Error, Kind, Result};

/// Runs the body of an exported function, which lists what it reads and writes in a [`Call`].
///
/// # Safety
/// `error` is NULL or can be written.
#[inline(always)]
pub unsafe fn report(
    error: *mut puzzles_error,
    body: impl FnOnce(&mut Call) -> Result<()>,
) -> puzzles_status {
    if check("error", error, 0).is_err() {
        return PUZZLES_ERROR_BAD_ARGUMENT;
    }
    let mut call = Call::default();
    match &body(&mut call) {
        Ok(()) => PUZZLES_OK,
        // The braces make a copy, so that a success never puts the original on the stack.
        // SAFETY: the caller vouches for the error.
        Err(failure) => unsafe { fail(failure, error, &{ call.on_failure }) },
    }
}

/// Only a failure writes the error, so only then does it matter what the error overlaps.
#[cold]
unsafe fn fail(
    failure: &Error,
    error: *mut puzzles_error,
    on_failure: &OnFailure,
) -> puzzles_status {
    let span = Span::new("error", error, 1);
    if on_failure.has_input_in(span) {
        return PUZZLES_ERROR_BAD_ARGUMENT;
    }
    let misplaced = report_capacity(failure, span, on_failure);
    let Error { kind, place, message } = misplaced.as_ref().err().unwrap_or(failure);
    if !error.is_null() {
        let value = puzzles_error {
            index: place.index as u64,
            line: place.line as u64,
            column: place.column as u64,
            message: message.map(|byte| byte as c_char),
        };
        // SAFETY: the pointer is not NULL, and the caller vouches for the memory.
        unsafe { error.write_unaligned(value) }
    }
    match kind {
        Kind::NullPointer => PUZZLES_ERROR_NULL_POINTER,
        Kind::BadArgument => PUZZLES_ERROR_BAD_ARGUMENT,
        Kind::BufferTooSmall { .. } => PUZZLES_ERROR_BUFFER_TOO_SMALL,
        Kind::BadInput => PUZZLES_ERROR_BAD_INPUT,
        Kind::IllegalMove => PUZZLES_ERROR_ILLEGAL_MOVE,
    }
}

/// If a buffer is short, its length output gets the capacity that it needs.
fn report_capacity(failure: &Error, error: Span, on_failure: &OnFailure) -> Result<()> {
    if let (Kind::BufferTooSmall { needed }, Some(len)) = (failure.kind, on_failure.len) {
        if len.span().overlaps(error) || on_failure.has_input_in(len.span()) {
            return Err(overlap("the length output", "the error or the input"));
        }
        len.write(needed);
    }
    Ok(())
}
