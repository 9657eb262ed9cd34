//! Reading files, and noticing that they have changed.

use std::fs::{self, Metadata};
use std::path::PathBuf;
use std::time::SystemTime;

/// A path, and how it stood just before it was read.
#[derive(Clone, Debug)]
pub struct TriedPath {
    pub path: PathBuf,
    pub stamp: Option<Stamp>,
}

impl TriedPath {
    pub fn has_changed(&self) -> bool {
        fs::metadata(&self.path).ok().as_ref().map(Stamp::of) != self.stamp
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    bytes: u64,
    modified: Option<SystemTime>,
    /// The inode and its change time catch `mv` and `cp -p`, which bring an old date with them.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            bytes: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
        }
    }
}
