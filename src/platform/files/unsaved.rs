//! Text that is not on the disk yet, read in place of the files that it will replace.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::folder::absolute;
use super::source::{FileSource, ReadError, Stamp};
use crate::platform::machine::disk;

/// The bytes of some files, by their paths on the disk.
#[derive(Clone, Debug, Default)]
pub struct UnsavedFiles(BTreeMap<PathBuf, Arc<[u8]>>);

impl UnsavedFiles {
    pub fn insert(&mut self, path: &Path, bytes: &[u8]) {
        self.0.insert(identity(path), bytes.into());
    }
}

/// A path that is the same for every way of naming one file, even if that file is not there yet.
fn identity(path: &Path) -> PathBuf {
    disk::canonicalize(path).unwrap_or_else(|_| absolute(path))
}

/// A source as it would be once `files` were saved.
#[derive(Debug)]
pub(super) struct AsIfSaved {
    pub source: Arc<dyn FileSource>,
    pub files: UnsavedFiles,
}

impl AsIfSaved {
    fn unsaved(&self, path: &Path) -> Option<&[u8]> {
        self.files.0.get(&identity(&self.source.disk_path(path)?)).map(Arc::as_ref)
    }
}

impl FileSource for AsIfSaved {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.source.stamp(path).or_else(|| self.unsaved(path).map(|_| Stamp(0)))
    }

    fn read(&self, path: &Path) -> Result<Cow<'static, [u8]>, ReadError> {
        self.unsaved(path).map_or_else(|| self.source.read(path), |bytes| Ok(bytes.to_vec().into()))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        self.source.list(folder)
    }

    fn can_change(&self) -> bool {
        self.source.can_change()
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        self.source.canonical(path)
    }

    fn disk_path(&self, path: &Path) -> Option<PathBuf> {
        self.source.disk_path(path)
    }
}
