//! Writes a file whole or not at all, and never over something that was read to make it.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::files::TriedPath;

/// Whether a file that is already there may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Allowed,
    Refused,
}

/// `STEM.EXTENSION`, or if that is taken, the first that is free of `STEM-2.EXTENSION` and so on.
pub fn unused_path(stem: &str, extension: &str) -> PathBuf {
    let first = PathBuf::from(format!("{stem}.{extension}"));
    let copies = (2_u64..).map(|copy| PathBuf::from(format!("{stem}-{copy}.{extension}")));
    let mut paths = std::iter::once(first.clone()).chain(copies);
    paths.find(|path| !is_taken(path)).unwrap_or(first)
}

/// A nameless file, for output that may outgrow memory: four hours of sound are 2.5 GB.
pub struct ScratchFile(File);

impl ScratchFile {
    /// It is made beside `output`, since the temporary folder may be in memory.
    pub fn beside(output: &Path) -> anyhow::Result<Self> {
        tempfile::tempfile_in(folder_of(output)).map(Self).with_context(|| cannot_write(output))
    }

    /// Another handle on the same bytes.
    pub fn share(&self) -> io::Result<Self> {
        self.0.try_clone().map(Self)
    }

    /// All that has been written.
    pub fn contents(mut self) -> io::Result<impl Read> {
        self.0.rewind().map(|()| self.0)
    }
}

impl Write for ScratchFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Seek for ScratchFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn make_folder_for(file: &Path) -> anyhow::Result<()> {
    let folder = folder_of(file);
    fs::create_dir_all(folder).with_context(|| format!("cannot make `{}`", folder.display()))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write `{}`", path.display())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

pub fn write_file(
    path: &Path,
    bytes: impl Read,
    inputs: &[TriedPath],
    replace: Replace,
) -> anyhow::Result<()> {
    write(path, bytes, inputs, replace).with_context(|| cannot_write(path))
}

fn write(path: &Path, mut bytes: impl Read, inputs: &[TriedPath], replace: Replace) -> anyhow::Result<()> {
    // Following links first means that a link stays one, and that no input hides behind it.
    let existing = path.canonicalize().ok();
    if let Some(existing) = &existing {
        let is_input = inputs
            .iter()
            .filter_map(TriedPath::disk_path)
            .any(|input| input.canonicalize().is_ok_and(|input| input == *existing));
        ensure!(!is_input, "it is one of the files being read");
        ensure!(existing.is_file(), "it is not a regular file");
        ensure!(replace == Replace::Allowed, "it already exists (`--force` replaces it)");
    }
    let path = existing.as_deref().unwrap_or(path);
    // An ordinary `File` gets ordinary permissions, where a temporary one would be private.
    let mut file = tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))?;
    io::copy(&mut bytes, file.as_file_mut())?;
    file.as_file().sync_all()?;
    match replace {
        Replace::Allowed => file.persist(path),
        Replace::Refused => file.persist_noclobber(path),
    }
    .map_err(|failure| failure.error)?;
    Ok(())
}
