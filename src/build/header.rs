//! Generates `puzzles.h` into `OUT_DIR`. A test holds `include/puzzles.h` equal to it.

use std::path::Path;
use std::{env, fs};

use cbindgen::{Builder, Config, DocumentationStyle, Language, LineEndingStyle, Style};

use crate::Result;

/// The columns of a line.
const WIDTH: usize = 100;

/// The header's sections, and their files in `src/ffi`. cbindgen sorts what it parses by kind, so
/// it gets one file at a time. That also keeps the core's constants out of the header.
const SECTIONS: &[(&str, &str)] = &[
    ("Statuses, errors and the version", "status"),
    ("Sketch", "sketch"),
    ("Sketch, a move at a time", "sketch_steps"),
    ("Rock paper scissors", "rps"),
    ("Dots and boxes", "dots"),
    ("Dots and boxes: the game", "dots_game"),
    ("Dots and boxes: a game's lines and boxes", "dots_listings"),
    ("Dots and boxes: a game as text", "dots_text"),
    ("Dots and boxes: the search", "dots_search"),
    ("Dots and boxes: the engine", "dots_engine"),
    ("Dots and boxes: the review", "dots_review"),
];

pub fn generate() -> Result<()> {
    println!("cargo::rerun-if-changed=src/ffi");
    let mut sections = String::new();
    for (title, file) in SECTIONS {
        let rule = "=".repeat(WIDTH - "/* ==   */".len() - title.len());
        sections += &format!("/* == {title} {rule} */\n\n{}\n\n", declarations(file)?);
    }
    let frame = include_str!("../ffi/puzzles.h.in").replace('\r', "");
    let header = frame.replace("@SECTIONS@", sections.trim_end());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("puzzles.h"), header)?)
}

fn declarations(file: &str) -> Result<String> {
    let config = Config {
        language: Language::C,
        no_includes: true,
        style: Style::Both,
        tab_width: 4,
        line_length: usize::MAX,
        documentation_style: DocumentationStyle::C99,
        line_endings: LineEndingStyle::LF,
        ..Config::default()
    };
    let mut bytes = Vec::new();
    let builder = Builder::new().with_config(config).with_src(format!("src/ffi/{file}.rs"));
    // No function of its own file uses the error, so cbindgen would leave it out.
    builder.include_item("puzzles_error").generate()?.write(&mut bytes);
    // Every struct has a typedef, but cbindgen uses it only for those of other files.
    let text = String::from_utf8(bytes)?.replace("struct puzzles_", "puzzles_");
    let text = text.replace("typedef puzzles_", "typedef struct puzzles_");
    Ok(with_c89_comments(&with_calling_convention(text.trim())))
}

/// Puts `PUZZLES_CALL` before each function's name, where cbindgen cannot, and lays the parameters
/// out again. cbindgen must have written each prototype on one line.
fn with_calling_convention(code: &str) -> String {
    let convert = |line: &str| {
        let (head, parameters) = line.strip_suffix(");")?.split_once('(')?;
        let (result, name) = head.split_at(head.rfind("puzzles_")?);
        let opening = format!("{result}PUZZLES_CALL {name}(");
        let is_short = opening.len() + parameters.len() + ");".len() <= WIDTH;
        let gap = if is_short { " ".into() } else { format!("\n{}", " ".repeat(opening.len())) };
        Some(format!("{opening}{});", parameters.replace(", ", &format!(",{gap}"))))
    };
    let is_code = |line: &&str| !line.trim().starts_with("//");
    let each = |line| Some(line).filter(is_code).and_then(convert).unwrap_or_else(|| line.into());
    code.lines().map(each).collect::<Vec<_>>().join("\n")
}

/// Turns each run of `//` lines into one block comment, without cbindgen's two extra lines.
fn with_c89_comments(code: &str) -> String {
    let lines: Vec<&str> = code.lines().collect();
    let is_comment = |at: usize| lines.get(at).is_some_and(|line| line.trim().starts_with("//"));
    let convert = |at: usize| {
        if !is_comment(at) {
            return lines[at].to_owned();
        }
        let opening = if is_comment(at.wrapping_sub(1)) { " *" } else { "/*" };
        lines[at].replacen("//", opening, 1) + if is_comment(at + 1) { "" } else { " */" }
    };
    (0..lines.len()).map(convert).collect::<Vec<_>>().join("\n")
}
