//! Text as people save it. Every reader sees it through a [`Cursor`], which hides the encoding,
//! the kinds of white space, quote and line end, and a closing Ctrl-Z or NUL.
//!
//! A reader tracks only a byte offset. Lines and columns are counted when an error needs them.

mod advice;
mod list;
mod report;
mod symbol;
mod write;

pub use list::{Grammar, List};
pub use report::{Quoted, Token, error_at};
use symbol::SYMBOLS;
pub use symbol::Symbol;
pub use write::{length_of, write_to};

const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// UTF-8 or Windows-1252. They differ only in a few signs, such as curly quotes.
    Bytes,
    Utf16Le,
    Utf16Be,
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

    /// The same text, from an earlier [`Self::offset`] on.
    pub fn at(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// Bytes from the start of the text, with its byte order mark.
    pub fn offset(&self) -> usize {
        self.at
    }

    /// All of the text but a closing mark.
    pub fn text(&self) -> &'a [u8] {
        self.bytes
    }

    /// Whether an ASCII character is one byte, as it is not in UTF-16.
    pub fn is_in_bytes(&self) -> bool {
        self.encoding == Encoding::Bytes
    }

    /// The unread bytes, for a fast path that expects ASCII. In UTF-16 there are none.
    #[inline]
    pub fn ascii_ahead(&self) -> &'a [u8] {
        if self.is_in_bytes() { self.ahead() } else { &[] }
    }

    /// Passes bytes that a fast path has read.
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
    pub fn skip(&mut self, mut skippable: impl FnMut(Symbol) -> bool) {
        while self.take(|symbol| skippable(symbol).then_some(())).is_some() {}
    }

    /// As [`Self::skip`], and also passes comments, which run to the end of their line.
    pub fn skip_with_comments(&mut self, skippable: impl Fn(Symbol) -> bool) {
        let mut is_comment = false;
        self.skip(|symbol| {
            is_comment &= !matches!(symbol, Symbol::LineEnd | Symbol::End);
            is_comment |= symbol == Symbol::COMMENT;
            is_comment || skippable(symbol)
        });
    }

    /// Passes the next symbol, which must be `wanted`.
    #[inline(always)]
    pub fn expect(&mut self, wanted: Symbol, expected: &'static str) -> Reading<()> {
        self.eat(wanted).then_some(()).ok_or(self.expected(expected))
    }

    /// Passes a run of digits, and gives their value, or `u32::MAX` if it is more.
    #[inline(always)]
    pub fn number(&mut self, expected: &'static str) -> Reading<u32> {
        let mut number = self.take(Symbol::digit).ok_or(self.expected(expected))?;
        while let Some(digit) = self.take(Symbol::digit) {
            number = number.saturating_mul(10).saturating_add(digit);
        }
        Ok(number)
    }

    /// Passes `word`, which is in lower case, if the next letters are just those.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let mut after = *self;
        let is_next = core::iter::from_fn(|| after.take(Symbol::letter)).eq(word.bytes());
        *self = if is_next { after } else { *self };
        is_next
    }

    /// Whether two letters or more come next.
    pub fn is_at_a_word(mut self) -> bool {
        self.take(Symbol::letter).and(self.peek().letter()).is_some()
    }

    #[inline(always)]
    pub fn peek(&self) -> Symbol {
        self.decode().0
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
            Some(_) => self.decode_other(),
            None => (Symbol::End, 0),
        }
    }

    /// Out of line, which keeps the readers' loops tight.
    #[inline(never)]
    fn decode_other(&self) -> (Symbol, usize) {
        match (self.encoding, self.ahead()) {
            (Encoding::Utf16Le, &[code @ ..0x80, 0, ..])
            | (Encoding::Utf16Be, &[0, code @ ..0x80, ..]) => (SYMBOLS[usize::from(code)], 2),
            (Encoding::Bytes, &[code, ..]) => match self.character() {
                Some(character) => (Symbol::of(character), character.len_utf8()),
                None => (Symbol::of_windows_1252(code), 1),
            },
            (_, ahead) => match self.character() {
                Some(character) => (Symbol::of(character), 2 * character.len_utf16()),
                // The text may end in half a unit.
                None => (Symbol::Foreign, ahead.len().min(2)),
            },
        }
    }

    /// The next character, if it is properly encoded.
    fn character(&self) -> Option<char> {
        let ahead = self.ahead();
        let unit = match self.encoding {
            Encoding::Bytes => {
                let longest = &ahead[..ahead.len().min(4)];
                return longest.utf8_chunks().next()?.valid().chars().next();
            }
            Encoding::Utf16Le => u16::from_le_bytes,
            Encoding::Utf16Be => u16::from_be_bytes,
        };
        let units = ahead.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).next()?.ok()
    }
}
