//! Where an output really goes.

use std::fs::{self, File, Metadata};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::disk::canonicalize;

/// More links than any system follows in one path.
const MOST_LINKS: usize = 64;

pub struct Destination {
    /// The canonical path. Writing there leaves a link a link, and no input can hide behind one.
    pub path: PathBuf,
    existing: Option<Metadata>,
}

impl Destination {
    pub fn find(path: &Path) -> anyhow::Result<Self> {
        let existing = match fs::metadata(path) {
            Ok(existing) => existing,
            Err(error) if error.kind() == ErrorKind::NotFound => return Self::of_new_file(path),
            Err(error) => return Err(error.into()),
        };
        ensure!(existing.is_file(), "it is not a regular file");
        Ok(Self { path: canonicalize(path)?, existing: Some(existing) })
    }

    pub fn exists(&self) -> bool {
        self.existing.is_some()
    }

    fn of_new_file(path: &Path) -> anyhow::Result<Self> {
        let path = follow_links(path);
        // `file_name` overlooks a final `/`.
        let name = path.file_name().filter(|name| path.to_string_lossy().ends_with(&*name.to_string_lossy()));
        let name = name.context("it is the name of a folder")?;
        Ok(Self { path: canonicalize(folder_of(&path))?.join(name), existing: None })
    }

    /// Gives `file` the owner and permissions of the file that it is to replace.
    ///
    /// A refusal is ignored: only root can give a file away, and some file systems have no permissions.
    pub(super) fn pass_on_permissions(&self, file: &File) {
        let Some(existing) = &self.existing else { return };
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            _ = fchown(file, None, Some(existing.gid()));
            _ = fchown(file, Some(existing.uid()), None);
        }
        _ = file.set_permissions(existing.permissions());
    }
}

/// The end of a chain of links. Unlike `canonicalize`, this needs no file to be there.
pub fn follow_links(path: &Path) -> PathBuf {
    let mut end = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = end.read_link() else { break };
        end = folder_of(&end).join(target);
    }
    end
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}
