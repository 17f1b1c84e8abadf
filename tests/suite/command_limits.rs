//! The two commands take only the memory that their job needs.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::support::build::SCRATCH;
use crate::support::commands::{COMMAND, GAME, puzzles, save};
use crate::support::terminal::Run;

fn within_32_mb(program: &Path, arguments: &str, input: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.current_dir(SCRATCH).args(["-c", r#"ulimit -v 32768; exec "$0" "$@""#]).arg(program);
    Run::of(shell.args(arguments.split(' ')), input.as_bytes())
}

#[test]
fn a_long_time_limit_takes_no_memory_by_itself() {
    // The second outgrows its first engine, and goes on in it as no larger one can be had.
    for (game, seconds) in [("dots 3x3", "inf"), ("dots 4x3 moves 1 2 3 5", "600")] {
        let arguments = format!("analyse --seconds {seconds}");
        let [tight, free] = [within_32_mb(&COMMAND, &arguments, game), puzzles(&arguments, game)]
            .map(|run| run.text().split_once("The best lines").unwrap().0.to_owned());
        assert!(tight.contains(['W', 'L', 'D']) && !tight.contains('%'), "{tight}");
        assert_eq!(tight, free);
    }
}

#[test]
fn a_refusal_comes_before_the_memory() {
    save("vast.txt", b"dots 4096x4096");
    let huge = Path::new(SCRATCH).join("huge.txt");
    File::create(&huge).unwrap().set_len((1 << 30) + 1).unwrap();
    for (program, arguments, reason) in [
        (&COMMAND, "analyse vast.txt", "the board is larger than the limit of 64 boxes a side"),
        (&GAME, "--load vast.txt", "the board is larger than the limit of 26 boxes a side"),
        (&COMMAND, "rps huge.txt", "huge.txt: larger than the limit of 1 GiB"),
        (&COMMAND, "analyse huge.txt", "huge.txt: larger than the limit of 1 MiB"),
        (&GAME, "--load /dev/zero", "/dev/zero: larger than the limit of 1 MiB"),
        (&COMMAND, "sketch 32768x32768 vast.txt", "expected N, E, S or W, found 'd'"),
        (&COMMAND, "dots 4096 1 0", "lines[1]: 0 is not on a 4096x4096 board (1 to 33562624)"),
    ] {
        let run = within_32_mb(program, arguments, "");
        assert!(run.complaint().0 == 1 && run.complaint().1.contains(reason), "{run:?}");
    }
    let run = within_32_mb(&GAME, "2", "save vast.txt\nsave huge.txt");
    assert_eq!(String::from_utf8_lossy(&run.stdout).matches("other than a game").count(), 2);
    fs::remove_file(huge).unwrap();
}
