//! Runs a program as a user would.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::ptr::null_mut;

use super::build::SCRATCH;

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Run {
    /// Runs in the scratch folder. `input` must fit a pipe.
    pub fn new(program: &Path, arguments: &str, input: &[u8]) -> Self {
        Self::of(
            Command::new(program).current_dir(SCRATCH).args(arguments.split_whitespace()),
            input,
        )
    }

    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // The program may rightly exit without reading.
        let _ = child.stdin.take().unwrap().write_all(input);
        let output = child.wait_with_output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        Self { status: output.status.code().unwrap(), stdout: output.stdout, stderr }
    }

    /// What a successful run printed.
    pub fn text(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""));
        String::from_utf8(self.stdout).unwrap()
    }

    /// The status and first line of a failed run.
    pub fn complaint(&self) -> (i32, &str) {
        assert_eq!(self.stdout, b"");
        (self.status, self.stderr.lines().next().unwrap())
    }
}

/// The user's end of a terminal, and the program's.
pub fn pseudo_terminal() -> (File, File) {
    let (mut ours, mut theirs) = (0, 0);
    // SAFETY: the call opens both descriptors, and nothing else owns them.
    unsafe {
        assert_eq!(libc::openpty(&mut ours, &mut theirs, null_mut(), null_mut(), null_mut()), 0);
        _ = [ours, theirs].map(|it| libc::fcntl(it, libc::F_SETFD, libc::FD_CLOEXEC));
        (File::from_raw_fd(ours), File::from_raw_fd(theirs))
    }
}

/// What a program shows in a terminal of 80x24, with its input from a pipe.
pub fn on_a_screen(command: &mut Command, input: &str) -> String {
    let (mut screen, output) = pseudo_terminal();
    let size = libc::winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: this request reads one such struct.
    assert_eq!(unsafe { libc::ioctl(screen.as_raw_fd(), libc::TIOCSWINSZ, &size) }, 0);
    let mut child =
        command.stdin(Stdio::piped()).stdout(output).stderr(Stdio::null()).spawn().unwrap();
    command.stdout(Stdio::null());
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    // Reading fails once the program has closed its end.
    let mut shown = Vec::new();
    _ = screen.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap().replace('\r', "")
}

/// A program whose input is a terminal, which the test types on.
pub struct Terminal {
    keyboard: File,
    child: Child,
}

impl Terminal {
    pub fn new(command: &mut Command) -> Self {
        let (keyboard, input) = pseudo_terminal();
        // The tests may have been started in the background, where these are ignored.
        let heed_signals = || {
            // SAFETY: the default action needs no handler.
            _ = [libc::SIGINT, libc::SIGHUP].map(|it| unsafe { libc::signal(it, libc::SIG_DFL) });
            Ok(())
        };
        // SAFETY: signal() may be called after a fork.
        unsafe { command.pre_exec(heed_signals) };
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self { keyboard, child: command.spawn().unwrap() }
    }

    /// Types, and waits until the program has printed `reply`.
    pub fn expect(&mut self, typed: &str, reply: &str) {
        self.keyboard.write_all(typed.as_bytes()).unwrap();
        let (screen, mut seen) = (self.child.stdout.as_mut().unwrap(), Vec::new());
        while !seen.ends_with(reply.as_bytes()) {
            let mut ready =
                libc::pollfd { fd: screen.as_raw_fd(), events: libc::POLLIN, revents: 0 };
            let mut byte = [0];
            // SAFETY: it is given one valid entry.
            let has_more = unsafe { libc::poll(&mut ready, 1, 60_000) } == 1;
            assert!(
                has_more && screen.read(&mut byte).unwrap() == 1,
                "expected {reply:?} after {typed:?}, found {:?}",
                String::from_utf8_lossy(&seen)
            );
            seen.extend(byte);
        }
    }

    pub fn signal(&self, signal: i32) {
        // SAFETY: the child is ours, and has not been waited for.
        assert_eq!(unsafe { libc::kill(self.child.id() as i32, signal) }, 0);
    }

    /// Types, and returns how the program ended, and its standard error.
    pub fn finish(mut self, typed: &str) -> (ExitStatus, String) {
        self.keyboard.write_all(typed.as_bytes()).unwrap();
        let output = self.child.wait_with_output().unwrap();
        (output.status, String::from_utf8(output.stderr).unwrap())
    }
}
