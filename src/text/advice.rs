//! Guesses why a file is unreadable, where the first wrong character says too little.

use super::{Cursor, Encoding, Symbol};

/// Words to end the message with, for a fault at byte `at` of the file that begins at `start`.
pub fn on(start: Cursor, at: usize) -> &'static str {
    if is_unmarked_utf16(start) {
        "; this looks like UTF-16 without its byte order mark, so save it as UTF-8"
    } else if is_title(start, at) {
        "; if this line is a title or header, remove it"
    } else {
        ""
    }
}

/// In UTF-16, every other byte of ASCII is zero.
fn is_unmarked_utf16(start: Cursor) -> bool {
    let pairs = start.ahead().as_chunks::<2>().0;
    let sample = &pairs[..pairs.len().min(64)];
    let is_mostly_zero = |side: usize| {
        2 * sample.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count()
            > sample.len()
    };
    start.encoding == Encoding::Bytes && (is_mostly_zero(0) || is_mostly_zero(1))
}

/// A title comes before all data, and has a word. If the lines after it all have words too, as in
/// `East 3`, the data is spelt wrongly, and removing a line would not help.
fn is_title(mut cursor: Cursor, at: usize) -> bool {
    let (mut line, mut has_letter) = (cursor, false);
    while cursor.at < at {
        match cursor.take(Some).unwrap_or(Symbol::End) {
            Symbol::LineEnd => line = cursor,
            // One letter is no data yet, as in `Strategy`. A digit or a second letter is.
            Symbol::Ascii(b'A'..=b'Z' | b'a'..=b'z') if !has_letter => has_letter = true,
            Symbol::Ascii(code) if code.is_ascii_alphanumeric() => return false,
            _ => {}
        }
    }
    let mut have_words = core::iter::from_fn(|| next_line_has_a_word(&mut line)).peekable();
    have_words.next() == Some(true) && (have_words.peek().is_none() || have_words.any(|has| !has))
}

/// Passes the next line that is not blank, and tells whether it has three letters in a row.
fn next_line_has_a_word(cursor: &mut Cursor) -> Option<bool> {
    cursor.skip(Symbol::is_blank);
    let (mut run, mut longest) = (0usize, None);
    while !matches!(cursor.peek(), Symbol::LineEnd | Symbol::End) {
        run = if cursor.character().is_some_and(is_letter) { run + 1 } else { 0 };
        longest = longest.max(Some(run));
        cursor.take(Some);
    }
    longest.map(|letters| letters >= 3)
}

/// Near enough: the blocks of Unicode that hold the alphabets, and those of East Asia.
fn is_letter(character: char) -> bool {
    matches!(character, 'A'..='Z' | 'a'..='z' | '\u{C0}'..'\u{2000}' | '\u{3040}'..='\u{D7FF}')
}
