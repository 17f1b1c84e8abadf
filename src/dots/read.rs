//! Reads lines and players from a text: `1 3 4`, `[1, 3, 4]`, `A B A` and the like.

use super::Board;
use crate::error::Result;
use crate::text::{Cursor, Grammar, List, Reading, Symbol, Token, error_at};

static NUMBERS: Grammar = Grammar {
    item: "a number",
    brackets: &[(b"[]", "a number or ']'"), (b"{}", "a number or '}'"), (b"()", "a number or ')'")],
    may_touch: false,
};

static PLAYERS: Grammar = Grammar {
    item: "a player's letter",
    brackets: &[(b"[]", "a letter or ']'"), (b"{}", "a letter or '}'"), (b"()", "a letter or ')'")],
    may_touch: false,
};

/// How a text names a player.
pub fn letter_of(player: u32) -> char {
    char::from(b'A' + player as u8)
}

/// What may stand at some place of a text.
#[derive(Clone, Copy)]
pub enum Item {
    Line(Board),
    /// One of so many.
    Player(u32),
    /// What it is, and its least and its most.
    Number(&'static str, u32, u32),
}

impl Item {
    /// Passes one item that stands by itself.
    pub fn check_one(self, text: &[u8], cursor: &mut Cursor) -> Result<u32> {
        let expected = if let Self::Number(name, ..) = self { name } else { self.grammar().item };
        let (at, value) = self.read(cursor, expected).map_err(|fault| fault.among_words(text))?;
        self.check_range(text, at, value).map(|()| value)
    }

    fn grammar(self) -> &'static Grammar {
        if let Self::Player(_) = self { &PLAYERS } else { &NUMBERS }
    }

    /// Passes an item, and gives its offset and its value.
    fn read(self, cursor: &mut Cursor, expected: &'static str) -> Reading<(usize, u32)> {
        let at = cursor.offset();
        let value = match self {
            Self::Player(_) if cursor.is_at_a_word() => None,
            Self::Player(_) => cursor.take(Symbol::letter).map(|letter| (letter - b'a').into()),
            _ => Some(cursor.number(expected)?),
        };
        value.map(|value| (at, value)).ok_or(cursor.expected(expected))
    }

    fn check_range(self, text: &[u8], at: usize, value: u32) -> Result<()> {
        let found = || Token(Cursor::file(text).at(at));
        Err(match self {
            Self::Line(board) if !board.has_line(value) => {
                error_at(text, at, format_args!("{}", board.lacks(found())))
            }
            Self::Player(count) if value >= count => {
                let last = letter_of(count - 1);
                error_at(
                    text,
                    at,
                    format_args!("expected a player from A to {last}, found {}", found()),
                )
            }
            Self::Number(name, least, most) if !(least..=most).contains(&value) => error_at(
                text,
                at,
                format_args!("expected {name} from {least} to {most}, found {}", found()),
            ),
            _ => return Ok(()),
        })
    }
}

/// A list that is known to hold `count` items, all in range.
pub struct CheckedList<'a> {
    start: List<'a>,
    item: Item,
    pub count: usize,
    /// The offset of what follows it.
    pub end: usize,
}

impl<'a> CheckedList<'a> {
    /// A text that is all one list of lines.
    pub fn of_lines(board: Board, text: &'a [u8]) -> Result<Self> {
        Self::check(text, List::new(text, &NUMBERS), Item::Line(board))
    }

    /// Passes a list that is a part of a longer text.
    pub fn part(text: &'a [u8], cursor: &mut Cursor<'a>, item: Item) -> Result<Self> {
        Self::check(text, List::part(*cursor, item.grammar()), item)
            .inspect(|list| *cursor = cursor.at(list.end))
    }

    /// Stands for a part that would have come at the cursor.
    pub fn absent(cursor: Cursor<'a>, item: Item) -> Self {
        Self { start: List::part(cursor, item.grammar()), item, count: 0, end: cursor.offset() }
    }

    fn check(text: &'a [u8], start: List<'a>, item: Item) -> Result<Self> {
        let (mut list, mut count) = (start, 0);
        loop {
            // An item that is out of range comes before any fault in what follows it.
            let mut last = None;
            let next =
                list.next(|cursor, expected| item.read(cursor, expected).map(|it| last = Some(it)));
            if let Some((at, value)) = last {
                item.check_range(text, at, value)?;
            }
            match next.map_err(|fault| fault.in_file(text))? {
                Some(()) => count += 1,
                None => return Ok(Self { start, item, count, end: list.cursor.offset() }),
            }
        }
    }

    /// The offset and the value of each.
    pub fn items(&self) -> impl Iterator<Item = (usize, u32)> {
        let mut list = self.start;
        (0..self.count).filter_map(move |_| self.next(&mut list))
    }

    fn next(&self, list: &mut List) -> Option<(usize, u32)> {
        list.next(|cursor, expected| self.item.read(cursor, expected)).ok()?
    }
}
