//! Holds the library equal to the oracles on one input, good or bad. The property tests and the
//! fuzz targets differ only in where their inputs come from.

use super::api::{
    BAD_ARGUMENT, BAD_INPUT, BEST, CAPTURES, Choice, DRAWN, FREE, Library, MOVES, NO_OWNER,
    NOT_JUDGED, Options, PRESET, Rating, SAFE, Thought,
};
use super::calls::Outcome;
use super::engine::Engine;
use super::game::Game;
use super::oracle::game::Model;
use super::oracle::search::Margins;
use super::oracle::text::{Reader, placed};
use super::oracle::{dots, names, rps, saved, sketch};

pub fn on_guide(library: &Library, text: &[u8]) {
    assert_eq!(placed(library.score(text)), rps::score(text), "{}", text.escape_ascii());
}

pub fn on_move_text(library: &Library, text: &[u8], size: (u32, u32), format: u32) {
    let moves = sketch::read(text);
    assert_eq!(placed(library.read(text)), moves, "{}", text.escape_ascii());
    let expected = moves.map(|moves| sketch::draw(&moves, size, format));
    let drawn = placed(library.draw_text(text, size, format));
    assert!(drawn == expected, "{size:?}, format {format}: {}", text.escape_ascii());
}

pub fn on_move_array(
    library: &Library,
    strings: &[impl AsRef<[u8]>],
    size: (u32, u32),
    format: u32,
) {
    let read = |(index, string): (u64, _)| sketch::read_element(string).ok_or((BAD_INPUT, index));
    let moves: Result<Vec<_>, _> = (0..).zip(strings.iter().map(AsRef::as_ref)).map(read).collect();
    let expected = moves.map(|moves| sketch::draw(&moves, size, format));
    let drawn = library.draw(strings, size, format).map_err(|it| (it.status, it.index));
    let shown = || strings.iter().map(|it| it.as_ref().escape_ascii().to_string());
    assert!(drawn == expected, "{size:?}, format {format}: {:?}", Vec::from_iter(shown()));
}

pub fn on_lines(library: &Library, lines: &[u32], board: (u32, u32)) {
    let expected = match lines.iter().position(|it| !(1..=dots::line_count(board)).contains(it)) {
        Some(index) => Err((BAD_INPUT, index as u64)),
        None => Ok(dots::play(lines, board)),
    };
    let played = library.play(lines, board).map_err(|it| (it.status, it.index));
    assert!(played == expected, "{board:?}: {lines:?}");
}

pub fn on_line_text(library: &Library, text: &[u8], board: (u32, u32)) {
    let read = placed(library.read_lines(text, board));
    assert_eq!(read, dots::read(text, board), "{board:?}: {}", text.escape_ascii());
    for line in read.unwrap_or_default() {
        assert_eq!(library.line_name(board, line).unwrap(), names::name(board, line));
    }
}

/// Returns whether the text was a game. One with a large board is passed over, as the oracle is slow.
pub fn on_game_text(library: &Library, text: &[u8]) -> bool {
    if saved::setup(&mut Reader::with_comments(text)).is_ok_and(|it| it.width * it.height > 100) {
        return false;
    }
    let read = placed(Game::read(library, text)).map(|game| game.view());
    assert_eq!(read, saved::read(text).map(|model| model.view()), "{}", text.escape_ascii());
    read.is_ok()
}

/// Something that a user interface does to a game.
#[derive(Debug)]
pub enum Action {
    Move(u32),
    Undo,
    Preset(Vec<u32>),
    /// Lines, owners and the first player.
    Arrange(Vec<u32>, Vec<u8>, u32),
}

impl Action {
    pub fn apply(&self, game: &mut Game) -> Outcome<()> {
        match self {
            Self::Move(line) => game.play(*line),
            Self::Undo => game.undo(),
            Self::Preset(lines) => game.preset(lines),
            Self::Arrange(lines, owners, player) => game.arrange(lines, owners, *player),
        }
    }
}

pub fn on_action(game: &mut Game, model: &mut Model, action: &Action) {
    let outcome = action.apply(game);
    let expected = match action {
        Action::Move(line) => model.play(*line),
        Action::Undo => model.undo(),
        Action::Preset(lines) => model.preset(lines),
        Action::Arrange(lines, owners, player) => model.arrange(lines, owners, *player),
    };
    assert_eq!(outcome.map_err(|it| (it.status, it.index)), expected, "{action:?} in {model:?}");
    assert_eq!(game.view(), model.view(), "after {action:?} in {model:?}");
}

/// `margins` must cover the game's free lines. What a choice calls proven must be so.
pub fn on_search(game: &Game, margins: &Margins, options: Options, workspace: &mut [u8]) -> Choice {
    let (view, choice) = (game.view(), game.search(options, workspace).unwrap());
    let context = || format!("{choice:?} with {options:?} in {:?} of {:?}", view.free, view.setup);
    let left = view.owners.iter().filter(|&&owner| owner == NO_OWNER).count();
    assert!(
        view.free.contains(&choice.line) || view.free.is_empty() && choice.line == 0,
        "{}",
        context()
    );
    assert!(choice.margin.unsigned_abs() as usize <= left && choice.reserved == 0, "{}", context());
    assert_eq!(choice.margin.unsigned_abs() as usize % 2, left % 2, "{}", context());
    assert!(choice.nodes <= if options.max_nodes == 0 { 100_000 } else { options.max_nodes });
    if choice.proven != 0 {
        let best = margins.of(&view.free);
        assert_eq!((choice.proven, choice.margin), (1, best), "{}", context());
        assert!(
            choice.line == 0 || margins.after(&view.free, choice.line) == best,
            "{}",
            context()
        );
    } else {
        assert!(
            !view.free.is_empty() && (options.level, options.max_nodes) != (BEST, u64::MAX),
            "{}",
            context()
        );
    }
    choice
}

