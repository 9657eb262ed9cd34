//! Where an output really goes, and whether it may.

use std::fs::{self, File, Metadata};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::platform::files::TriedPath;

/// More links than any system follows in one path.
const MOST_LINKS: usize = 64;

/// Whether a file that is already there may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Allowed,
    Refused,
}

pub struct Destination {
    /// The canonical path. Writing there leaves a link a link, and no input can hide behind one.
    pub path: PathBuf,
    existing: Option<Metadata>,
}

impl Destination {
    pub fn find(path: &Path, inputs: &[TriedPath], replace: Replace) -> anyhow::Result<Self> {
        let existing = match fs::metadata(path) {
            Ok(existing) => existing,
            Err(error) if error.kind() == ErrorKind::NotFound => return Self::of_new_file(path),
            Err(error) => return Err(error.into()),
        };
        ensure!(existing.is_file(), "it is not a regular file");
        let path = path.canonicalize()?;
        let mut inputs = inputs.iter().filter_map(|input| input.disk_path()?.canonicalize().ok());
        ensure!(inputs.all(|input| input != path), "it is one of the files being read");
        ensure!(replace == Replace::Allowed, "it already exists (`--force` replaces it)");
        Ok(Self { path, existing: Some(existing) })
    }

    fn of_new_file(path: &Path) -> anyhow::Result<Self> {
        let path = follow_links(path);
        // `file_name` overlooks a final `/`.
        let name = path.file_name().filter(|name| path.to_string_lossy().ends_with(&*name.to_string_lossy()));
        let name = name.context("it is the name of a folder")?;
        Ok(Self { path: folder_of(&path).canonicalize()?.join(name), existing: None })
    }

    /// Gives `file` the owner and permissions of the file that it is to replace.
    ///
    /// A refusal is ignored: only root can give a file away, and some file systems have no permissions.
    pub fn pass_on_permissions(&self, file: &File) {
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

/// `STEM.EXTENSION`, or if that is taken, the first that is free of `STEM-2.EXTENSION` and so on.
pub fn unused_path(stem: &str, extension: &str) -> PathBuf {
    let named = |stem: String| PathBuf::from(stem).with_added_extension(extension);
    let first = named(stem.into());
    let copies = (2_u64..).map(|copy| named(format!("{stem}-{copy}")));
    let mut paths = std::iter::once(first.clone()).chain(copies);
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or(first)
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write `{}`", path.display())
}
