//! A source that has one file, in memory, and nothing else.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use super::source::{FileSource, LARGEST_FILE_BYTES, ReadError, Stamp};

#[derive(Debug)]
pub struct LoneFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl FileSource for LoneFile {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        (path == self.path).then_some(Stamp(0))
    }

    fn read(&self, path: &Path) -> Result<Cow<'static, [u8]>, ReadError> {
        self.stamp(path).ok_or(ReadError::Missing)?;
        if self.bytes.len() as u64 > LARGEST_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        Ok(self.bytes.clone().into())
    }

    fn list(&self, _folder: &Path) -> Vec<String> {
        Vec::new()
    }

    fn can_change(&self) -> bool {
        false
    }
}
