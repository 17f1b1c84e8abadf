//! Reads moves, from a text or from the elements of an array.

use core::ffi::CStr;
use core::ops::Range;

use super::batch::{BATCH, Batch, Moves};
use super::bulk::{self, Stop};
use super::{Direction, Move};
use crate::error::{Error, Result};
use crate::text::{Cursor, Grammar, List, Reading, Symbol};

static MOVES: Grammar = Grammar {
    item: "N, E, S or W",
    brackets: &[(b"{}", "N, E, S, W or '}'"), (b"[]", "N, E, S, W or ']'")],
    may_touch: true,
    has_comments: false,
};

/// A file of moves: `E1 S2`, `E1S2`, `{"E1", "S2"}` and the like.
#[derive(Clone)]
pub struct MoveText<'a> {
    text: &'a [u8],
    list: List<'a>,
}

impl<'a> MoveText<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, list: List::new(text, &MOVES) }
    }

    fn read_in_bulk(&mut self, batch: &mut Batch) -> (usize, Stop) {
        let (len, stop) = bulk::read_text(self.list.cursor.ascii_ahead(), batch);
        self.list.cursor.skip_bytes(len);
        (len, stop)
    }
}

impl Moves for MoveText<'_> {
    fn fill(&mut self, batch: &mut Batch) -> bool {
        batch.count = 0;
        'batch: while batch.count < BATCH {
            let (len, Stop::Odd) = self.read_in_bulk(batch) else { break };
            // Where the bulk reader gets nowhere, it is not asked again at once.
            for _ in 0..(BATCH - batch.count).min(if len == 0 { 8 } else { 1 }) {
                let Ok(Some(step)) = self.list.next(read_move) else { break 'batch };
                batch.push(step);
            }
        }
        batch.count > 0
    }

    fn finish(mut self) -> Result<()> {
        self.list.next(read_move).map(drop).map_err(|fault| fault.in_file(self.text))
    }
}

/// A text that is known to list `count` moves.
pub struct MoveList<'a> {
    text: &'a [u8],
    pub count: usize,
}

impl<'a> MoveList<'a> {
    pub fn check(text: &'a [u8]) -> Result<Self> {
        let (mut moves, mut batch, mut count) = (MoveText::new(text), Batch::EMPTY, 0);
        while moves.fill(&mut batch) {
            count += batch.count;
        }
        moves.finish().map(|()| Self { text, count })
    }

    /// Each move with its bytes, from the letter to the last digit.
    pub fn placed(&self) -> impl Iterator<Item = (Move, Range<usize>)> {
        let mut list = List::new(self.text, &MOVES);
        let read_placed = |cursor: &mut Cursor, expected| {
            let start = cursor.offset();
            read_move(cursor, expected).map(|step| (step, start..cursor.offset()))
        };
        core::iter::from_fn(move || list.next(read_placed).ok()?)
    }
}

/// An array of strings, some of which may be unfit to read.
pub trait Strings: Clone {
    fn len(&self) -> usize;

    fn get(&self, index: usize) -> Option<&CStr>;

    /// Why [`Self::get`] gives nothing.
    fn refusal(&self, index: usize) -> Error;
}

/// Strings with one bare move each.
#[derive(Clone)]
pub struct MoveArray<S> {
    strings: S,
    next: usize,
}

impl<S: Strings> MoveArray<S> {
    pub fn new(strings: S) -> Self {
        Self { strings, next: 0 }
    }

    fn move_at(&self, index: usize) -> Result<Move> {
        let bytes = self.strings.get(index).ok_or_else(|| self.strings.refusal(index))?.to_bytes();
        read_padded(Cursor::string(bytes)).map_err(|fault| fault.in_string(bytes))
    }
}

impl<S: Strings> Moves for MoveArray<S> {
    fn fill(&mut self, batch: &mut Batch) -> bool {
        let indices = self.next..self.strings.len().min(self.next + BATCH);
        if indices.is_empty() {
            return false;
        }
        // A copy of its own can stay in registers across the calls of `strlen`.
        let strings = self.strings.clone();
        batch.count = 0;
        let mut is_bulk_worthwhile = true;
        while batch.count < indices.len() {
            if is_bulk_worthwhile {
                let unread =
                    (indices.start + batch.count..indices.end).map_while(|it| strings.get(it));
                is_bulk_worthwhile = bulk::read_strings(unread, batch);
            }
            let next = indices.clone().nth(batch.count).map(|index| self.move_at(index));
            let Some(Ok(step)) = next else { break };
            batch.push(step);
        }
        self.next += batch.count;
        batch.count > 0
    }

    fn finish(self) -> Result<()> {
        if self.next == self.strings.len() {
            return Ok(());
        }
        self.move_at(self.next).map(drop).map_err(|error| error.in_element("moves", self.next))
    }
}

fn read_padded(mut cursor: Cursor) -> Reading<Move> {
    cursor.skip(Symbol::is_blank);
    let step = read_move(&mut cursor, MOVES.item)?;
    cursor.skip(Symbol::is_blank);
    cursor.expect(Symbol::End, "nothing after the move")?;
    Ok(step)
}

#[inline]
fn read_move(cursor: &mut Cursor, expected: &'static str) -> Reading<Move> {
    let direction = cursor
        .take(|symbol| Direction::from_letter(symbol.ascii()?))
        .ok_or(cursor.expected(expected))?;
    cursor.skip(|symbol| symbol == Symbol::Space);
    Ok(Move { direction, distance: cursor.number("a distance")? })
}
