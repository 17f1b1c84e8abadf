//! Safe calls through the C ABI. Each one also checks the conventions: outputs start dirty, a
//! failure leaves them so, a success leaves the error so, and nothing is written past a capacity.

use std::ffi::{CStr, CString};
use std::fmt::Debug;

use super::api::{self, Library, OK, Scores};

pub const DIRT: u8 = 0xA5;

#[derive(Debug, PartialEq)]
pub struct Failure {
    pub status: i32,
    pub index: u64,
    pub line: u64,
    pub column: u64,
    pub message: String,
}

pub type Outcome<T> = Result<T, Failure>;

/// A plain C value with [`DIRT`] in every byte.
pub fn dirty<T>() -> T {
    let mut value = std::mem::MaybeUninit::<T>::uninit();
    // SAFETY: `T` is integers only, so any bytes are valid.
    unsafe {
        value.as_mut_ptr().write_bytes(DIRT, 1);
        value.assume_init()
    }
}

/// Makes a call that takes an error.
pub fn attempt(call: impl FnOnce(*mut api::Error) -> i32) -> Outcome<()> {
    let mut error: api::Error = dirty();
    let status = call(&mut error);
    if status == OK {
        assert_eq!((error.index, error.message), dirty::<(u64, _)>(), "a success wrote an error");
        return Ok(());
    }
    let message = CStr::from_bytes_until_nul(&error.message).unwrap().to_str().unwrap().to_owned();
    assert!(!message.is_empty() && message.bytes().all(|byte| matches!(byte, b' '..=b'~')));
    Err(Failure { status, index: error.index, line: error.line, column: error.column, message })
}

/// Makes a call that writes one value.
pub fn value<T: PartialEq + Debug>(
    call: impl FnOnce(*mut T, *mut api::Error) -> i32,
) -> Outcome<T> {
    let mut value: T = dirty();
    let outcome = attempt(|error| call(&mut value, error));
    assert!(outcome.is_ok() || value == dirty(), "a failure wrote {value:?}");
    outcome.map(|()| value)
}

/// Makes a call that fills a buffer, after asking it for the size. Returns the whole capacity and
/// the length.
pub fn whole_buffer<T: Clone + PartialEq>(
    call: impl Fn(*mut T, usize, *mut usize, *mut api::Error) -> i32,
) -> Outcome<(Vec<T>, usize)> {
    let mut cap = 0;
    call(std::ptr::null_mut(), 0, &mut cap, std::ptr::null_mut());
    let mut elements = vec![dirty::<T>(); cap + 64];
    let outcome = value(|len, error| call(elements.as_mut_ptr(), cap, len, error));
    let kept = if outcome.is_ok() { cap } else { 0 };
    assert!(elements[kept..].iter().all(|it| *it == dirty()), "written where it must not be");
    elements.truncate(cap);
    outcome.map(|len| (elements, len))
}

/// As [`whole_buffer`], and returns what was written.
pub fn buffer<T: Clone + PartialEq>(
    call: impl Fn(*mut T, usize, *mut usize, *mut api::Error) -> i32,
) -> Outcome<Vec<T>> {
    whole_buffer(call).map(|(elements, len)| elements[..len].to_vec())
}

/// What a drawing wrote, after checking that only a text has more, which is its NUL.
fn grid((bytes, len): (Vec<u8>, usize), format: u32) -> Vec<u8> {
    assert_eq!(&bytes[len..], if format == api::TEXT { &[0][..] } else { &[] });
    bytes[..len].to_vec()
}

/// As [`buffer`], for a text that a NUL follows.
pub fn string(
    call: impl Fn(*mut u8, usize, *mut usize, *mut api::Error) -> i32,
) -> Outcome<String> {
    let (bytes, len) = whole_buffer(call)?;
    assert_eq!(bytes[len..], [0]);
    Ok(String::from_utf8(bytes[..len].to_vec()).unwrap())
}

impl Library {
    pub fn draw(
        &self,
        moves: &[impl AsRef<[u8]>],
        (width, height): (u32, u32),
        format: u32,
    ) -> Outcome<Vec<u8>> {
        let strings: Vec<_> = moves.iter().map(|it| CString::new(it.as_ref()).unwrap()).collect();
        let moves: Vec<_> = strings.iter().map(|it| it.as_ptr()).collect();
        // SAFETY: every pointer is valid for its length.
        whole_buffer(|out, cap, len, error| unsafe {
            (self.sketch_draw)(
                moves.as_ptr(),
                moves.len(),
                width,
                height,
                format,
                out,
                cap,
                len,
                error,
            )
        })
        .map(|written| grid(written, format))
    }

    pub fn draw_text(
        &self,
        text: &[u8],
        (width, height): (u32, u32),
        format: u32,
    ) -> Outcome<Vec<u8>> {
        // SAFETY: every pointer is valid for its length.
        whole_buffer(|out, cap, len, error| unsafe {
            (self.sketch_draw_text)(
                text.as_ptr(),
                text.len(),
                width,
                height,
                format,
                out,
                cap,
                len,
                error,
            )
        })
        .map(|written| grid(written, format))
    }

    pub fn read(&self, text: &[u8]) -> Outcome<Vec<api::Move>> {
        // SAFETY: every pointer is valid for its length.
        buffer(|out, cap, len, error| unsafe {
            (self.sketch_read)(text.as_ptr(), text.len(), out, cap, len, error)
        })
    }

    pub fn score(&self, text: &[u8]) -> Outcome<Scores> {
        // SAFETY: every pointer is valid for its length.
        value(|scores, error| unsafe { (self.rps_score)(text.as_ptr(), text.len(), scores, error) })
    }

    pub fn line_name(&self, (width, height): (u32, u32), line: u32) -> Outcome<String> {
        // SAFETY: every pointer is valid for its length.
        string(|out, cap, len, error| unsafe {
            (self.dots_line_name)(width, height, line, out, cap, len, error)
        })
    }

    pub fn read_lines(&self, text: &[u8], (width, height): (u32, u32)) -> Outcome<Vec<u32>> {
        // SAFETY: every pointer is valid for its length.
        buffer(|out, cap, len, error| unsafe {
            (self.dots_read)(text.as_ptr(), text.len(), width, height, out, cap, len, error)
        })
    }

    pub fn play(&self, lines: &[u32], (width, height): (u32, u32)) -> Outcome<Vec<u32>> {
        // SAFETY: every pointer is valid for its length.
        buffer(|out, cap, len, error| unsafe {
            (self.dots_play)(lines.as_ptr(), lines.len(), width, height, out, cap, len, error)
        })
    }
}
