//! Reads a game's text into lists, and then holds those against each other.

use std::ops::RangeInclusive;

use super::dots::{BRACKETS, boxes};
use super::game::Model;
use super::names;
use super::text::{END, LETTERS, Place, Reader};
use crate::support::api::{NO_OWNER, Setup};

const BLANKS: &str = " \n";

type Item = Result<(Place, u32), Place>;

fn keyword(reader: &mut Reader, word: &str) -> bool {
    reader.take_all(BLANKS);
    let is_next = reader.word() == word && !reader.take_all(LETTERS).is_empty();
    reader.take_all(BLANKS);
    is_next
}

fn require(reader: &mut Reader, word: &str) -> Result<(), Place> {
    if keyword(reader, word) { Ok(()) } else { Err(reader.peek().1) }
}

fn number(reader: &mut Reader, range: RangeInclusive<u32>) -> Item {
    let (place, number) = (reader.peek().1, reader.number()?);
    range.contains(&number).then_some((place, number)).ok_or(place)
}

fn player(reader: &mut Reader, players: u32) -> Item {
    let (place, word) = (reader.peek().1, reader.take_all(LETTERS));
    let found = LETTERS[..players as usize].find(&word).filter(|_| word.len() == 1);
    found.map(|player| (place, player as u32)).ok_or(place)
}

fn part<T>(
    reader: &mut Reader,
    name: &str,
    item: impl FnMut(&mut Reader) -> Result<T, Place>,
) -> Result<Vec<T>, Place> {
    let is_over = |it: &Reader| it.word().len() > 1 && !names::is_at_a_dot(it);
    match keyword(reader, name) {
        true => reader.list_until(is_over, BRACKETS, true, item),
        false => Ok(Vec::new()),
    }
}

/// The game's setup, as far as the text gives one.
pub fn setup(reader: &mut Reader) -> Result<Setup, Place> {
    require(reader, "DOTS")?;
    let width = number(reader, 1..=4096)?.1;
    reader.take_all(BLANKS);
    if reader.take("×").is_err() {
        require(reader, "X")?;
    }
    reader.take_all(BLANKS);
    let height = number(reader, 1..=4096)?.1;
    let players = if keyword(reader, "PLAYERS") { number(reader, 2..=8)?.1 } else { 2 };
    let is_standard = !keyword(reader, "RULES") || keyword(reader, "STANDARD");
    if !is_standard {
        require(reader, "CHAIN")?;
    }
    Ok(Setup { width, height, players, rules: u32::from(!is_standard) })
}

pub fn read(bytes: &[u8]) -> Result<Model, Place> {
    let reader = &mut Reader::with_comments(bytes);
    let setup @ Setup { width, height, players, .. } = setup(reader)?;
    let presets = part(reader, "PRESETS", names::lines_on((width, height)))?.concat();
    let owners = part(reader, "OWNERS", |reader| player(reader, players))?;
    let after_owners = reader.peek().1;
    let first = if keyword(reader, "FIRST") { player(reader, players)?.1 } else { 0 };
    let moves = part(reader, "MOVES", names::lines_on((width, height)))?.concat();
    reader.take(&END.to_string())?;

    let mut lines = Vec::new();
    for (place, line) in presets {
        if lines.contains(&line) {
            return Err(place);
        }
        lines.push(line);
    }
    let (mut owners, mut all) = (owners.into_iter(), Vec::new());
    for sides in boxes((width, height)) {
        let is_complete = sides.iter().all(|side| lines.contains(side));
        all.push(if is_complete { owners.next().ok_or(after_owners)?.1 as u8 } else { NO_OWNER });
    }
    owners.try_for_each(|(place, _)| Err(place))?;
    let mut model = Model::new(setup);
    model.arrange(&lines, &all, first).unwrap();
    moves.into_iter().try_for_each(|(place, line)| model.play(line).or(Err(place)))?;
    Ok(model)
}
