//! The page's disk. It has no links or permissions, and a folder is there for as long as a file is in it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::host;
use super::places::WORKING_FOLDER;
use crate::platform::paths::without_dots;

pub fn stamp(path: &Path) -> Option<u64> {
    host::stamp(&name(path)).map(f64::to_bits)
}

pub fn read(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    match host::read(&name(path)) {
        Some(bytes) if bytes.len() as u64 > most_bytes => Err(ErrorKind::FileTooLarge.into()),
        Some(bytes) => Ok(bytes),
        None if is_folder(path) => Err(ErrorKind::IsADirectory.into()),
        None => Err(ErrorKind::NotFound.into()),
    }
}

pub fn write(path: &Path, bytes: Vec<u8>) -> io::Result<()> {
    host::write(&name(path), bytes).map_err(|error| io::Error::other(String::from(error.message())))
}

pub fn list(folder: &Path) -> impl Iterator<Item = String> + use<> {
    host::list(&name(folder)).into_iter()
}

pub fn is_folder(path: &Path) -> bool {
    list(path).next().is_some()
}

pub fn is_taken(path: &Path) -> bool {
    stamp(path).is_some() || is_folder(path)
}

pub fn make_read_only(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn is_read_only(_: &Path) -> bool {
    false
}

pub fn absolute(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    Ok(name(path.as_ref()).into())
}

pub fn canonicalize(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    absolute(path)
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    write(to, read(from, u64::MAX)?)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    copy(from, to).and_then(|()| remove_file(from))
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    host::remove(&name(path));
    Ok(())
}

pub fn create_dir(path: &Path) -> io::Result<()> {
    stamp(path).map_or(Ok(()), |_| Err(ErrorKind::AlreadyExists.into()))
}

pub fn remove_dir(_: &Path) -> io::Result<()> {
    Ok(())
}

/// The path as the page knows it: from the root, with no `.` or `..`.
fn name(path: &Path) -> String {
    without_dots(&Path::new(WORKING_FOLDER).join(path)).to_string_lossy().into()
}
