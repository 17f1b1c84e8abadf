//! Reads a list of lines or players from a text: `1 3 4`, `[a3-b3, 4]`, `A B A` and the like.

use super::Board;
use super::item::{Item, Refusal};
use super::name::Dot;
use super::notation::Notation;
use crate::error::Result;
use crate::text::{Cursor, Fault, List};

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
        let item = Item::Line(board);
        Self::check(text, List::new(text, item.grammar()), item)
    }

    /// Passes a list that is a part of a longer text.
    pub fn part(text: &'a [u8], cursor: &mut Cursor<'a>, item: Item) -> Result<Self> {
        Self::check(text, part_at(*cursor, item), item)
            .inspect(|list| *cursor = cursor.at(list.end))
    }

    /// Stands for a part that would have come at the cursor.
    pub fn absent(cursor: Cursor<'a>, item: Item) -> Self {
        Self { start: part_at(cursor, item), item, count: 0, end: cursor.offset() }
    }

    fn check(text: &'a [u8], start: List<'a>, item: Item) -> Result<Self> {
        let (mut items, mut count) = (Items::new(start, item), 0);
        while items.next().map_err(|it| it.in_words(text, Fault::in_file))?.is_some() {
            count += 1;
        }
        Ok(Self { start, item, count, end: items.list.cursor.offset() })
    }

    /// The offset and the value of each.
    pub fn items(&self) -> impl Iterator<Item = (usize, u32)> {
        let mut items = Items::new(self.start, self.item);
        (0..self.count).filter_map(move |_| items.next().ok()?)
    }
}

/// Without brackets, a part ends at the next word. The `aa` of `aa1-ab1` is none.
fn part_at(cursor: Cursor, item: Item) -> List {
    List::part(cursor, item.grammar(), |next| next.is_at_a_word() && !Dot::is_next(next))
}

/// One pass over a list.
struct Items<'a> {
    list: List<'a>,
    item: Item,
    notation: Notation<'a>,
}

impl<'a> Items<'a> {
    fn new(list: List<'a>, item: Item) -> Self {
        Self { list, item, notation: Notation::default() }
    }

    fn next(&mut self) -> core::result::Result<Option<(usize, u32)>, Refusal> {
        if let Item::Line(board) = self.item
            && let Some(line) = self.notation.read_on(board)
        {
            return Ok(Some(line));
        }
        self.list.next(|cursor, expected| self.item.read(cursor, expected, &mut self.notation))
    }
}
