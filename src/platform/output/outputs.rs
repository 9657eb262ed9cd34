//! Prepares a command's output files, and then puts them all in place.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use tempfile::TempPath;

use super::destination::{Destination, Replace, cannot_write, folder_of};
use crate::platform::files::TriedPath;

/// Files that are written under temporary names, and renamed by [`commit`](Self::commit).
///
/// Every check and every write comes before the first rename. Dropping this without a commit leaves
/// the disk as it was.
pub struct Outputs<'a> {
    inputs: &'a [TriedPath],
    prepared: Vec<PreparedFile>,
    /// Outermost first.
    new_folders: Vec<PathBuf>,
}

struct PreparedFile {
    /// The path as the user gave it, for messages.
    name: PathBuf,
    destination: PathBuf,
    temporary: TempPath,
    replace: Replace,
}

impl<'a> Outputs<'a> {
    /// No output may replace one of `inputs`.
    pub fn new(inputs: &'a [TriedPath]) -> Self {
        Self { inputs, prepared: Vec::new(), new_folders: Vec::new() }
    }

    /// Makes any missing folders on the way to `file`.
    pub fn make_folders_for(&mut self, file: &Path) -> anyhow::Result<()> {
        let folders: Vec<_> = file.ancestors().skip(1).filter(|folder| *folder != Path::new("")).collect();
        for folder in folders.into_iter().rev().filter(|folder| !folder.is_dir()) {
            fs::create_dir(folder).with_context(|| format!("cannot make `{}`", folder.display()))?;
            self.new_folders.push(folder.into());
        }
        Ok(())
    }

    pub fn add(&mut self, path: &Path, bytes: impl Read, replace: Replace) -> anyhow::Result<()> {
        self.add_and_keep_open(path, bytes, replace).map(drop)
    }

    /// The handle can still write after the commit, even if the file's permissions forbid opening it again.
    pub fn add_and_keep_open(
        &mut self,
        path: &Path,
        bytes: impl Read,
        replace: Replace,
    ) -> anyhow::Result<File> {
        let (prepared, file) = self.prepare(path, bytes, replace).with_context(|| cannot_write(path))?;
        self.prepared.push(prepared);
        Ok(file)
    }

    pub fn commit(mut self) -> anyhow::Result<()> {
        for PreparedFile { name, destination, temporary, replace } in self.prepared.drain(..) {
            let renamed = match replace {
                Replace::Allowed => temporary.persist(destination),
                Replace::Refused => temporary.persist_noclobber(destination),
            };
            renamed.map_err(|failure| failure.error).with_context(|| cannot_write(&name))?;
        }
        self.new_folders.clear();
        Ok(())
    }

    fn prepare(
        &self,
        path: &Path,
        mut bytes: impl Read,
        replace: Replace,
    ) -> anyhow::Result<(PreparedFile, File)> {
        let destination = Destination::find(path, self.inputs, replace)?;
        if let Some(other) = self.prepared.iter().find(|other| other.destination == destination.path) {
            bail!("it is the same file as `{}`", other.name.display());
        }
        // `tempfile` would make the file private, and `create_new` gives it the usual permissions.
        let temporary =
            tempfile::Builder::new().make_in(folder_of(&destination.path), |path| File::create_new(path))?;
        let (mut file, temporary) = temporary.into_parts();
        destination.pass_on_permissions(&file);
        io::copy(&mut bytes, &mut file)?;
        file.sync_all()?;
        Ok((PreparedFile { name: path.into(), destination: destination.path, temporary, replace }, file))
    }
}

impl Drop for Outputs<'_> {
    fn drop(&mut self) {
        // The temporary files go first, so that the folders are empty.
        self.prepared.clear();
        for folder in self.new_folders.iter().rev() {
            _ = fs::remove_dir(folder);
        }
    }
}

/// Writes a single file.
pub fn write_file(
    path: &Path,
    bytes: impl Read,
    inputs: &[TriedPath],
    replace: Replace,
) -> anyhow::Result<()> {
    let mut outputs = Outputs::new(inputs);
    outputs.add(path, bytes, replace)?;
    outputs.commit()
}

/// Fails as [`write_file`] would, but changes nothing. A long job calls it before it starts.
pub fn check_writable(path: &Path, inputs: &[TriedPath], replace: Replace) -> anyhow::Result<()> {
    Outputs::new(inputs).add(path, io::empty(), replace)
}
