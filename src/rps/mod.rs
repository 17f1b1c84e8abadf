//! Scores a strategy guide for rock paper scissors.
//!
//! In nearly every guide all lines are spelt alike, whatever the spelling. So one line is taken as
//! the model, and the run of lines like it is scored in bulk. Any other goes to the general reader.

mod blocks;
mod model;
mod read;
mod rules;
mod tally;

use model::Model;
pub use read::letters as read_letters;
pub use rules::{Outcome, Part, Scores, Shape};

use crate::error::Result;
use crate::text::{Cursor, Symbol};

pub fn score(guide: &[u8]) -> Result<Scores> {
    let (mut cursor, mut scores) = (Cursor::file(guide), Scores::default());
    let mut model = cursor.is_in_bytes().then_some(Model::USUAL);
    loop {
        let start = cursor.offset();
        let run =
            model.as_ref().map_or(0, |model| model.score_run(cursor.text(), start, &mut scores));
        cursor.skip_bytes(run);
        if cursor.eat(Symbol::End) {
            return Ok(scores);
        }
        let Some(line) = read::line(&mut cursor).map_err(|fault| fault.in_file(guide))? else {
            continue;
        };
        scores.add(line.round);
        // One odd line does not replace a model that works.
        if run == 0 && cursor.peek() != Symbol::End {
            model = Model::of(cursor.text(), start..cursor.offset(), &line);
        }
    }
}
