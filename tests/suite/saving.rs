//! `save` in `dots_game`.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::Command;

use crate::support::build::{program_with, run};
use crate::support::commands::GAME;
use crate::support::folder::{AFTER_1, Folder};
use crate::support::terminal::{Run, Terminal};

const QUESTION: &str = "That file holds another game. Replace it? [y/N] ";

#[test]
fn takes_a_name_as_people_give_it() {
    let (folder, long) = (Folder::new("names"), "n".repeat(255));
    let typed = "1\nsave\nSAVE  Saved.txt \r\nsave \"my game\"\nsave ~/home\nsave ~odd\nsave ";
    assert!(folder.play("2", &format!("{typed}{long}")).contains("Name a file"));
    for name in ["Saved.txt", "my game", "home", "~odd", &long] {
        assert_eq!(folder.read(name), AFTER_1);
    }
}

#[test]
fn the_printed_command_goes_on_in_the_same_seat() {
    let every_line: String = (1..=12).map(|line| format!("{line}\n")).collect();
    // The prompt is the one after the game is loaded and a move is taken back.
    for (arguments, moves, prompt) in [
        ("2 --chain", "1\n2\n", "B> \n"),
        ("2 --computer 4 --second --seed 1", "1\n2\n3\n", "B> \n"),
        ("2 --computer 4", "1\n", "A> \n"),
        ("2 --second", &every_line, "B> \n"),
        ("1 --computer best", &every_line, "A> \n"),
    ] {
        let before = Folder::new("seat").play(arguments, &format!("{moves}save ~/zoë's $HOME *"));
        let command = before.split_once("To go on: ").unwrap().1.lines().next().unwrap();
        assert_eq!(command.contains("--seed 1"), arguments.contains("--seed"));
        let after = Run::of(Command::new("sh").args(["-c", command]), b"undo").stdout;
        let after = String::from_utf8(after).unwrap();
        assert!(!after.contains(" draws ") && after.ends_with(prompt), "{command}\n{after}");
    }
}

