//! A list as people type it: `1 3`, `1,3,`, `[1, 3]`, `{"1"; "3"}`.

use super::{Cursor, Fault, Symbol};

/// What sets one kind of list apart.
pub struct Grammar {
    /// What an item starts with, for messages.
    pub item: &'static str,
    /// Each pair that may enclose the list, and what may then stand where an item starts.
    pub brackets: &'static [(&'static [u8; 2], &'static str)],
    /// Whether one item may follow another with nothing between.
    pub may_touch: bool,
    pub has_comments: bool,
}

impl Grammar {
    #[inline(always)]
    fn skip_separators(&self, cursor: &mut Cursor) {
        match self.has_comments {
            true => cursor.skip_with_comments(Symbol::is_separator),
            false => cursor.skip(Symbol::is_separator),
        }
    }
}

/// A reader between two items.
#[derive(Clone, Copy)]
pub struct List<'a> {
    pub cursor: Cursor<'a>,
    grammar: &'static Grammar,
    closer: Symbol,
    expected: &'static str,
    /// For a list in a longer text: whether what comes next is no longer of the list.
    is_over: Option<fn(Cursor) -> bool>,
}

impl<'a> List<'a> {
    /// A list that is all of a file.
    pub fn new(file: &'a [u8], grammar: &'static Grammar) -> Self {
        Self::open(Cursor::file(file), grammar)
    }

    /// A list in a longer text. Without brackets it ends where `is_over` says. Once it has ended,
    /// its cursor is at what follows.
    pub fn part(
        cursor: Cursor<'a>,
        grammar: &'static Grammar,
        is_over: fn(Cursor) -> bool,
    ) -> Self {
        Self { is_over: Some(is_over), ..Self::open(cursor, grammar) }
    }

    fn open(mut cursor: Cursor<'a>, grammar: &'static Grammar) -> Self {
        grammar.skip_separators(&mut cursor);
        let pair = cursor.take(|symbol| {
            let found = grammar.brackets.iter().find(|it| Symbol::Ascii(it.0[0]) == symbol);
            found.map(|&(&[_, closer], expected)| (Symbol::Ascii(closer), expected))
        });
        let (closer, expected) = pair.unwrap_or((Symbol::End, grammar.item));
        Self { cursor, grammar, closer, expected, is_over: None }
    }

    /// The next item, or None at the end. `read` passes a bare item, and is told what to say that
    /// it expected if none starts there. After a fault, the list is where it was.
    #[inline(always)]
    pub fn next<T, E: From<Fault>>(
        &mut self,
        read: impl FnOnce(&mut Cursor<'a>, &'static str) -> Result<T, E>,
    ) -> Result<Option<T>, E> {
        let mut cursor = self.cursor;
        self.grammar.skip_separators(&mut cursor);
        let ends_here = self.is_over.is_some_and(|it| self.closer == Symbol::End && it(cursor));
        if ends_here || cursor.eat(self.closer) {
            self.grammar.skip_separators(&mut cursor);
            if self.is_over.is_none() {
                cursor.expect(Symbol::End, "nothing after the list")?;
                return Ok(None);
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
        let ends_item = |next: Symbol| {
            next.is_separator() || [self.closer, Symbol::End, Symbol::COMMENT].contains(&next)
        };
        if !self.grammar.may_touch && !ends_item(cursor.peek()) {
            return Err(cursor.expected("a space or a comma").into());
        }
        self.cursor = cursor;
        Ok(Some(item))
    }
}
