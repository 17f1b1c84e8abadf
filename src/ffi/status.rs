//! Statuses, errors and the version.

use super::c::c_char;

/// The version of this header, as major << 16 | minor << 8 | patch.
pub const PUZZLES_HEADER_VERSION: u32 = 0x01_04_00;

/// PUZZLES_OK, or one of the PUZZLES_ERROR_ constants.
pub type puzzles_status = i32;

/// The call succeeded.
pub const PUZZLES_OK: i32 = 0;
/// A pointer that is needed is NULL.
pub const PUZZLES_ERROR_NULL_POINTER: i32 = 1;
/// A size, format or option is out of range, a pointer is misaligned, or an output overlaps
/// the input.
pub const PUZZLES_ERROR_BAD_ARGUMENT: i32 = 2;
/// A capacity is too small. The length output, if there is one, holds the capacity needed.
pub const PUZZLES_ERROR_BUFFER_TOO_SMALL: i32 = 3;
/// A move or round is unreadable, or a line is not on the board.
pub const PUZZLES_ERROR_BAD_INPUT: i32 = 4;
/// The rules forbid the move: the line is already drawn, say, or there is nothing to undo.
pub const PUZZLES_ERROR_ILLEGAL_MOVE: i32 = 5;

/// Why a call failed, and where.
#[repr(C)]
pub struct puzzles_error {
    /// From 0: the element of an array, or the byte offset in a text. Else 0.
    pub index: u64,
    /// From 1 in a text, else 0.
    pub line: u64,
    /// From 1 in a text, else 0. It counts characters; a byte order mark is none.
    pub column: u64,
    /// NUL-terminated printable ASCII that can be shown as it is, such as
    /// "line 7, column 3: expected X, Y or Z, found 'Q'". The wording may change.
    pub message: [c_char; 168],
}

/// Returns a few words for a status, such as "bad input". The string is static, and any value is
/// safe to pass. A puzzles_error says more.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_status_message(status: puzzles_status) -> *const c_char {
    let words = match status {
        PUZZLES_OK => c"ok",
        PUZZLES_ERROR_NULL_POINTER => c"null pointer",
        PUZZLES_ERROR_BAD_ARGUMENT => c"bad argument",
        PUZZLES_ERROR_BUFFER_TOO_SMALL => c"buffer too small",
        PUZZLES_ERROR_BAD_INPUT => c"bad input",
        PUZZLES_ERROR_ILLEGAL_MOVE => c"illegal move",
        _ => c"unknown status",
    };
    words.as_ptr()
}

/// Returns the version of the library that is loaded, in the form of PUZZLES_HEADER_VERSION.
/// It has everything in this header if it is no less than that constant.
#[unsafe(no_mangle)]
pub extern "C" fn puzzles_version() -> u32 {
    PUZZLES_HEADER_VERSION
}
