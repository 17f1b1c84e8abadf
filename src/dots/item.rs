//! Reads one line, player or number from a text: `4`, `b2-b3`, `7. b2-b3`, `A` and the like.

use super::name::Dot;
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
}

/// An item's offset and its value.
type Placed = Result<(usize, u32), Refusal>;

impl Item {
    /// Passes one item that stands by itself.
    pub fn check_one(self, text: &[u8], cursor: &mut Cursor) -> error::Result<u32> {
        let expected = if let Self::Number(name, ..) = self { name } else { self.grammar().item };
        let placed = self.read(cursor, expected);
        placed.map(|(_, value)| value).map_err(|refusal| refusal.in_words(text, Fault::among_words))
    }

    pub fn grammar(self) -> &'static Grammar {
        if let Self::Player(_) = self { &PLAYERS } else { &LINES }
    }

    /// Passes an item.
    pub fn read(self, cursor: &mut Cursor, expected: &'static str) -> Placed {
        let at = cursor.offset();
        let (value, range) = match self {
            Self::Line(board) => match cursor.number(expected) {
                Ok(_) if eat_end_of_turn_number(cursor) => return read_name(board, cursor),
                Err(_) if Dot::is_next(*cursor) => return read_name(board, cursor),
                number => (number?, 1..=board.line_count() as u32),
            },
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

/// Passes a full stop and the space after it, but only if a name follows. Otherwise the last line
/// of `1 4 5.` would be lost.
fn eat_end_of_turn_number(cursor: &mut Cursor) -> bool {
    let mut after = *cursor;
    if !after.eat(Symbol::Ascii(b'.')) {
        return false;
    }
    after.skip_with_comments(Symbol::is_blank);
    let is_turn = Dot::is_next(after);
    *cursor = if is_turn { after } else { *cursor };
    is_turn
}

fn read_name(board: Board, cursor: &mut Cursor) -> Placed {
    let read_dot = |cursor: &mut Cursor| {
        let at = cursor.offset();
        // Only the second can be missing, as the first has been seen.
        let dot = Dot::read(cursor).ok_or(cursor.expected("a second dot, as in a1-b1"))?;
        if dot.is_on(board) { Ok(dot) } else { Err(Refusal::StrayDot(at, board)) }
    };
    let at = cursor.offset();
    let first = read_dot(cursor)?;
    cursor.eat(Symbol::Ascii(b'-'));
    let name = Name(first, read_dot(cursor)?);
    let line = name.line_on(board).ok_or(Refusal::NotNeighbours(at, name))?;
    Ok((at, line as u32 + 1))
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
        match self {
            Self::Misspelt(fault) => misspelt(fault, text),
            Self::OutOfRange(at, Item::Line(board)) => {
                error_at(text, at, format_args!("{}", board.lacks(found(at))))
            }
            Self::OutOfRange(at, Item::Player(count)) => {
                let (last, found) = (letter_of(count - 1), found(at));
                error_at(
                    text,
                    at,
                    format_args!("expected a player from A to {last}, found {found}"),
                )
            }
            Self::OutOfRange(at, Item::Number(name, least, most)) => {
                let found = found(at);
                error_at(
                    text,
                    at,
                    format_args!("expected {name} from {least} to {most}, found {found}"),
                )
            }
            Self::StrayDot(at, board) => {
                let (found, last) = (found(at), Dot::last(board));
                error_at(text, at, format_args!("{found} is not on a {board} board (a1 to {last})"))
            }
            Self::NotNeighbours(at, Name(first, second)) => {
                error_at(text, at, format_args!("the dots {first} and {second} are not neighbours"))
            }
        }
    }
}
