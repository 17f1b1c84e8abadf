//! No end of `dots_game` loses moves, unless the player agrees.

use std::os::unix::process::ExitStatusExt;

use crate::support::folder::{AFTER_1, Folder};
use crate::support::terminal::{Run, Terminal};

const QUESTION: &str = "The game is not saved. Quit anyway? [y/N] ";
const CTRL_D: &str = "\x04";

#[test]
fn a_terminal_is_asked() {
    let folder = Folder::new("asked");
    let mut game = Terminal::new(&mut folder.game("2"));
    game.expect("1\n", "B> ");
    for (ending, answer) in [("quit\n", "\n"), (CTRL_D, "no\n"), ("q\n", "2\n")] {
        game.expect(ending, QUESTION);
        game.expect(answer, "B> ");
    }
    let (status, complaint) = game.finish("quit\nyes\n");
    assert!(status.success() && complaint.is_empty() && folder.names().is_empty());
}

#[test]
fn nobody_is_asked_if_nothing_would_be_lost() {
    let folder = Folder::new("not_asked");
    for typed in ["hint\n", "1\nundo\n", "1\nsave game\n"] {
        // A question would get no answer, and that would be heard of on standard error.
        let game = Terminal::new(&mut folder.game("2"));
        let (status, complaint) = game.finish(&format!("{typed}quit\n{CTRL_D}"));
        assert!(status.success() && complaint.is_empty(), "{complaint}");
    }
}

#[test]
fn an_end_without_an_answer_keeps_the_game_in_a_new_file() {
    for signal in [None, Some(libc::SIGINT), Some(libc::SIGHUP), Some(libc::SIGTERM)] {
        let folder = Folder::new("rescued");
        let mut game = Terminal::new(&mut folder.game("2"));
        game.expect("1\nquit\n", QUESTION);
        signal.inspect(|&it| game.signal(it));
        let (status, notice) = game.finish(if signal.is_some() { "" } else { CTRL_D });
        let [name] = &folder.names()[..] else { panic!("{signal:?}: {notice}") };
        assert_eq!((status.signal(), &*folder.read(name)), (signal, AFTER_1));
        assert!(notice.ends_with(&format!(" --load {name}\n")), "{notice}");
    }
}

#[test]
fn without_a_terminal_or_room_the_game_goes_to_standard_error() {
    let (folder, notice) = (Folder::new("printed"), format!("This game was not saved:\n{AFTER_1}"));
    for typed in ["1", "1\nquit\nyes\n"] {
        let run = Run::of(&mut folder.game("2"), typed.as_bytes());
        assert_eq!((run.status, &run.stderr), (0, &notice));
    }
    let game = Terminal::new(&mut folder.shell(r#"ulimit -f 0; exec "$0" 2"#));
    assert_eq!(game.finish(&format!("1\nquit\n{CTRL_D}")).1, notice);
    assert!(folder.names().is_empty());
}
