//! Folders that hold the files which users of each release have stored.

use std::fs;
use std::process::Command;

use super::{Folder, checkout};

impl Folder {
    pub fn of_version_1() -> Self {
        Self::with_files_of("tests/version_1")
    }

    pub fn of_version_2() -> Self {
        Self::with_files_of("tests/version_2")
    }

    /// Version 1's `levels/`, `assets/` and `tests/playthrough.ron`. The first two are what its `unpack` wrote.
    pub fn of_the_first_night() -> Self {
        let folder = Self::of_version_1();
        let unpacked =
            Command::new("tar").args(["-xzf", "night.tar.gz"]).current_dir(folder.path("")).status();
        assert!(unpacked.unwrap().success());
        folder
    }

    fn with_files_of(source: &str) -> Self {
        let (folder, entries) = (Self::new(), checkout().join(source).read_dir().unwrap());
        for entry in entries.map(Result::unwrap).filter(|entry| entry.path().is_file()) {
            folder.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
        folder
    }
}
