//! Reads moves, from a text or from the elements of an array.

use core::ops::Range;

use super::{Direction, Move, Moves};
use crate::error::Result;
use crate::text::{Cursor, Reading, Symbol};

/// A file of moves: `E1 S2`, `E1S2`, `{"E1", "S2"}` and the like.
pub struct MoveText<'a>(pub &'a [u8]);

impl MoveText<'_> {
    /// Visits each move with its bytes, from the letter to the last digit.
    #[inline(always)]
    pub fn for_each_placed(&self, visit: impl FnMut(Move, Range<usize>)) -> Result<()> {
        read_list(Cursor::file(self.0), visit).map_err(|fault| fault.in_file(self.0))
    }
}

impl Moves for MoveText<'_> {
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(Move)) -> Result<()> {
        self.for_each_placed(
            #[inline(always)]
            |step, _| visit(step),
        )
    }
}

#[inline(always)]
fn read_list(mut cursor: Cursor, mut visit: impl FnMut(Move, Range<usize>)) -> Reading<()> {
    cursor.skip(is_separator);
    let (closer, expected) = cursor
        .take(|symbol| match symbol {
            Symbol::Ascii(b'{') => Some((Symbol::Ascii(b'}'), "N, E, S, W or '}'")),
            Symbol::Ascii(b'[') => Some((Symbol::Ascii(b']'), "N, E, S, W or ']'")),
            _ => None,
        })
        .unwrap_or((Symbol::End, A_DIRECTION));
    loop {
        cursor.skip(is_separator);
        if cursor.eat(closer) {
            cursor.skip(is_separator);
            return expect(&mut cursor, Symbol::End, "nothing after the list");
        }
        let quote = cursor.take(|symbol| match symbol {
            Symbol::Ascii(b'"') => Some((symbol, "a closing double quote")),
            Symbol::Ascii(b'\'') => Some((symbol, "a closing single quote")),
            _ => None,
        });
        let start = cursor.offset();
        let step = read_move(&mut cursor, quote.map_or(expected, |_| A_DIRECTION))?;
        visit(step, start..cursor.offset());
        if let Some((quote, expected)) = quote {
            expect(&mut cursor, quote, expected)?;
        }
    }
}

/// Reads a string that holds one bare move.
#[inline(always)]
pub fn read_element(bytes: &[u8]) -> Result<Move> {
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

#[inline(always)]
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
