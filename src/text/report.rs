//! Puts a reader's [`Fault`] into words: where, what was expected and what was found.

use core::fmt;

use super::{Cursor, Encoding, Fault, Symbol};
use crate::error::{Error, Kind, Place, error};

impl Fault {
    /// The error for a fault in the file `bytes`, with its line and column.
    #[cold]
    pub fn in_file(self, bytes: &[u8]) -> Error {
        let mut cursor = Cursor::file(bytes);
        let (mut line, mut column, mut previous) = (1, 1, None);
        while cursor.at < self.at {
            let character = cursor.character();
            match character {
                Some('\n') if previous == Some('\r') => {}
                Some('\n' | '\r') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = character;
            cursor.take(Some);
        }
        let Self { at: index, expected } = self;
        let found = Found(cursor);
        Error::new(
            Kind::BadInput,
            Place { index, line, column },
            format_args!("line {line}, column {column}: expected {expected}, found {found}"),
        )
    }

    /// The error for a fault in the C string `bytes`.
    #[cold]
    pub fn in_string(self, bytes: &[u8]) -> Error {
        let found = Found(Cursor { at: self.at, ..Cursor::string(bytes) });
        error!(BadInput, "expected {}, found {found}", self.expected)
    }
}

impl Cursor<'_> {
    /// The next character, if it is properly encoded.
    #[inline(never)]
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

/// Shows what stands at a cursor, in printable ASCII.
struct Found<'a>(Cursor<'a>);

impl fmt::Display for Found<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(cursor) = self;
        match (cursor.decode().0, cursor.character().map(u32::from)) {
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
