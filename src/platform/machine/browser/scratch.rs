//! Room in memory for an output that is made bit by bit.

use std::cell::RefCell;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::rc::Rc;

pub struct ScratchFile(Rc<RefCell<Cursor<Vec<u8>>>>);

impl ScratchFile {
    pub fn beside(_: &Path) -> io::Result<Self> {
        Ok(Self(Rc::default()))
    }

    pub fn share(&self) -> io::Result<Self> {
        Ok(Self(self.0.clone()))
    }

    pub fn contents(self) -> io::Result<impl Read> {
        Ok(Cursor::new(self.0.take().into_inner()))
    }
}

impl Write for ScratchFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for ScratchFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.borrow_mut().seek(to)
    }
}
