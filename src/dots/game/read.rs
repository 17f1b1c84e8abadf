//! Reads a game from its text. This is a storage format, to which parts may only be added.
//!
//! ```text
//! dots 3x3 players 2 rules standard
//! presets 1 4 5 8
//! owners B
//! first B
//! moves 2 6 3
//! ```
//!
//! The spelling and the ranges are checked first, and then whether the parts fit each other. Only
//! then is the game played out in a block.

use core::ops::Range;

use super::block::spare;
use super::census::Census;
use super::moves::already_drawn;
use super::{GameMut, MAX_PLAYERS, Setup};
use crate::dots::item::Item;
use crate::dots::read::CheckedList;
use crate::dots::{Board, MAX_SIDE, Rules};
use crate::error::{Error, Result};
use crate::text::{Cursor, Symbol, error_at};

const PARTS: &str = "the next of players, rules, presets, owners, first and moves, in that order";

/// A text that is spelt right.
pub struct SavedGame<'a> {
    text: &'a [u8],
    pub setup: Setup,
    presets: CheckedList<'a>,
    owners: CheckedList<'a>,
    first: u32,
    moves: CheckedList<'a>,
}

impl<'a> SavedGame<'a> {
    pub fn check(text: &'a [u8]) -> Result<Self> {
        let reader = &mut Reader { text, cursor: Cursor::file(text) };
        let board = reader.board()?;
        let players = Item::Number("a number of players", 2, MAX_PLAYERS as u32);
        let players = if reader.word("players") { reader.item(players)? } else { 2 };
        let rules = if reader.word("rules") { reader.rules()? } else { Rules::Standard };
        let presets = reader.list("presets", Item::Line(board))?;
        let owners = reader.list("owners", Item::Player(players))?;
        let first = if reader.word("first") { reader.item(Item::Player(players))? } else { 0 };
        let moves = reader.list("moves", Item::Line(board))?;
        if reader.cursor.peek() != Symbol::End {
            return Err(reader.expected(PARTS));
        }
        Ok(Self { text, setup: Setup { board, players, rules }, presets, owners, first, moves })
    }

    /// The bytes of a block of this capacity that [`Self::check_parts`] may use. Most games need
    /// none.
    pub fn workspace(&self, capacity: usize) -> Range<usize> {
        let (size, spare) = (Census::workspace_size(self.setup.board), spare(capacity));
        debug_assert!(size <= spare.len());
        if size == 0 { 0..0 } else { spare.start..spare.start + size }
    }

    /// Checks that no line is drawn twice, and that each box which the presets complete has an
    /// owner. `workspace` is zeros, before and after.
    pub fn check_parts(self, workspace: &mut [u8]) -> Result<SoundGame<'a>> {
        let Census { repeat, complete } =
            Census::of(self.setup.board, &self.presets, &self.moves, workspace);
        let given = self.owners.count;
        match repeat {
            Some((at, number)) if at < self.presets.end || given == complete => {
                let words = already_drawn(self.setup.board, number as usize - 1);
                Err(error_at(self.text, at, format_args!("{words}")))
            }
            _ if given != complete => {
                let at = self.owners.items().nth(complete).map_or(self.owners.end, |it| it.0);
                let words = "expected as many owners as the presets complete boxes, which is";
                Err(error_at(self.text, at, format_args!("{words} {complete}, found {given}")))
            }
            _ => Ok(SoundGame(self)),
        }
    }
}

/// A saved game whose parts fit each other.
pub struct SoundGame<'a>(SavedGame<'a>);

impl SoundGame<'_> {
    /// Plays it out in a block of zeros of the right size and alignment.
    pub fn restore(&self, block: &mut [u8]) {
        let Self(SavedGame { setup, presets, owners, first, moves, .. }) = self;
        let mut game = GameMut::start(*setup, block);
        presets.items().for_each(|(_, number)| game.add_preset(number as usize - 1));
        let mut owners = owners.items();
        for square in setup.board.boxes() {
            if game.sides_drawn(square) == 4
                && let Some((_, owner)) = owners.next()
            {
                game.award(square, owner as u8);
            }
        }
        game.hand_to(*first);
        for (_, number) in moves.items() {
            let outcome = game.play(number);
            debug_assert!(outcome.is_ok());
        }
    }
}

/// Stands at the start of a word, a number or a list.
struct Reader<'a> {
    text: &'a [u8],
    cursor: Cursor<'a>,
}

impl<'a> Reader<'a> {
    fn board(&mut self) -> Result<Board> {
        self.cursor.skip_with_comments(Symbol::is_blank);
        if !self.word("dots") {
            return Err(self.expected("the word dots, with which a game starts"));
        }
        let width = self.item(Item::Number("a width", 1, MAX_SIDE))?;
        if !(self.cursor.eat_word("x") || self.cursor.eat(Symbol::Times)) {
            return Err(self.expected("an x and the height, as in 3x3"));
        }
        self.cursor.skip_with_comments(Symbol::is_blank);
        Board::new(width, self.item(Item::Number("a height", 1, MAX_SIDE))?)
    }

    fn rules(&mut self) -> Result<Rules> {
        let names = [("standard", Rules::Standard), ("chain", Rules::Chain)];
        let found = names.into_iter().find(|(name, _)| self.word(name));
        found.map(|(_, rules)| rules).ok_or_else(|| self.expected("standard or chain"))
    }

    /// The list of the part `name`, which is empty if that part does not come next.
    fn list(&mut self, name: &str, item: Item) -> Result<CheckedList<'a>> {
        match self.word(name) {
            true => CheckedList::part(self.text, &mut self.cursor, item),
            false => Ok(CheckedList::absent(self.cursor, item)),
        }
    }

    fn item(&mut self, item: Item) -> Result<u32> {
        let value = item.check_one(self.text, &mut self.cursor)?;
        self.cursor.skip_with_comments(Symbol::is_blank);
        Ok(value)
    }

    /// Passes `word`, if it comes next.
    fn word(&mut self, word: &str) -> bool {
        let is_next = self.cursor.eat_word(word);
        self.cursor.skip_with_comments(Symbol::is_blank);
        is_next
    }

    #[cold]
    fn expected(&self, expected: &'static str) -> Error {
        self.cursor.expected(expected).among_words(self.text)
    }
}
