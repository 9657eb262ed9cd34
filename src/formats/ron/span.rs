//! A source position: a file, and a range of bytes in its text.

use std::ops::Range;

/// A file's number among those that one load has opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: FileId,
    start: usize,
    end: usize,
}

impl Span {
    pub fn new(file: FileId, range: Range<usize>) -> Self {
        Self { file, start: range.start, end: range.end }
    }

    /// Offsets into the file's decoded text, which is UTF-8 and has no byte order mark.
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }

    /// A part of this span, by offsets from its start.
    pub fn part(self, range: Range<usize>) -> Self {
        Self::new(self.file, self.start + range.start..self.start + range.end)
    }
}
