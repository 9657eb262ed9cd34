//! A file that is added to for a long time, and is complete after each addition.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::machine::OpenFile;
use super::output::{Outputs, Replace, cannot_write};

/// The file is a body that only grows, followed by an ending that each addition replaces.
pub struct GrowingFile {
    path: PathBuf,
    file: OpenFile,
    body_bytes: u64,
    ending: String,
}

impl GrowingFile {
    /// Replaces any file at `path`.
    pub fn create(path: &Path, body: &str, ending: &str) -> anyhow::Result<Self> {
        let mut outputs = Outputs::new(&[]);
        let file = outputs.add_and_keep_open(path, [body, ending].concat().as_bytes(), Replace::Allowed)?;
        outputs.commit()?;
        Ok(Self { path: path.into(), file, body_bytes: body.len() as u64, ending: ending.into() })
    }

    /// If this fails, as on a full disk, the file is put back as it was.
    pub fn add(&mut self, body: &str, ending: &str) -> anyhow::Result<()> {
        if let Err(error) = self.write_after_body(&[body, ending].concat()) {
            _ = self.write_after_body(&self.ending);
            return Err(error).with_context(|| cannot_write(&self.path));
        }
        (self.body_bytes, self.ending) = (self.body_bytes + body.len() as u64, ending.into());
        Ok(())
    }

    fn write_after_body(&self, text: &str) -> io::Result<()> {
        self.file.write_after(self.body_bytes, text.as_bytes())
    }
}
