//! Prepares a command's output files, and then puts them all in place.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::names::cannot_write;
use crate::platform::files::TriedPath;
use crate::platform::machine::{Destination, OpenFile, StagedFile, disk};

/// Whether a file that is already there may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Allowed,
    Refused,
}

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
    staged: StagedFile,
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
        for folder in folders.into_iter().rev().filter(|folder| !disk::is_folder(folder)) {
            disk::create_dir(folder).with_context(|| format!("cannot make `{}`", folder.display()))?;
            self.new_folders.push(folder.into());
        }
        Ok(())
    }

    pub fn add(&mut self, path: &Path, bytes: impl Read, replace: Replace) -> anyhow::Result<()> {
        self.add_and_keep_open(path, bytes, replace).map(drop)
    }

    /// The handle can write after the commit.
    pub fn add_and_keep_open(
        &mut self,
        path: &Path,
        bytes: impl Read,
        replace: Replace,
    ) -> anyhow::Result<OpenFile> {
        let (prepared, file) = self.prepare(path, bytes, replace).with_context(|| cannot_write(path))?;
        self.prepared.push(prepared);
        Ok(file)
    }

    pub fn commit(mut self) -> anyhow::Result<()> {
        for PreparedFile { name, staged, replace } in self.prepared.drain(..) {
            let renamed = match replace {
                Replace::Allowed => staged.replace(),
                Replace::Refused => staged.create(),
            };
            renamed.with_context(|| cannot_write(&name))?;
        }
        self.new_folders.clear();
        Ok(())
    }

    fn prepare(
        &self,
        path: &Path,
        bytes: impl Read,
        replace: Replace,
    ) -> anyhow::Result<(PreparedFile, OpenFile)> {
        let destination = Destination::find(path)?;
        if destination.exists() {
            let mut inputs =
                self.inputs.iter().filter_map(|input| disk::canonicalize(input.disk_path()?).ok());
            ensure!(inputs.all(|input| input != destination.path), "it is one of the files being read");
            ensure!(replace == Replace::Allowed, "it already exists (`--force` replaces it)");
        }
        if let Some(other) = self.prepared.iter().find(|other| other.staged.destination == destination.path) {
            bail!("it is the same file as `{}`", other.name.display());
        }
        let (staged, file) = StagedFile::new(destination, bytes)?;
        Ok((PreparedFile { name: path.into(), staged, replace }, file))
    }
}

impl Drop for Outputs<'_> {
    fn drop(&mut self) {
        // The temporary files go first, so that the folders are empty.
        self.prepared.clear();
        for folder in self.new_folders.iter().rev() {
            _ = disk::remove_dir(folder);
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
