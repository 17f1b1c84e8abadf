//! Words to end a message with, where the first wrong character says too little.

use super::{Cursor, Symbol};

/// For a fault at the cursor. A NUL there or later may be its cause, as in unmarked UTF-16.
pub fn on_nul(fault: Cursor) -> Option<&'static str> {
    let has_nul = fault.peek() == Symbol::Ascii(0) || fault.ascii_ahead().contains(&0);
    has_nul.then_some("; it has a NUL: use UTF-8, or UTF-16 with a BOM")
}

/// For a fault at byte `at` of the guide or list that begins at `start`.
pub fn on_title(start: Cursor, at: usize) -> Option<&'static str> {
    is_title(start, at).then_some("; if this line is a title or header, remove it")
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
