//! Generates `puzzles.h` into `OUT_DIR`. A test holds `include/puzzles.h` equal to it.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use cbindgen::{Builder, Config, DocumentationStyle, Language, LineEndingStyle, Style};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The header's sections, and their files in `src/ffi`. cbindgen sorts what it parses by kind, so
/// it gets one file at a time. That also keeps the core's constants out of the header.
const SECTIONS: &[(&str, &str)] = &[
    ("Statuses, errors and the version", "status"),
    ("Sketch", "sketch"),
    ("Sketch, a move at a time", "sketch_steps"),
    ("Rock paper scissors", "rps"),
    ("Dots and boxes", "dots"),
    ("Dots and boxes: the game", "dots_game"),
    ("Dots and boxes: the search", "dots_search"),
];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=src/ffi");
    let mut sections = String::new();
    for (title, file) in SECTIONS {
        let rule = "=".repeat(90 - title.len());
        sections += &format!("/* == {title} {rule} */\n\n{}\n\n", declarations(file)?);
    }
    let frame = include_str!("src/ffi/puzzles.h.in").replace('\r', "");
    let header = frame.replace("@SECTIONS@", sections.trim_end());
    fs::write(Path::new(&env::var("OUT_DIR")?).join("puzzles.h"), header)?;

    // An undefined symbol should fail the link, not the program that loads the library.
    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,defs");
    }
    println!("cargo::rustc-check-cfg=cfg(avx2_kernels)");
    let is_x86 = env::var("CARGO_CFG_TARGET_ARCH")?.starts_with("x86");
    if is_x86 && env::var_os("CARGO_FEATURE_PORTABLE").is_none() {
        println!("cargo::rustc-cfg=avx2_kernels");
    }
    // The tests tell the `cc` crate which target to compile C for.
    println!("cargo::rustc-env=PUZZLES_TARGET={}", env::var("TARGET")?);
    Ok(())
}

fn declarations(file: &str) -> Result<String> {
    let config = Config {
        language: Language::C,
        no_includes: true,
        style: Style::Both,
        tab_width: 4,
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
    Ok(with_c89_comments(text.replace("typedef puzzles_", "typedef struct puzzles_").trim()))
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
