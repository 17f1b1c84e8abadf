//! Decodes a whole text up front.

use std::rc::Rc;

use crate::support::api::BAD_INPUT;
use crate::support::calls::Outcome;

/// A byte offset, a line and a column.
pub type Place = (u64, u64, u64);

/// Stands after the last character.
pub const END: char = '\u{2403}';

pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The characters beyond ASCII that are read: each with its byte in Windows-1252, and its meaning.
pub const NOT_ASCII: [(char, u8, char); 9] = [
    ('\u{A0}', 0xA0, ' '),
    ('“', 0x93, '"'),
    ('”', 0x94, '"'),
    ('„', 0x84, '"'),
    ('‘', 0x91, '\''),
    ('’', 0x92, '\''),
    ('‚', 0x82, '\''),
    ('–', 0x96, '-'),
    ('×', 0xD7, '×'),
];

/// White space that Windows-1252 lacks.
fn other_spaces() -> impl Iterator<Item = char> {
    ('\u{2000}'..='\u{200A}').chain("\u{202F}\u{205F}\u{3000}\u{FEFF}".chars())
}

/// Each character with its place, and then [`END`]. All white space is ' ', all line ends are
/// '\n', letters are upper case, signs are as in [`NOT_ASCII`], and what else is not ASCII is '~'.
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
            // The second half of a surrogate pair is no character of its own.
            match (codes.last_mut(), code) {
                (Some((first @ 0xD800..0xDC00, _)), 0xDC00..0xE000) => *first = '~'.into(),
                _ => codes.push((code.into(), 2 * at)),
            }
        }
    } else {
        let mut at = if bytes.starts_with(b"\xEF\xBB\xBF") { 3 } else { 0 };
        while at < bytes.len() {
            let in_windows_1252 = || NOT_ASCII.iter().find(|it| it.1 == bytes[at]).map(|it| it.0);
            let in_utf8 = |len| str::from_utf8(bytes.get(at..at + len)?).ok()?.chars().next();
            let (character, width) = match (1..=4).find_map(in_utf8) {
                Some(character) => (character, character.len_utf8()),
                None => (in_windows_1252().unwrap_or('~'), 1),
            };
            codes.push((character.into(), at));
            at += width;
        }
    }
    let end = codes.pop_if(|(code, _)| [0, 0x1A].contains(code)).map_or(bytes.len(), |(_, at)| at);

    let (mut text, mut line, mut column, mut previous) = (Vec::new(), 1, 1, 0);
    for (code, at) in codes {
        let character = match code {
            0x09 => ' ',
            0x0D => '\n',
            0..0x80 => char::from(code as u8).to_ascii_uppercase(),
            _ if other_spaces().any(|it| u32::from(it) == code) => ' ',
            _ => NOT_ASCII.iter().find(|it| u32::from(it.0) == code).map_or('~', |it| it.2),
        };
        if (previous, code) != (0x0D, 0x0A) {
            text.push((character, (at as u64, line, column)));
            let width = u64::from(code != 0xFEFF);
            (line, column) = if character == '\n' { (line + 1, 1) } else { (line, column + width) };
        }
        previous = code;
    }
    text.push((END, (end as u64, line, column)));
    text
}

/// Walks through a decoded text.
#[derive(Clone)]
pub struct Reader {
    text: Rc<[(char, Place)]>,
    at: usize,
}

impl Reader {
    pub fn new(bytes: &[u8]) -> Self {
        Self { text: decode(bytes).into(), at: 0 }
    }

    /// Turns all from a `#` to the end of its line into white space.
    pub fn with_comments(bytes: &[u8]) -> Self {
        let (mut text, mut is_comment) = (decode(bytes), false);
        for (character, _) in &mut text {
            is_comment = *character == '#' || is_comment && !['\n', END].contains(character);
            *character = if is_comment { ' ' } else { *character };
        }
        Self { text: text.into(), at: 0 }
    }

    pub fn peek(&self) -> (char, Place) {
        self.text[self.at]
    }

    pub fn take(&mut self, set: &str) -> Result<char, Place> {
        let (character, place) = self.text[self.at];
        if !set.contains(character) {
            return Err(place);
        }
        self.at += 1;
        Ok(character)
    }

    pub fn take_all(&mut self, set: &str) -> String {
        std::iter::from_fn(|| self.take(set).ok()).collect()
    }

    pub fn offset(&self) -> u64 {
        self.text[self.at].1.0
    }

    /// The letters that come next.
    pub fn word(&self) -> String {
        self.text[self.at..].iter().map(|it| it.0).take_while(char::is_ascii_uppercase).collect()
    }

    /// Reads all the rest as items, each perhaps in quotes, and all perhaps in one of the pairs of
    /// `brackets`. With `must_part`, no item may touch the next.
    pub fn list<T>(
        &mut self,
        brackets: &[(&str, char)],
        must_part: bool,
        item: impl FnMut(&mut Self) -> Result<T, Place>,
    ) -> Result<Vec<T>, Place> {
        let items = self.list_until(|_| false, brackets, must_part, item)?;
        self.take(&END.to_string()).map(|_| items)
    }

    /// As [`Self::list`], for one that something may follow.
    pub fn list_until<T>(
        &mut self,
        is_over: fn(&Self) -> bool,
        brackets: &[(&str, char)],
        must_part: bool,
        mut item: impl FnMut(&mut Self) -> Result<T, Place>,
    ) -> Result<Vec<T>, Place> {
        const SEPARATORS: &str = " \n,;";
        let mut items = Vec::new();
        self.take_all(SEPARATORS);
        let closer = brackets.iter().find(|it| self.take(it.0).is_ok()).map_or(END, |it| it.1);
        self.take_all(SEPARATORS);
        while self.peek().0 != closer && !(closer == END && is_over(self)) {
            let quote = self.take("\"'");
            items.push(item(self)?);
            if let Ok(quote) = quote {
                self.take(&quote.to_string())?;
            }
            if self.take_all(SEPARATORS).is_empty() && must_part && self.peek().0 != closer {
                return Err(self.peek().1);
            }
        }
        if closer != END {
            self.at += 1;
            self.take_all(SEPARATORS);
        }
        Ok(items)
    }

    pub fn number(&mut self) -> Result<u32, Place> {
        const DIGITS: &str = "0123456789";
        Ok(format!("{}{}", self.take(DIGITS)?, self.take_all(DIGITS)).parse().unwrap_or(u32::MAX))
    }
}

/// What the library made of a text, in the oracles' terms.
pub fn placed<T>(outcome: Outcome<T>) -> Result<T, Place> {
    outcome.map_err(|failure| {
        assert_eq!(failure.status, BAD_INPUT, "{failure:?}");
        let prefix = format!("line {}, column {}: ", failure.line, failure.column);
        assert!(failure.message.starts_with(&prefix), "{failure:?}");
        (failure.index, failure.line, failure.column)
    })
}
