//! In a page, the program is no file.

use std::io;
use std::path::PathBuf;

pub fn own_path() -> Option<PathBuf> {
    None
}

pub fn copy_for_players() -> io::Result<Vec<u8>> {
    Err(io::Error::other("a browser can export only a .html or a .zip"))
}
