//! Reads moves, from a text or from the elements of an array.

use core::ffi::CStr;
use core::ops::Range;

use super::batch::{BATCH, Batch, Moves};
use super::{Direction, Move, plain};
use crate::error::Result;
use crate::text::{Cursor, Reading, Symbol};

/// A file of moves: `E1 S2`, `E1S2`, `{"E1", "S2"}` and the like.
pub struct MoveText<'a>(pub &'a [u8]);

impl MoveText<'_> {
    pub fn count(&self) -> Result<usize> {
        let mut count = 0;
        self.for_each(&mut |batch| count += batch.count).map(|()| count)
    }

    /// Each move with its bytes, from the letter to the last digit, up to the first fault.
    pub fn placed(&self) -> impl Iterator<Item = (Move, Range<usize>)> {
        let mut list = List::open(Cursor::file(self.0));
        core::iter::from_fn(move || list.next().ok()?)
    }
}

impl Moves for MoveText<'_> {
    fn for_each(&self, visit: &mut dyn FnMut(&Batch)) -> Result<()> {
        let (mut list, mut batch) = (List::open(Cursor::file(self.0)), Batch::new());
        loop {
            list.cursor.skip(is_separator);
            if let Some(len) = plain::read_text(list.cursor.ascii_ahead(), &mut batch) {
                list.cursor.skip_bytes(len);
            } else {
                batch.count = 0;
                while batch.count < BATCH {
                    let Some((step, _)) = list.next().map_err(|fault| fault.in_file(self.0))?
                    else {
                        visit(&batch);
                        return Ok(());
                    };
                    batch.push(step);
                }
            }
            visit(&batch);
        }
    }
}

/// Strings with one bare move each.
pub struct MoveArray<F> {
    pub count: usize,
    pub string_at: F,
}

impl<'a, F: Fn(usize) -> Result<&'a CStr>> Moves for MoveArray<F> {
    fn for_each(&self, visit: &mut dyn FnMut(&Batch)) -> Result<()> {
        let mut batch = Batch::new();
        for first in (0..self.count).step_by(BATCH) {
            let indices = first..self.count.min(first + BATCH);
            let strings = indices.clone().map(|index| (self.string_at)(index).ok());
            if plain::read_strings(strings, &mut batch).is_none() {
                batch.count = 0;
                for index in indices {
                    let step = (self.string_at)(index).and_then(read_element);
                    batch.push(step.map_err(|error| error.in_element("moves", index))?);
                }
            }
            visit(&batch);
        }
        Ok(())
    }
}

/// The general reader, between two moves of a text.
struct List<'a> {
    cursor: Cursor<'a>,
    closer: Symbol,
    expected: &'static str,
}

impl<'a> List<'a> {
    fn open(mut cursor: Cursor<'a>) -> Self {
        cursor.skip(is_separator);
        let bracket = cursor.take(|symbol| match symbol.ascii()? {
            b'{' => Some((Symbol::Ascii(b'}'), "N, E, S, W or '}'")),
            b'[' => Some((Symbol::Ascii(b']'), "N, E, S, W or ']'")),
            _ => None,
        });
        let (closer, expected) = bracket.unwrap_or((Symbol::End, A_DIRECTION));
        Self { cursor, closer, expected }
    }

    fn next(&mut self) -> Reading<Option<(Move, Range<usize>)>> {
        let cursor = &mut self.cursor;
        cursor.skip(is_separator);
        if cursor.eat(self.closer) {
            cursor.skip(is_separator);
            return expect(cursor, Symbol::End, "nothing after the list").map(|()| None);
        }
        let quote = cursor.take(|symbol| match symbol.ascii()? {
            b'"' => Some((symbol, "a closing double quote")),
            b'\'' => Some((symbol, "a closing single quote")),
            _ => None,
        });
        let start = cursor.offset();
        let step = read_move(cursor, quote.map_or(self.expected, |_| A_DIRECTION))?;
        let bytes = start..cursor.offset();
        if let Some((quote, expected)) = quote {
            expect(cursor, quote, expected)?;
        }
        Ok(Some((step, bytes)))
    }
}

fn read_element(string: &CStr) -> Result<Move> {
    let bytes = string.to_bytes();
    read_padded(Cursor::string(bytes)).map_err(|fault| fault.in_string(bytes))
}

fn read_padded(mut cursor: Cursor) -> Reading<Move> {
    cursor.skip(is_blank);
    let step = read_move(&mut cursor, A_DIRECTION)?;
    cursor.skip(is_blank);
    expect(&mut cursor, Symbol::End, "nothing after the move")?;
    Ok(step)
}

const A_DIRECTION: &str = "N, E, S or W";

fn read_move(cursor: &mut Cursor, expected: &'static str) -> Reading<Move> {
    let direction = cursor
        .take(|symbol| Direction::from_letter(symbol.ascii()?))
        .ok_or(cursor.expected(expected))?;
    cursor.skip(|symbol| symbol == Symbol::Space);
    let digit = |symbol: Symbol| char::from(symbol.ascii()?).to_digit(10);
    let mut distance = cursor.take(digit).ok_or(cursor.expected("a distance"))?;
    while let Some(digit) = cursor.take(digit) {
        distance = distance.saturating_mul(10).saturating_add(digit);
    }
    Ok(Move { direction, distance })
}

#[inline(always)]
fn expect(cursor: &mut Cursor, symbol: Symbol, expected: &'static str) -> Reading<()> {
    cursor.eat(symbol).then_some(()).ok_or(cursor.expected(expected))
}

fn is_blank(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Space | Symbol::LineEnd)
}

fn is_separator(symbol: Symbol) -> bool {
    is_blank(symbol) || matches!(symbol, Symbol::Ascii(b',' | b';'))
}
