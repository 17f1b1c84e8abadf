//! A folder in which `dots_game` plays and saves.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::build::SCRATCH;
use super::commands::GAME;
use super::terminal::Run;

/// What is saved of 2x2 after line 1.
pub const AFTER_1: &str = "dots 2x2 players 2 rules standard\nmoves 1\n";

/// An empty folder to play in, which is also the player's home.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new(name: &str) -> Self {
        let path = Path::new(SCRATCH).join("folders").join(name);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn game(&self, arguments: &str) -> Command {
        let mut command = Command::new(&*GAME);
        command.current_dir(&self.0).env("HOME", &self.0).args(arguments.split(' '));
        command
    }

    pub fn shell(&self, line: &str) -> Command {
        let mut command = Command::new("sh");
        command.current_dir(&self.0).args(["-c", line]).arg(&*GAME);
        command
    }

    pub fn play(&self, arguments: &str, typed: &str) -> String {
        Run::of(&mut self.game(arguments), typed.as_bytes()).text()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect()
    }
}
