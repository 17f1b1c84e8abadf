//! The general reader: one line of a guide, in any form that people save it.

use super::rules::{Column, Letter, OPPONENT, RESPONSE, Round};
use crate::error::{Result, error};
use crate::text::{Cursor, Quoted, Reading, Symbol};

/// Reads a round from its two letters alone.
pub fn letters(opponent: u8, response: u8) -> Result<Round> {
    let letter = |name: &str, column: &Column, code: u8| {
        let refuse =
            || error!(BadInput, "{name}: expected {}, found {}", column.expected, Quoted(code));
        column.letter(code).ok_or_else(refuse)
    };
    Ok(Round {
        opponent: letter("opponent", &OPPONENT, opponent)?,
        response: letter("response", &RESPONSE, response)?,
    })
}

pub struct Line {
    pub round: Round,
    /// The byte offsets of its letters.
    pub letters: [usize; 2],
}

/// Reads a line, and all line ends after it. A blank line has no round.
#[inline]
pub fn line(cursor: &mut Cursor) -> Reading<Option<Line>> {
    if end_of_line(cursor) {
        return Ok(None);
    }
    let (first, opponent) = (cursor.offset(), letter(cursor, &OPPONENT)?);
    cursor.skip(is_filler);
    let (second, response) = (cursor.offset(), letter(cursor, &RESPONSE)?);
    if !end_of_line(cursor) {
        return Err(cursor.expected("the end of the line"));
    }
    cursor.skip(|symbol| symbol == Symbol::LineEnd);
    Ok(Some(Line { round: Round { opponent, response }, letters: [first, second] }))
}

#[inline(always)]
fn letter(cursor: &mut Cursor, column: &Column) -> Reading<Letter> {
    let letter = cursor.take(|symbol| column.letter(symbol.ascii()?));
    letter.ok_or(cursor.expected(column.expected))
}

/// Passes filler, and then a line end if there is one.
#[inline(always)]
fn end_of_line(cursor: &mut Cursor) -> bool {
    cursor.skip(is_filler);
    cursor.eat(Symbol::LineEnd) || cursor.eat(Symbol::End)
}

fn is_filler(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Space | Symbol::Ascii(b',' | b';' | b'"' | b'\''))
}
