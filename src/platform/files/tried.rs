//! The record of a look for a file, from which the game knows when to reload.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::source::{FileSource, Stamp};

/// A path that was looked for in a source, with the state of the file just before it was read.
#[derive(Clone, Debug)]
pub struct TriedPath {
    source: Arc<dyn FileSource>,
    pub path: PathBuf,
    stamp: Option<Stamp>,
}

impl TriedPath {
    pub(super) fn new(source: &Arc<dyn FileSource>, path: &Path) -> Self {
        Self { source: source.clone(), path: path.into(), stamp: source.stamp(path) }
    }

    /// Whether the file has since been changed, made or removed.
    pub fn has_changed(&self) -> bool {
        self.source.stamp(&self.path) != self.stamp
    }

    pub fn disk_path(&self) -> Option<PathBuf> {
        self.source.disk_path(&self.path)
    }

    pub(super) fn was_found(&self) -> bool {
        self.stamp.is_some()
    }

    pub(super) fn is_in(&self, source: &Arc<dyn FileSource>) -> bool {
        Arc::ptr_eq(&self.source, source)
    }

    pub(super) fn is_same_place(&self, other: &Self) -> bool {
        self.is_in(&other.source) && self.path == other.path
    }
}
