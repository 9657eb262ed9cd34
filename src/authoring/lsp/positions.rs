//! Turns the editor's lines and columns into byte offsets, and back.

use line_index::{TextSize, WideEncoding};
use lsp_types::{Position, PositionEncodingKind, Range};

use crate::authoring::language::File;

/// The unit that columns are counted in.
#[derive(Clone, Copy, Default)]
pub enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Utf8, Self::Utf16, Self::Utf32].into_iter().find(|encoding| encoding.kind().as_str() == name)
    }

    pub fn kind(self) -> PositionEncodingKind {
        match self {
            Self::Utf8 => PositionEncodingKind::UTF8,
            Self::Utf16 => PositionEncodingKind::UTF16,
            Self::Utf32 => PositionEncodingKind::UTF32,
        }
    }

    /// A position past the end of a line is its end, and one inside a character is its start.
    pub fn offset(self, file: &File, position: Position) -> usize {
        let (line, mut columns) = (file.line(position.line), 0);
        let mut letters = file.text[line.clone()].char_indices();
        let found = letters.find(|&(_, letter)| {
            columns += self.width(letter);
            columns > position.character as usize
        });
        found.map_or(line.end, |(offset, _)| line.start + offset)
    }

    pub fn range(self, file: &File, range: &std::ops::Range<usize>) -> Range {
        Range::new(self.position(file, range.start), self.position(file, range.end))
    }

    fn position(self, file: &File, offset: usize) -> Position {
        let Some(place) = file.lines().try_line_col(TextSize::new(offset as u32)) else {
            return Position::default();
        };
        let wide = match self {
            Self::Utf8 => None,
            Self::Utf16 => file.lines().to_wide(WideEncoding::Utf16, place),
            Self::Utf32 => file.lines().to_wide(WideEncoding::Utf32, place),
        };
        Position::new(place.line, wide.map_or(place.col, |wide| wide.col))
    }

    fn width(self, letter: char) -> usize {
        match self {
            Self::Utf8 => letter.len_utf8(),
            Self::Utf16 => letter.len_utf16(),
            Self::Utf32 => 1,
        }
    }
}
