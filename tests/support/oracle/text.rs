//! Decodes a whole text up front.

use crate::support::api::BAD_INPUT;
use crate::support::calls::Outcome;

/// A byte offset, a line and a column.
pub type Place = (u64, u64, u64);

/// Stands after the last character.
pub const END: char = '\u{2403}';

/// Each character with its place, and then [`END`]. All white space is ' ', all line ends are
/// '\n', letters are upper case, and what is not ASCII is '?'.
pub fn decode(bytes: &[u8]) -> Vec<(char, Place)> {
    let mut codes: Vec<(u32, usize)> = Vec::new();
    let big_endian = bytes.starts_with(b"\xFE\xFF");
    if big_endian || bytes.starts_with(b"\xFF\xFE") {
        for (at, unit) in bytes.chunks(2).enumerate().skip(1) {
            let code = match *unit {
                [high, low] if big_endian => u16::from_be_bytes([high, low]),
                [low, high] => u16::from_le_bytes([low, high]),
                _ => u16::MAX,
            };
            codes.push((code.into(), 2 * at));
        }
    } else {
        let mut at = if bytes.starts_with(b"\xEF\xBB\xBF") { 3 } else { 0 };
        while at < bytes.len() {
            let width = if bytes[at..].starts_with(b"\xC2\xA0") { 2 } else { 1 };
            codes.push((bytes[at + width - 1].into(), at));
            at += width;
        }
    }
    let end = codes.pop_if(|(code, _)| [0, 0x1A].contains(code)).map_or(bytes.len(), |(_, at)| at);

    let (mut text, mut line, mut column, mut previous) = (Vec::new(), 1, 1, 0);
    for (code, at) in codes {
        let character = match code {
            0x09 | 0xA0 => ' ',
            0x0D => '\n',
            0..0x80 => char::from(code as u8).to_ascii_uppercase(),
            _ => '?',
        };
        if (previous, code) != (0x0D, 0x0A) {
            text.push((character, (at as u64, line, column)));
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        previous = code;
    }
    text.push((END, (end as u64, line, column)));
    text
}

/// What the library made of a text, in the oracles' terms.
pub fn placed<T>(outcome: Outcome<T>) -> Result<T, Place> {
    outcome.map_err(|failure| {
        assert_eq!(failure.status, BAD_INPUT, "{failure:?}");
        let prefix = format!("line {}, column {}: expected ", failure.line, failure.column);
        assert!(failure.message.starts_with(&prefix), "{failure:?}");
        (failure.index, failure.line, failure.column)
    })
}
