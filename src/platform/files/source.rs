//! What the loader needs from any place that holds files.

use std::borrow::Cow;
use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};

pub const LARGEST_FILE_BYTES: u64 = 64 << 20;

pub trait FileSource: Debug + Send + Sync {
    /// `None` if there is no regular file at `path`.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    fn read(&self, path: &Path) -> Result<Cow<'static, [u8]>, ReadError>;

    /// The names in `folder`, in any order. A source may cut a very long list short.
    fn list(&self, folder: &Path) -> Vec<String>;

    /// Whether the files can change while the program runs, and so are worth watching.
    fn can_change(&self) -> bool;

    /// A path that is the same for every way of naming one file.
    fn canonical(&self, path: &Path) -> PathBuf {
        path.into()
    }

    /// Where the file is on the disk, if this source is there. Messages show that path, and no
    /// output may replace it.
    fn disk_path(&self, _path: &Path) -> Option<PathBuf> {
        None
    }
}

/// A number that changes whenever a file does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp(pub u64);

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("there is no such file")]
    Missing,
    #[error("it is not a regular file")]
    NotRegular,
    #[error("it is larger than the limit of {} MiB", LARGEST_FILE_BYTES >> 20)]
    TooLarge,
    #[error("it is outside the zip")]
    OutsideZip,
    /// What is wrong with the zip that the file is, or is in.
    #[error("{0}")]
    Zip(String),
    #[error(transparent)]
    Io(io::Error),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            io::ErrorKind::IsADirectory => Self::NotRegular,
            io::ErrorKind::FileTooLarge => Self::TooLarge,
            _ => Self::Io(error),
        }
    }
}
