//! Puts a reader's [`Fault`] into words: where, what was expected and what was found.

use core::fmt;

use super::{Cursor, Encoding, Fault, Symbol, advice};
use crate::error::{Error, Kind, Place, error};

/// The error for bad input at byte `index` of the file `bytes`, with its line and column.
#[cold]
pub fn error_at(bytes: &[u8], index: usize, words: fmt::Arguments) -> Error {
    let mut cursor = Cursor::file(bytes);
    let (mut line, mut column, mut previous) = (1, 1, None);
    while cursor.at < index {
        let character = cursor.character();
        match character {
            Some('\n') if previous == Some('\r') => {}
            Some('\n' | '\r') => (line, column) = (line + 1, 1),
            _ => column += 1,
        }
        previous = character;
        cursor.take(Some);
    }
    let place = Place { index, line, column };
    Error::new(Kind::BadInput, place, format_args!("line {line}, column {column}: {words}"))
}

impl Fault {
    /// The error for a fault in the file `bytes`.
    #[cold]
    pub fn in_file(self, bytes: &[u8]) -> Error {
        let (Self { at, expected }, start) = (self, Cursor::file(bytes));
        let (found, advice) = (Found(start.at(at)), advice::on(start, at));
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
