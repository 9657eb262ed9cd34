//! Room on the disk for an output that is made bit by bit.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::destination::{folder_of, follow_links};

/// A nameless file, for output that may outgrow memory: four hours of sound are 2.5 GB.
pub struct ScratchFile(File);

impl ScratchFile {
    /// It is made beside `output`, since the temporary folder may be in memory.
    pub fn beside(output: &Path) -> io::Result<Self> {
        tempfile::tempfile_in(folder_of(&follow_links(output))).map(Self)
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
