//! Reads one line, player or number from a text: `4`, `b2-b3`, `A` and the like.

use core::fmt::Arguments;

use super::name::{Dot, Midpoint};
use super::notation::Notation;
use super::{Board, Name};
use crate::error::{self, Error};
use crate::text::{Cursor, Fault, Grammar, Symbol, Token, error_at};

static LINES: Grammar = Grammar {
    item: "a number or a name such as a1-b1",
    brackets: &[
        (b"[]", "a number, a name or ']'"),
        (b"{}", "a number, a name or '}'"),
        (b"()", "a number, a name or ')'"),
    ],
    may_touch: false,
    has_comments: true,
};

static PLAYERS: Grammar = Grammar {
    item: "a player's letter",
    brackets: &[(b"[]", "a letter or ']'"), (b"{}", "a letter or '}'"), (b"()", "a letter or ')'")],
    may_touch: false,
    has_comments: true,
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

/// Why an item is refused. All but the first start with the offset of what is wrong.
pub enum Refusal {
    Misspelt(Fault),
    OutOfRange(usize, Item),
    StrayDot(usize, Board),
    NotNeighbours(usize, Name),
    NoMidpoint(usize),
    StrayMidpoint(usize, Board),
    /// With the number that was due.
    TurnOutOfOrder(usize, u64),
    NoFullStop(usize),
}

/// An item's offset and its value.
pub type Placed = Result<(usize, u32), Refusal>;

impl Item {
    /// Passes one item that stands by itself.
    pub fn check_one(self, text: &[u8], cursor: &mut Cursor) -> error::Result<u32> {
        let expected = if let Self::Number(name, ..) = self { name } else { self.grammar().item };
        let placed = self.read(cursor, expected, &mut Notation::default());
        placed.map(|(_, value)| value).map_err(|refusal| refusal.in_words(text, Fault::among_words))
    }

    pub fn grammar(self) -> &'static Grammar {
        if let Self::Player(_) = self { &PLAYERS } else { &LINES }
    }

    /// Passes an item.
    pub fn read<'a>(
        self,
        cursor: &mut Cursor<'a>,
        expected: &'static str,
        notation: &mut Notation<'a>,
    ) -> Placed {
        let at = cursor.offset();
        let (value, range) = match self {
            Self::Line(board) => return notation.read(board, cursor, expected),
            Self::Player(count) => {
                (read_player(cursor).ok_or(cursor.expected(expected))?, 0..=count - 1)
            }
            Self::Number(_, least, most) => (cursor.number(expected)?, least..=most),
        };
        if range.contains(&value) { Ok((at, value)) } else { Err(Refusal::OutOfRange(at, self)) }
    }
}

fn read_player(cursor: &mut Cursor) -> Option<u32> {
    if cursor.is_at_a_word() {
        return None;
    }
    cursor.take(Symbol::letter).map(|letter| (letter - b'a').into())
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Misspelt(fault)
    }
}

impl Refusal {
    #[cold]
    pub fn in_words(self, text: &[u8], misspelt: fn(Fault, &[u8]) -> Error) -> Error {
        let found = |at| Token(Cursor::file(text).at(at));
        let refuse = |at, words: Arguments| error_at(text, at, words);
        match self {
            Self::Misspelt(fault) => misspelt(fault, text),
            Self::OutOfRange(at, Item::Line(board)) => {
                refuse(at, format_args!("{}", board.lacks(found(at))))
            }
            Self::OutOfRange(at, Item::Player(count)) => {
                let (last, found) = (letter_of(count - 1), found(at));
                refuse(at, format_args!("expected a player from A to {last}, found {found}"))
            }
            Self::OutOfRange(at, Item::Number(name, least, most)) => {
                let found = found(at);
                refuse(at, format_args!("expected {name} from {least} to {most}, found {found}"))
            }
            Self::StrayDot(at, board) => {
                let (found, last) = (found(at), Dot::last(board));
                refuse(at, format_args!("{found} is not on a {board} board (a1 to {last})"))
            }
            Self::NotNeighbours(at, Name(first, second)) => {
                refuse(at, format_args!("the dots {first} and {second} are not neighbours"))
            }
            Self::NoMidpoint(at) => {
                let words = "expected a line's midpoint, like the list's first name, found the dot";
                refuse(at, format_args!("{words} {}", found(at)))
            }
            Self::StrayMidpoint(at, board) => {
                let (found, last) = (found(at), Midpoint::last(board));
                refuse(at, format_args!("{found} is no midpoint of a {board} board (b1 to {last})"))
            }
            Self::TurnOutOfOrder(at, due) => {
                let found = found(at);
                refuse(at, format_args!("expected turn {due}, found {found}; is a move missing?"))
            }
            Self::NoFullStop(at) => {
                let words = "looks like a turn number without its full stop; add that, or give \
                             the line by its name";
                refuse(at, format_args!("{} {words}", found(at)))
            }
        }
    }
}
