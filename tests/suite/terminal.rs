//! Runs a program as a user would.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::build::SCRATCH;

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Run {
    /// Runs in the scratch folder. `input` must fit a pipe.
    pub fn new(program: &Path, arguments: &str, input: &[u8]) -> Self {
        let mut command = Command::new(program);
        command.current_dir(SCRATCH).args(arguments.split_whitespace());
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
