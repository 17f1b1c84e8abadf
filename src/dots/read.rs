//! Reads line numbers from a text: `1 3 4`, `[1, 3, 4]` and the like.

use core::fmt::{self, Write};

use super::Board;
use crate::error::Result;
use crate::text::{Cursor, Grammar, List, Reading, Symbol, error_at};

static NUMBERS: Grammar = Grammar {
    item: "a number",
    brackets: &[(b"[]", "a number or ']'"), (b"{}", "a number or '}'"), (b"()", "a number or ')'")],
    may_touch: false,
};

/// A text that is known to list `count` lines of its board.
pub struct LineList<'a> {
    text: &'a [u8],
    pub count: usize,
}

impl<'a> LineList<'a> {
    pub fn check(board: Board, text: &'a [u8]) -> Result<Self> {
        let (mut list, mut count) = (List::new(text, &NUMBERS), 0);
        loop {
            // A number that is off the board comes before any fault in what follows it.
            let mut stray = None;
            let next = list.next(|cursor, expected| {
                let start = cursor.offset();
                let number = cursor.number(expected)?;
                stray = (!board.has_line(number)).then_some(start);
                Ok(())
            });
            if let Some(at) = stray {
                let digits = Digits(Cursor::file(text).at(at));
                return Err(error_at(text, at, format_args!("{}", board.lacks(digits))));
            }
            match next.map_err(|fault| fault.in_file(text))? {
                Some(()) => count += 1,
                None => return Ok(Self { text, count }),
            }
        }
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        let mut list = List::new(self.text, &NUMBERS);
        core::iter::from_fn(move || list.next(number).ok()?)
    }
}

fn number(cursor: &mut Cursor, expected: &'static str) -> Reading<u32> {
    cursor.number(expected)
}

/// Shows the number at a cursor as it is written, and cuts a long one short.
struct Digits<'a>(Cursor<'a>);

impl fmt::Display for Digits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut cursor = self.0;
        let mut digits = core::iter::from_fn(|| cursor.take(Symbol::digit));
        digits
            .by_ref()
            .take(24)
            .try_for_each(|digit| f.write_char(char::from(b'0' + digit as u8)))?;
        f.write_str(if digits.next().is_some() { "..." } else { "" })
    }
}
