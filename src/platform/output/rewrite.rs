//! Changes files that someone else may be changing too.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, ensure};

use super::names::cannot_write;
use super::outputs::{Outputs, Replace};
use crate::platform::machine::disk;

/// A change to one file. `None` means that there is no such file.
#[derive(Clone, Debug)]
pub struct Rewrite {
    pub path: PathBuf,
    pub before: Option<Arc<[u8]>>,
    pub after: Option<Arc<[u8]>>,
}

impl Rewrite {
    /// What the file holds now.
    pub fn current(&self) -> anyhow::Result<Option<Arc<[u8]>>> {
        match disk::read(&self.path, u64::MAX) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => Ok(Some(read.with_context(|| format!("cannot read {}", self.file_name()))?.into())),
        }
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }
}

/// Makes all of the changes, or none if a file no longer holds what it did.
pub fn rewrite_files(rewrites: &[Rewrite]) -> anyhow::Result<()> {
    let mut outputs = Outputs::new(&[]);
    for rewrite @ Rewrite { path, before, after } in rewrites {
        // Renaming over a file would ignore its permissions.
        ensure!(!disk::is_read_only(path), "{} is read-only", rewrite.file_name());
        if let Some(after) = after {
            outputs.add(
                path,
                &**after,
                if before.is_some() { Replace::Allowed } else { Replace::Refused },
            )?;
        }
    }
    // This comes after the slow writes, to leave as little time as possible before the renames.
    for rewrite in rewrites {
        ensure!(rewrite.current()? == rewrite.before, "{} has just changed: try again", rewrite.file_name());
    }
    outputs.commit()?;
    let mut removed = rewrites.iter().filter(|rewrite| rewrite.after.is_none());
    removed.try_for_each(|Rewrite { path, .. }| disk::remove_file(path).with_context(|| cannot_write(path)))
}
