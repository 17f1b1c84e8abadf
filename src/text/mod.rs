//! Text as people save it. Both readers see it through a [`Cursor`], which hides the encoding,
//! the kinds of white space and line end, and a closing Ctrl-Z or NUL.
//!
//! A reader tracks only a byte offset. Lines and columns are counted when an error needs them.

mod report;

pub use report::Quoted;

const CTRL_Z: u8 = 0x1A;
const NO_BREAK_SPACE: u8 = 0xA0;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// UTF-8 or Windows-1252. Valid input differs between them only in the no-break space.
    Bytes,
    Utf16Le,
    Utf16Be,
}

/// One character, as a reader sees it.
#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    /// A space, a tab or a no-break space.
    Space,
    /// LF or CR.
    LineEnd,
    /// Any other ASCII character.
    Ascii(u8),
    /// Anything else. No reader accepts it.
    Foreign,
    End,
}

impl Symbol {
    pub fn ascii(self) -> Option<u8> {
        match self {
            Self::Ascii(code) => Some(code),
            _ => None,
        }
    }
}

/// A reader wanted `expected` at byte `at`. Unlike an error, it is cheap to return.
pub struct Fault {
    at: usize,
    expected: &'static str,
}

pub type Reading<T> = Result<T, Fault>;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
    encoding: Encoding,
}

impl<'a> Cursor<'a> {
    /// The start of a file, which may have a byte order mark and one closing Ctrl-Z or NUL.
    #[inline]
    pub fn file(bytes: &'a [u8]) -> Self {
        let (encoding, at) = match bytes {
            [0xEF, 0xBB, 0xBF, ..] => (Encoding::Bytes, 3),
            [0xFF, 0xFE, ..] => (Encoding::Utf16Le, 2),
            [0xFE, 0xFF, ..] => (Encoding::Utf16Be, 2),
            _ => (Encoding::Bytes, 0),
        };
        let whole_units = bytes.len().is_multiple_of(2);
        let bytes = match (encoding, bytes) {
            (Encoding::Bytes, [body @ .., 0 | CTRL_Z]) => body,
            (Encoding::Utf16Le, [body @ .., 0 | CTRL_Z, 0]) if whole_units => body,
            (Encoding::Utf16Be, [body @ .., 0, 0 | CTRL_Z]) if whole_units => body,
            _ => bytes,
        };
        Self { bytes, at, encoding }
    }

    /// The start of a C string, which has no such marks.
    #[inline]
    pub fn string(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0, encoding: Encoding::Bytes }
    }

    /// Bytes from the start of the text, with its byte order mark.
    pub fn offset(&self) -> usize {
        self.at
    }

    /// The unread bytes, for a fast path that expects ASCII. In UTF-16 there are none.
    #[inline]
    pub fn ascii_ahead(&self) -> &'a [u8] {
        match self.encoding {
            Encoding::Bytes => self.ahead(),
            _ => &[],
        }
    }

    /// Passes bytes of [`Self::ascii_ahead`] that a fast path has read.
    #[inline]
    pub fn skip_bytes(&mut self, count: usize) {
        self.at += count;
    }

    /// Passes the next symbol if `accept` makes something of it.
    #[inline(always)]
    pub fn take<T>(&mut self, accept: impl FnOnce(Symbol) -> Option<T>) -> Option<T> {
        let (symbol, width) = self.decode();
        let value = accept(symbol)?;
        self.at += width;
        Some(value)
    }

    /// Passes the next symbol if it is `wanted`.
    #[inline(always)]
    pub fn eat(&mut self, wanted: Symbol) -> bool {
        self.take(|symbol| (symbol == wanted).then_some(())).is_some()
    }

    /// Passes symbols while they are `skippable`, which [`Symbol::End`] must not be.
    #[inline(always)]
    pub fn skip(&mut self, skippable: impl Fn(Symbol) -> bool) {
        while self.take(|symbol| skippable(symbol).then_some(())).is_some() {}
    }

    #[inline]
    pub fn expected(&self, expected: &'static str) -> Fault {
        Fault { at: self.at, expected }
    }

    #[inline]
    fn ahead(&self) -> &'a [u8] {
        self.bytes.get(self.at..).unwrap_or_default()
    }

    /// The next symbol, and its width in bytes.
    #[inline(always)]
    fn decode(&self) -> (Symbol, usize) {
        match self.bytes.get(self.at) {
            Some(&code @ ..0x80) if self.encoding == Encoding::Bytes => {
                (SYMBOLS[usize::from(code)], 1)
            }
            _ => self.decode_other(),
        }
    }

    #[inline(never)]
    fn decode_other(&self) -> (Symbol, usize) {
        let (code, width) = match (self.encoding, self.ahead()) {
            (_, []) => return (Symbol::End, 0),
            (Encoding::Bytes, [0xC2, NO_BREAK_SPACE, ..]) => (NO_BREAK_SPACE, 2),
            (Encoding::Bytes, &[code, ..]) => (code, 1),
            (Encoding::Utf16Le, &[code, 0, ..]) | (Encoding::Utf16Be, &[0, code, ..]) => (code, 2),
            _ => return (Symbol::Foreign, 1),
        };
        (SYMBOLS[usize::from(code)], width)
    }
}

/// The first 256 characters of Unicode.
static SYMBOLS: [Symbol; 256] = {
    let mut table = [Symbol::Foreign; 256];
    let mut code = 0;
    while code <= NO_BREAK_SPACE {
        table[code as usize] = match code {
            b' ' | b'\t' | NO_BREAK_SPACE => Symbol::Space,
            b'\n' | b'\r' => Symbol::LineEnd,
            ..0x80 => Symbol::Ascii(code),
            _ => Symbol::Foreign,
        };
        code += 1;
    }
    table
};
