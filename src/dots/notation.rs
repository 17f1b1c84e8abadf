//! Reads lines as players record them: `4`, `7. b2-b3?`, `1.b1 2.a2`, `b1a2c2` and the like.
//!
//! What came earlier in a list says what may follow. Turn numbers count up, and all names have the
//! form of the first.

use super::item::{Item, Placed, Refusal};
use super::name::{Dot, Midpoint};
use super::{Board, Name};
use crate::text::{Cursor, Symbol};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Dots,
    Midpoints,
}

impl Form {
    /// Of a list that starts with the name at the cursor. Of two dots that are neighbours, only one
    /// looks like a midpoint.
    fn of(mut cursor: Cursor) -> Self {
        let mut next_two = core::iter::from_fn(|| Dot::read(&mut cursor)).take(2);
        let are_midpoints = next_two.all(|dot| Midpoint::spelt_as(dot).is_some());
        if are_midpoints && cursor.peek() != HYPHEN { Self::Midpoints } else { Self::Dots }
    }
}

const HYPHEN: Symbol = Symbol::Ascii(b'-');

/// What has been seen of a list of lines.
#[derive(Clone, Copy, Default)]
pub struct Notation<'a> {
    has_begun: bool,
    /// The number that the next turn must have.
    due: Option<u64>,
    form: Option<Form>,
    /// What follows the last midpoint, which may be more of them.
    run: Option<Cursor<'a>>,
}

impl<'a> Notation<'a> {
    /// Passes an item, and gives its first line.
    pub fn read(
        &mut self,
        board: Board,
        cursor: &mut Cursor<'a>,
        expected: &'static str,
    ) -> Placed {
        let (at, is_first) = (cursor.offset(), !core::mem::replace(&mut self.has_begun, true));
        let number = match cursor.number(expected) {
            Err(_) if Dot::is_next(*cursor) => return self.read_name(board, cursor),
            number => number?,
        };
        if eat_end_of_turn_number(cursor) {
            return match self.due.replace(u64::from(number) + 1) {
                Some(due) if due != number.into() => Err(Refusal::TurnOutOfOrder(at, due)),
                _ => self.read_name(board, cursor),
            };
        }
        let fits_a_turn = self.due == Some(number.into()) || is_first && number == 1;
        if fits_a_turn && is_before_a_name(*cursor) {
            return Err(Refusal::NoFullStop(at));
        }
        let is_on_board = board.has_line(number);
        if is_on_board { Ok((at, number)) } else { Err(Refusal::OutOfRange(at, Item::Line(board))) }
    }

    /// The next line of the last item, if that ran midpoints together.
    pub fn read_on(&mut self, board: Board) -> Option<(usize, u32)> {
        read_midpoint(board, self.run.as_mut().filter(|it| Dot::is_next(**it))?).ok()
    }

    fn read_name(&mut self, board: Board, cursor: &mut Cursor<'a>) -> Placed {
        if *self.form.get_or_insert_with(|| Form::of(*cursor)) == Form::Dots {
            return read_dots(board, cursor);
        }
        let first = read_midpoint(board, cursor)?;
        self.run = Some(*cursor);
        while Dot::is_next(*cursor) {
            read_midpoint(board, cursor)?;
        }
        Ok(first)
    }
}

/// Passes a full stop and the gap after it, but only if a name follows. Otherwise the last line of
/// `1 4 5.` would be lost.
fn eat_end_of_turn_number(cursor: &mut Cursor) -> bool {
    let mut after = *cursor;
    if !after.eat(Symbol::Ascii(b'.')) {
        return false;
    }
    after.skip_with_comments(Symbol::is_separator);
    let is_turn = Dot::is_next(after);
    *cursor = if is_turn { after } else { *cursor };
    is_turn
}

/// A spreadsheet may have put both the number and the name in quotes.
fn is_before_a_name(mut cursor: Cursor) -> bool {
    cursor.skip_with_comments(|it| it.is_separator() || matches!(it, Symbol::Ascii(b'"' | b'\'')));
    Dot::is_next(cursor)
}

fn read_dots(board: Board, cursor: &mut Cursor) -> Placed {
    let read_dot = |cursor: &mut Cursor| {
        let at = cursor.offset();
        // Only the second can be missing, as the first has been seen.
        let dot = Dot::read(cursor).ok_or(cursor.expected("a second dot, as in a1-b1"))?;
        if dot.is_on(board) { Ok(dot) } else { Err(Refusal::StrayDot(at, board)) }
    };
    let at = cursor.offset();
    let first = read_dot(cursor)?;
    cursor.eat(HYPHEN);
    let name = Name(first, read_dot(cursor)?);
    let line = name.line_on(board).ok_or(Refusal::NotNeighbours(at, name))?;
    skip_marks(cursor);
    Ok((at, line as u32 + 1))
}

fn read_midpoint(board: Board, cursor: &mut Cursor) -> Placed {
    let at = cursor.offset();
    let midpoint = Dot::read(cursor).and_then(Midpoint::spelt_as);
    let midpoint = midpoint.filter(|_| cursor.peek() != HYPHEN).ok_or(Refusal::NoMidpoint(at))?;
    let line = midpoint.line_on(board).ok_or(Refusal::StrayMidpoint(at, board))?;
    skip_marks(cursor);
    Ok((at, line as u32 + 1))
}

/// An annotator's praise or blame.
fn skip_marks(cursor: &mut Cursor) {
    cursor.skip(|it| matches!(it, Symbol::Ascii(b'?' | b'!')));
}
