//! Files on the disk.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::source::{FileSource, LARGEST_FILE_BYTES, ReadError, Stamp};
use crate::platform::machine::disk;

const MOST_LISTED_NAMES: usize = 500;

/// `path` from the root of the disk, whether or not there is such a file.
pub fn absolute(path: &Path) -> PathBuf {
    disk::absolute(path).unwrap_or_else(|_| path.into())
}

/// The disk, with relative paths starting at one folder.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
}

impl Folder {
    /// The working directory.
    pub fn current() -> Self {
        Self { root: PathBuf::new() }
    }

    /// `None` if `root` is not a folder.
    pub fn open(root: &Path) -> Option<Self> {
        disk::is_folder(root).then(|| Self { root: root.into() })
    }
}

impl FileSource for Folder {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        disk::stamp(&self.root.join(path)).map(Stamp)
    }

    fn read(&self, path: &Path) -> Result<Cow<'static, [u8]>, ReadError> {
        Ok(disk::read(&self.root.join(path), LARGEST_FILE_BYTES)?.into())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        disk::list(&self.root.join(folder)).take(MOST_LISTED_NAMES).collect()
    }

    fn can_change(&self) -> bool {
        true
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        disk::canonicalize(self.root.join(path)).unwrap_or_else(|_| path.into())
    }

    fn disk_path(&self, path: &Path) -> Option<PathBuf> {
        Some(self.root.join(path))
    }
}
