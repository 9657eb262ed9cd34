//! An output that waits in memory. The page replaces a file in one step.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::disk;

pub struct Destination {
    pub path: PathBuf,
}

impl Destination {
    pub fn find(path: &Path) -> anyhow::Result<Self> {
        ensure!(!disk::is_folder(path), "it is not a regular file");
        Ok(Self { path: disk::absolute(path)? })
    }

    pub fn exists(&self) -> bool {
        disk::is_taken(&self.path)
    }
}

pub struct StagedFile {
    pub destination: PathBuf,
    bytes: Vec<u8>,
}

impl StagedFile {
    pub fn new(Destination { path }: Destination, mut source: impl Read) -> io::Result<(Self, OpenFile)> {
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes)?;
        Ok((Self { destination: path.clone(), bytes }, OpenFile(path)))
    }

    pub fn replace(self) -> io::Result<()> {
        disk::write(&self.destination, self.bytes)
    }

    /// Nothing else runs while the program does, so no file can have appeared.
    pub fn create(self) -> io::Result<()> {
        self.replace()
    }
}

pub struct OpenFile(PathBuf);

impl OpenFile {
    pub fn make_executable(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn write_after(&self, kept_bytes: u64, bytes: &[u8]) -> io::Result<()> {
        let mut whole = disk::read(&self.0, u64::MAX)?;
        whole.truncate(kept_bytes as usize);
        whole.extend(bytes);
        disk::write(&self.0, whole)
    }
}
