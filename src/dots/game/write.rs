//! Writes a game as text. [`super::read`] has the format.

use core::fmt::{self, Display, Formatter};

use super::{GameRef, Listing, NO_OWNER, Setup};
use crate::dots::Rules;
use crate::dots::item::letter_of;
use crate::error::Result;

impl GameRef<'_> {
    pub fn as_text(&self) -> Result<impl Display> {
        self.count(Listing::Preset)?;
        self.count(Listing::Moves)?;
        self.owners().map(|_| Text(self))
    }
}

struct Text<'a>(&'a GameRef<'a>);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self(game) = self;
        let Setup { board, players, rules } = game.setup;
        let rules = if rules == Rules::Chain { "chain" } else { "standard" };
        writeln!(f, "dots {board} players {players} rules {rules}")?;

        let presets = (0..board.line_count()).filter(|&line| game.is_preset(line));
        part(f, "presets", presets.map(|line| line as u32 + 1))?;
        let given = board.boxes().filter(|&square| {
            let is_preset = board.sides(square.top).into_iter().all(|side| game.is_preset(side));
            is_preset && game.owner(square) != NO_OWNER
        });
        part(f, "owners", given.map(|square| letter_of(game.owner(square).into())))?;
        let first = game.history().next().map_or(game.player(), |record| record.mover());
        part(f, "first", (first > 0).then(|| letter_of(first)))?;
        part(f, "moves", game.history().map(|record| record.number()))
    }
}

/// A line of the text, unless it would have no items.
fn part(f: &mut Formatter, name: &str, items: impl IntoIterator<Item: Display>) -> fmt::Result {
    let (mut opening, mut ending) = (name, "");
    for item in items {
        write!(f, "{opening} {item}")?;
        (opening, ending) = ("", "\n");
    }
    f.write_str(ending)
}
