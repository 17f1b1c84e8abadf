//! Builds what is tested: the release library, and C programs linked against it.
//!
//! `cargo test` builds no cdylib, and its profile is not the one that ships. So the library is
//! built here, in a target folder of its own. With `PUZZLES_CHECKED` set, it gets overflow checks
//! and debug assertions.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::c_void;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::api::Library;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const TARGET: &str = env!("PUZZLES_TARGET");
pub const STRICT: [&str; 6] =
    ["-Wall", "-Wextra", "-pedantic", "-Wshadow", "-Wconversion", "-Werror"];

static SHIPPED_DIR: LazyLock<PathBuf> = LazyLock::new(|| build_library("shipped", ""));

/// The library as `cargo build --release` gives it.
pub static SHIPPED: LazyLock<Library> = LazyLock::new(|| load(&SHIPPED_DIR));

/// The library as it runs on a CPU without AVX2.
pub static PORTABLE: LazyLock<Library> =
    LazyLock::new(|| load(&build_library("portable", "portable")));

/// The library as it runs on a CPU without vectors.
static PLAIN: LazyLock<Library> = LazyLock::new(|| load(&build_library("plain", "plain")));

pub fn every_cpu_path() -> [&'static Library; 3] {
    [&SHIPPED, &PORTABLE, &PLAIN]
}

fn build_library(name: &str, features: &str) -> PathBuf {
    let (mut cargo, mut folder) = (Command::new(env!("CARGO")), Path::new(SCRATCH).join(name));
    if std::env::var_os("PUZZLES_CHECKED").is_some() {
        cargo.env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true");
        cargo.env("CARGO_PROFILE_RELEASE_DEBUG_ASSERTIONS", "true");
        folder.set_extension("checked");
    }
    cargo.current_dir(ROOT).args(["build", "--release", "--lib", "--no-default-features"]);
    run(cargo.args(["--features", features, "--target", TARGET, "--target-dir"]).arg(&folder));
    folder.join(TARGET).join("release")
}

fn load(folder: &Path) -> Library {
    load_file(&folder.join(format!("{DLL_PREFIX}puzzles{DLL_SUFFIX}")))
}

/// Loads any build of the library. An earlier one lacks some functions, and calling those aborts.
pub fn load_file(path: &Path) -> Library {
    extern "C" fn absent() {
        panic!("this build of the library has no such function");
    }
    let symbols = open(path);
    // SAFETY: the addresses come from the library, which stays loaded.
    unsafe { Library::new(|name| symbols.get(name).map_or(absent as *const c_void, |it| *it)) }
}

/// Loads a shared library of ours for good.
pub fn open(path: &Path) -> &'static libloading::Library {
    // SAFETY: our libraries run no code when they load.
    Box::leak(Box::new(unsafe { libloading::Library::new(path) }.unwrap()))
}

/// The C or C++ compiler, for a standard such as `c99` or `c++11`, with warnings as errors.
pub fn compiler(standard: &str) -> Command {
    let mut build = cc::Build::new();
    build.target(TARGET).host(TARGET).opt_level(2).debug(false).cargo_metadata(false);
    build.cpp(standard.starts_with("c++")).std(standard).include(Path::new(ROOT).join("include"));
    let mut command = build.get_compiler().to_command();
    command.current_dir(ROOT).args(STRICT);
    command
}

/// The C and C++ files among `paths`, and in those that are folders.
pub fn sources(paths: &[&str]) -> Vec<PathBuf> {
    let expand = |path: PathBuf| match fs::read_dir(&path) {
        Ok(folder) => folder.map(|entry| entry.unwrap().path()).collect(),
        Err(_) => vec![path],
    };
    let is_source = |path: &PathBuf| path.extension().is_some_and(|it| it == "c" || it == "cpp");
    paths.iter().flat_map(|path| expand(Path::new(ROOT).join(path))).filter(is_source).collect()
}

/// Builds a program against the shipped library.
pub fn program(name: &str, standard: &str, paths: &[&str]) -> PathBuf {
    program_with(name, standard, paths, &[])
}

/// As [`program`], with more flags for the compiler.
pub fn program_with(name: &str, standard: &str, paths: &[&str], flags: &[&str]) -> PathBuf {
    // Linked aside and then renamed, as another test process may be running it.
    let draft = Path::new(SCRATCH).join(format!("{name}.{}", std::process::id()));
    let folder = SHIPPED_DIR.display();
    let mut command = compiler(standard);
    command.args(flags).args(sources(paths)).arg(format!("-L{folder}")).arg("-lpuzzles");
    command.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(&*SHIPPED_DIR);
    if cfg!(target_os = "linux") {
        // A plain rpath outranks the LD_LIBRARY_PATH that cargo sets, where a debug build may lie.
        command.arg("-Wl,--disable-new-dtags");
    }
    run(command.arg("-o").arg(&draft));
    let path = draft.with_extension("exe");
    fs::rename(draft, &path).unwrap();
    path
}

/// Runs a command that must succeed, and returns what it printed.
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success(), "{command:?}: {}\n{stdout}{stderr}", output.status);
    stdout.into_owned()
}
