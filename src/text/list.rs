//! A list as people type it: `1 3`, `1,3,`, `[1, 3]`, `{"1"; "3"}`.

use super::{Cursor, Reading, Symbol};

/// What sets one kind of list apart.
pub struct Grammar {
    /// What an item starts with, for messages.
    pub item: &'static str,
    /// Each pair that may enclose the list, and what may then stand where an item starts.
    pub brackets: &'static [(&'static [u8; 2], &'static str)],
    /// Whether one item may follow another with nothing between.
    pub may_touch: bool,
}

/// A reader between two items.
#[derive(Clone, Copy)]
pub struct List<'a> {
    pub cursor: Cursor<'a>,
    grammar: &'static Grammar,
    closer: Symbol,
    expected: &'static str,
    is_part: bool,
}

impl<'a> List<'a> {
    /// A list that is all of a file.
    pub fn new(file: &'a [u8], grammar: &'static Grammar) -> Self {
        Self { is_part: false, ..Self::part(Cursor::file(file), grammar) }
    }

    /// A list in a longer text. Without brackets it ends at the next word. Once it has ended, its
    /// cursor is at what follows.
    pub fn part(mut cursor: Cursor<'a>, grammar: &'static Grammar) -> Self {
        cursor.skip(is_separator);
        let pair = cursor.take(|symbol| {
            let found = grammar.brackets.iter().find(|it| Symbol::Ascii(it.0[0]) == symbol);
            found.map(|&(&[_, closer], expected)| (Symbol::Ascii(closer), expected))
        });
        let (closer, expected) = pair.unwrap_or((Symbol::End, grammar.item));
        Self { cursor, grammar, closer, expected, is_part: true }
    }

    /// The next item, or None at the end. `read` passes a bare item, and is told what to say that
    /// it expected if none starts there. After a fault, the list is where it was.
    #[inline(always)]
    pub fn next<T>(
        &mut self,
        read: impl FnOnce(&mut Cursor, &'static str) -> Reading<T>,
    ) -> Reading<Option<T>> {
        let mut cursor = self.cursor;
        cursor.skip(is_separator);
        let ends_here = self.is_part && self.closer == Symbol::End && cursor.is_at_a_word();
        if ends_here || cursor.eat(self.closer) {
            cursor.skip(is_separator);
            if !self.is_part {
                return cursor.expect(Symbol::End, "nothing after the list").map(|()| None);
            }
            self.cursor = cursor;
            return Ok(None);
        }
        let quote = cursor.take(|symbol| match symbol.ascii()? {
            b'"' => Some((symbol, "a closing double quote")),
            b'\'' => Some((symbol, "a closing single quote")),
            _ => None,
        });
        let item = read(&mut cursor, quote.map_or(self.expected, |_| self.grammar.item))?;
        if let Some((quote, expected)) = quote {
            cursor.expect(quote, expected)?;
        }
        let ends_item = |next| is_separator(next) || next == self.closer || next == Symbol::End;
        if !self.grammar.may_touch && !ends_item(cursor.peek()) {
            return Err(cursor.expected("a space or a comma"));
        }
        self.cursor = cursor;
        Ok(Some(item))
    }
}

fn is_separator(symbol: Symbol) -> bool {
    symbol.is_blank() || matches!(symbol, Symbol::Ascii(b',' | b';'))
}