#[test]
fn a_link_stays_a_link_and_a_file_keeps_its_permissions() {
    let folder = Folder::new("links");
    fs::create_dir(folder.0.join("in")).unwrap();
    symlink("in/second", folder.0.join("first")).unwrap();
    symlink("game", folder.0.join("in/second")).unwrap();
    folder.write("empty", "");
    fs::set_permissions(folder.0.join("empty"), PermissionsExt::from_mode(0o640)).unwrap();
    folder.play("2", "save first\n1\nsave first\nsave empty");
    assert!(folder.0.join("first").is_symlink() && folder.0.join("in/second").is_symlink());
    assert_eq!([folder.read("in/game"), folder.read("empty")], [AFTER_1; 2]);
    assert_eq!(folder.0.join("empty").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_script_s_refused_save_gives_its_reason_and_loses_nothing() {
    let folder = Folder::new("refused");
    let files = [("notes", "Buy milk"), ("damaged", "dots 2x2 moves 1 1"), ("other", "dots 1x1")];
    files.iter().for_each(|(name, text)| folder.write(name, text));
    run(&mut folder.shell("mkfifo pipe && ln -s absent/game astray && ln -s loop loop"));
    for (name, reason) in [
        ("notes", "it holds something other than a game"),
        ("damaged", "it holds something other than a game"),
        ("other", "it holds another game"),
        (".", "it is not a plain file"),
        ("pipe", "it is not a plain file"),
        ("absent/game", "its folder does not exist"),
        ("astray", "its folder does not exist"),
        ("loop", ""),
        ("~/game", "the home folder is not known"),
        ("a\x1B[D", "its name has a character that cannot be shown"),
    ] {
        let typed = format!("1\nsave {name}\ny\n");
        let run = Run::of(folder.game("2").env_remove("HOME"), typed.as_bytes());
        let apology = format!("Sorry, {} was not saved: {reason}", name.replace('\x1B', r"\x1B"));
        assert!(String::from_utf8_lossy(&run.stdout).contains(&apology), "{name}");
        assert!(run.status == 1 && run.stderr.ends_with(AFTER_1), "{run:?}");
    }
    assert!(files.iter().all(|(name, text)| folder.read(name) == *text));
    assert_eq!(folder.names().len(), 6);
}

#[test]
fn only_another_game_gets_a_question() {
    let folder = Folder::new("question");
    folder.write("ours", "dots 2x2 players 2 rules standard\n");
    let mut game = Terminal::new(&mut folder.game("--load ours"));
    for typed in ["1\nsave ./ours\n", "2\nsave copy\n", "undo\nsave ours\n", "save copy\n"] {
        game.expect(typed, "Saved in");
    }

    // As if another run had saved there since.
    folder.write("ours", "dots 2x2 moves 9");
    for answer in ["\n", "n\n", "yesterday\n", "\x04"] {
        game.expect("save ours\n", QUESTION);
        game.expect(answer, "it holds another game.");
        assert_eq!(folder.read("ours"), "dots 2x2 moves 9");
    }
    game.expect("save ours\n", QUESTION);
    game.expect("Y\n", "Saved in");
    assert_eq!(folder.read("ours"), AFTER_1);
    assert!(game.finish("quit\n").0.success());
}

#[test]
fn a_failed_save_leaves_the_old_file_whole_and_the_game_running() {
    let folder = Folder::new("full");
    let old = "dots 1x1 players 2 rules standard\n";
    folder.write("old", old);
    let typed = b"save old\nsave new\n1\n";
    let run = Run::of(&mut folder.shell(r#"ulimit -f 0; exec "$0" --load old"#), typed);
    let output = String::from_utf8(run.stdout).unwrap();
    assert_eq!(output.matches(" was not saved: File too large").count(), 2, "{output}");
    assert!(output.ends_with("B> \n") && folder.read("old") == old);
    assert_eq!(folder.names(), ["old"]);
}

#[test]
fn a_player_s_notes_are_replaced_only_with_leave() {
    let folder = Folder::new("notes");
    for (arguments, notes, typed) in [
        ("--load notes", "dots 2x2 moves # Tuesday\n1. a3-b3", "save notes\n"),
        ("--load notes", "dots 2x2 players 2 rules standard\n# mine\n", "1\nsave notes\n"),
        ("2", "# to try next\ndots 2x2", "1\nsave notes\n"),
    ] {
        folder.write("notes", notes);
        assert_eq!(Run::of(&mut folder.game(arguments), typed.as_bytes()).status, 1);
        let mut game = Terminal::new(&mut folder.game(arguments));
        game.expect(typed, "comments, names and layout. Replace it? [y/N] ");
        game.expect("n\n", "that a save would drop.");
        assert_eq!(folder.read("notes"), notes);
        game.expect("save notes\ny\n", "Saved in");
        assert_eq!(folder.read("notes"), AFTER_1);
        assert!(game.finish("quit\n").0.success());
    }
}

/// The game, built so that `hook` in `mid_save.c` runs in place of a call of the system.
fn hooked(call: &str, hook: &str) -> PathBuf {
    let paths = ["programs/dots_game", "programs/common", "tests/support/mid_save.c"];
    program_with(hook, "c99", &paths, &["-U_FORTIFY_SOURCE", &format!("-D{call}={hook}")])
}

#[test]
fn a_file_keeps_its_owner_and_group() {
    // The second may not give a file away, like any user but root.
    for (game, is_renamed) in [(GAME.clone(), true), (hooked("fchown", "refuse_fchown"), false)] {
        let folder = Folder::new("owners");
        let path = folder.0.join("shared");
        folder.write("shared", "dots 2x2 players 2 rules standard\nmoves 1 2\n");
        // Without root's rights, the file stays the tester's own.
        _ = chown(&path, Some(1234), Some(5678));
        let before = path.metadata().unwrap();
        let mut command = Command::new(game);
        Run::of(command.current_dir(&folder.0).args(["--load", "shared"]), b"undo\nsave shared");
        let after = path.metadata().unwrap();
        assert_eq!((after.uid(), after.gid()), (before.uid(), before.gid()));
        assert_eq!(after.ino() != before.ino(), is_renamed);
        assert_eq!((folder.read("shared"), folder.names().len()), (AFTER_1.into(), 1));
    }
}

#[test]
fn of_two_saves_at_once_one_is_refused() {
    // The other run saves before this one has its claim, or else while it has.
    for (call, hook, winner) in [("realpath", "meet_in_realpath", 2), ("fsync", "meet_in_fsync", 1)]
    {
        let game = hooked(call, hook);
        for start in ["2", "--load game"] {
            let folder = Folder::new("race");
            if start != "2" {
                folder.play("2", "save game");
            }
            let mut command = Command::new(&game);
            let other = format!("printf '2\\nsave game' | \"$GAME\" {start}");
            command.current_dir(&folder.0).args(start.split(' '));
            let run = Run::of(command.env("GAME", &*GAME).env("OTHER", other), b"1\nsave game");
            let output = String::from_utf8(run.stdout).unwrap();
            assert_eq!(output.matches("Saved in").count(), 1, "{output}");
            assert!(output.contains("another program has just saved there"), "{output}");
            assert!(folder.read("game").ends_with(&format!("moves {winner}\n")));
            assert_eq!(folder.names(), ["game"]);
        }
    }
}

#[test]
fn ctrl_c_waits_for_a_save() {
    let folder = Folder::new("interrupted");
    let mut command = Command::new(hooked("fsync", "interrupt_fsync"));
    let game = Terminal::new(command.current_dir(&folder.0).arg("2"));
    let (status, complaint) = game.finish("1\nsave game\n");
    assert_eq!((status.signal(), &*complaint), (Some(libc::SIGINT), ""));
    assert_eq!((folder.read("game"), folder.names().len()), (AFTER_1.into(), 1));
}
