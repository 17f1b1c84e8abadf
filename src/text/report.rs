//! Puts a reader's [`Fault`] into words: where, what was expected and what was found.

use core::fmt::{self, Write};

use super::symbol::BYTE_ORDER_MARK;
use super::{Cursor, Encoding, Fault, Symbol, advice};
use crate::error::{Error, Kind, Place, error};

/// The error for bad input at byte `index` of the file `bytes`, with its line and column.
#[cold]
pub fn error_at(bytes: &[u8], index: usize, words: fmt::Arguments) -> Error {
    let start = Cursor::file(bytes);
    let before = &bytes[start.at..index];
    let (ends, last_line) = match start.encoding {
        Encoding::Bytes => lines_in(before, |[byte]| byte.into()),
        Encoding::Utf16Le => lines_in(before, u16::from_le_bytes),
        Encoding::Utf16Be => lines_in(before, u16::from_be_bytes),
    };
    let characters = match start.is_in_bytes() && last_line.is_ascii() {
        true => last_line.len(),
        false => characters_up_to(start.at(index - last_line.len()), index),
    };
    let (line, column) = (ends + 1, characters + 1);
    let place = Place { index, line, column };
    Error::new(Kind::BadInput, place, format_args!("line {line}, column {column}: {words}"))
}

/// A byte order mark is none.
fn characters_up_to(mut cursor: Cursor, end: usize) -> usize {
    let mut count = 0;
    while cursor.at < end {
        count += usize::from(cursor.character() != Some(BYTE_ORDER_MARK));
        cursor.take(Some);
    }
    count
}

/// Counts the line ends in a text of code units, and gives what follows the last.
fn lines_in<const N: usize>(text: &[u8], unit: impl Fn([u8; N]) -> u16) -> (usize, &[u8]) {
    let (units, [lf, cr]) = (text.as_chunks().0, [b'\n', b'\r'].map(u16::from));
    let is_end = |it: &[u8; N]| (unit(*it) == lf) | (unit(*it) == cr);
    let mut count = usize::from(units.first().is_some_and(is_end));
    // Counted in bytes and without a branch, so that the compiler vectorises it.
    for (these, next) in units.chunks(128).zip(units.get(1..).unwrap_or_default().chunks(128)) {
        let pairs = these.iter().zip(next);
        let ends = pairs.map(|(&a, b)| u8::from(is_end(b) & !((unit(a) == cr) & (unit(*b) == lf))));
        count += usize::from(ends.sum::<u8>());
    }
    (count, &text[units.iter().rposition(is_end).map_or(0, |at| N * (at + 1))..])
}

impl Fault {
    /// The error for a fault in the file `bytes`, which is a guide or a list.
    #[cold]
    pub fn in_file(self, bytes: &[u8]) -> Error {
        let start = Cursor::file(bytes);
        self.finding(bytes, Found(start.at(self.at)), advice::on_title(start, self.at))
    }

    /// As [`Self::in_file`], in a file that has words. A wrong one is shown whole, and is never
    /// taken for a title.
    #[cold]
    pub fn among_words(self, bytes: &[u8]) -> Error {
        let cursor = Cursor::file(bytes).at(self.at);
        match cursor.is_at_a_word() {
            true => self.finding(bytes, format_args!("'{}'", Token(cursor)), None),
            false => self.finding(bytes, Found(cursor), None),
        }
    }

    fn finding(&self, bytes: &[u8], found: impl fmt::Display, advice: Option<&str>) -> Error {
        let Self { at, expected } = *self;
        let advice = advice::on_nul(Cursor::file(bytes).at(at)).or(advice).unwrap_or_default();
        error_at(bytes, at, format_args!("expected {expected}, found {found}{advice}"))
    }

    /// The error for a fault in the C string `bytes`.
    #[cold]
    pub fn in_string(self, bytes: &[u8]) -> Error {
        let found = Found(Cursor::string(bytes).at(self.at));
        error!(BadInput, "expected {}, found {found}", self.expected)
    }
}

/// Shows what stands at a cursor, in printable ASCII.
struct Found<'a>(Cursor<'a>);

impl fmt::Display for Found<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(cursor) = self;
        match (cursor.peek(), cursor.character().map(u32::from)) {
            (Symbol::End, _) => f.write_str("the end of the text"),
            (Symbol::LineEnd, _) => f.write_str("the end of the line"),
            (_, Some(code @ 0x80..0x1_0000)) => write!(f, "'\\u{code:04X}'"),
            (_, Some(code @ 0x1_0000..)) => write!(f, "'\\U{code:08X}'"),
            (_, Some(ascii)) => write!(f, "{}", Quoted(ascii as u8)),
            (_, None) if cursor.encoding != Encoding::Bytes => f.write_str("broken UTF-16"),
            (_, None) => write!(f, "{}", Quoted(cursor.ahead()[0])),
        }
    }
}

/// Shows the number, the word or the `b2` at a cursor as it is written, and cuts a long one short.
pub struct Token<'a>(pub Cursor<'a>);

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut cursor = self.0;
        let mut end = cursor;
        end.skip(|it| it.letter().is_some());
        end.skip(|it| it.digit().is_some());
        let mut codes =
            core::iter::from_fn(|| (cursor.at < end.at).then(|| cursor.take(Symbol::ascii))?);
        codes.by_ref().take(24).try_for_each(|code| f.write_char(code.into()))?;
        f.write_str(if codes.next().is_some() { "..." } else { "" })
    }
}

/// Shows a byte as a C character constant.
pub struct Quoted(pub u8);

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            b'\'' | b'\\' => write!(f, "'\\{}'", char::from(self.0)),
            b' '..=b'~' => write!(f, "'{}'", char::from(self.0)),
            byte => write!(f, "'\\x{byte:02X}'"),
        }
    }
}