/// Whatever a damaged block still answers must be in range. A panic would abort the process.
pub fn on_damaged(game: &Game, workspace: &mut [u8]) {
    let options = Options { max_nodes: 20, ..Options::default() };
    let (view, choice) = (game.try_view(), game.search(options, workspace));
    for failure in [view.as_ref().err(), choice.as_ref().err()].into_iter().flatten() {
        assert_eq!(failure.status, BAD_ARGUMENT);
    }
    let Ok((setup, standing)) = game.try_header() else { return };
    let all = dots::line_count((setup.width, setup.height));
    assert!(standing.player < setup.players && standing.lines_left <= all);
    assert!(standing.scores.iter().sum::<u32>() <= setup.width * setup.height);
    assert!(game.owners().iter().flatten().all(|&it| it == NO_OWNER || it < setup.players as u8));
    for listing in [DRAWN, FREE, PRESET, MOVES, SAFE, CAPTURES] {
        assert!(game.lines(listing).iter().flatten().all(|line| (1..=all).contains(line)));
    }
    if let Ok(choice) = choice {
        assert_eq!(game.lines(FREE).unwrap().contains(&choice.line), standing.lines_left > 0);
    }
}

/// Thinks a slice, or rates, and holds every bound against `margins`.
pub fn on_thought(
    engine: &mut Engine,
    game: &Game,
    margins: &Margins,
    max_nodes: u64,
    rates: bool,
) -> (Thought, Vec<Rating>) {
    let free = game.lines(FREE).unwrap();
    let (thought, ratings) = match rates {
        true => engine.rate(game, max_nodes).unwrap(),
        false => (engine.think(game, max_nodes).unwrap(), Vec::new()),
    };
    let Thought { line, margin, least, most, .. } = thought;
    let context = format!("{thought:?} and {ratings:?} in {free:?} of {:?}", game.try_header());
    assert!(thought.nodes <= max_nodes && (least..=most).contains(&margin), "{context}");
    assert!(free.contains(&line) || free.is_empty() && line == 0, "{context}");
    assert!(
        margins.of(&free) <= most && (line == 0 || margins.after(&free, line) >= least),
        "{context}"
    );
    assert!(!rates || ratings.iter().map(|it| it.line).eq(free.iter().copied()), "{context}");
    for rating in &ratings {
        let bounds = rating.least..=rating.most;
        assert!(bounds.contains(&margins.after(&free, rating.line)), "{rating:?} of {context}");
        assert!(bounds.contains(&rating.margin) && rating.most <= most, "{context}");
        assert!([rating.least, rating.most].iter().all(|it| (it ^ most) & 1 == 0), "{context}");
    }
    if rates {
        on_pick(thought, &ratings, &on_chances(engine, game, &ratings));
    }
    let is_exact = least == most && ratings.iter().all(|it| it.least == it.most);
    assert!(thought.finished == 0 || is_exact, "{context}");
    assert!(thought.finished == 1 || thought.nodes == max_nodes, "{context}");
    (thought, ratings)
}

/// No line has a greater chance than a rating's pick.
pub fn on_pick(thought: Thought, ratings: &[Rating], chances: &[u32]) {
    let own = ratings.iter().zip(chances).find(|it| it.0.line == thought.line).map(|it| *it.1);
    let best = chances.iter().copied().filter(|&it| it != NOT_JUDGED).max();
    let is_best = if own == Some(NOT_JUDGED) { best <= Some(500) } else { best == own };
    assert!(is_best, "{thought:?} among {ratings:?} with {chances:?}");
}

/// Returns the chances of the engine's last ratings, and holds each against its rating.
pub fn on_chances(engine: &Engine, game: &Game, ratings: &[Rating]) -> Vec<u32> {
    let (chances, setup) = (engine.chances().unwrap(), game.try_header().unwrap().0);
    assert_eq!(chances.len(), ratings.len());
    let lead = game.lead();
    let points = |margin: i32| (500 + 500 * (lead + margin).signum()) as u32;
    for (rating, &chance) in ratings.iter().zip(&chances) {
        let [least, guess, most] = [rating.least, rating.margin, rating.most].map(points);
        let is_sound = match chance {
            _ if setup.players == 2 && least == most => chance == least,
            NOT_JUDGED => true,
            1..1000 if setup.players == 2 => {
                (least..=most).contains(&chance)
                    && chance.abs_diff(guess) <= if guess == 500 { 100 } else { 500 }
            }
            _ => false,
        };
        assert!(is_sound, "{chance} for {rating:?} in {:?}", game.text());
    }
    chances
}

/// A damaged engine may be wrong or be refused, but any line that it gives is free.
pub fn on_damaged_engine(engine: &mut Engine, game: &Game, max_nodes: u64) {
    let free = game.lines(FREE).unwrap();
    assert!(engine.chances().iter().flatten().all(|&it| it <= 1000 || it == NOT_JUDGED));
    let all = dots::line_count(game.try_header().map(|it| (it.0.width, it.0.height)).unwrap());
    for verdict in engine.review(game, max_nodes).iter().flat_map(|it| &it.0) {
        assert!((1..=all).contains(&verdict.best) && verdict.best_kind < 6 && verdict.mistake < 3);
    }
    for thought in [engine.think(game, max_nodes), engine.rate(game, max_nodes).map(|it| it.0)] {
        match thought {
            Ok(it) => {
                assert!(it.nodes <= max_nodes && (free.contains(&it.line) || free.is_empty()))
            }
            Err(failure) => assert_eq!(failure.status, BAD_ARGUMENT),
        }
    }
}
