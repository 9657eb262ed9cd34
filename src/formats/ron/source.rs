//! The text of one RON file, and what kind of file it is.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::decoding::{DecodedText, decode};
use super::span::{FileId, Span};
use crate::world::story::Origin;

/// The name that a file opens with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Level,
    Library,
    Game,
    Model,
    Island,
    Replay,
    Save,
    Journal,
    Settings,
}

impl Kind {
    pub const ALL: [Self; 9] = [
        Self::Level,
        Self::Library,
        Self::Game,
        Self::Model,
        Self::Island,
        Self::Replay,
        Self::Save,
        Self::Journal,
        Self::Settings,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Level => "Level",
            Self::Library => "Library",
            Self::Game => "Game",
            Self::Model => "Model",
            Self::Island => "Island",
            Self::Replay => "Replay",
            Self::Save => "Save",
            Self::Journal => "Journal",
            Self::Settings => "Settings",
        }
    }

    pub fn newest_version(self) -> u64 {
        if self == Self::Island { 2 } else { 1 }
    }
}

#[derive(Debug)]
pub struct Source {
    id: FileId,
    pub origin: Origin,
    /// What messages call the file.
    pub path: PathBuf,
    pub text: String,
    /// The offset in `text` of the first character that stands for a byte that could not be decoded.
    pub first_bad_byte: Option<usize>,
    /// The bytes of a MagicaVoxel file, which has no text.
    pub vox: Option<Vec<u8>>,
    opening: Span,
}

impl Source {
    pub fn new(id: FileId, origin: Origin, path: PathBuf, bytes: Vec<u8>) -> Self {
        let is_vox = bytes.starts_with(VOX_MAGIC)
            || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("vox"));
        let DecodedText { text, first_bad_byte } = decode(if is_vox { &[] } else { &bytes });
        let opening = Span::new(id, first_word(&text));
        Self { id, origin, path, text, first_bad_byte, vox: is_vox.then_some(bytes), opening }
    }

    /// The span of `range` in this file's text.
    pub fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.id, range)
    }

    pub fn whole(&self) -> Span {
        self.span(0..self.text.len())
    }

    /// Each line that is not blank, trimmed, with its offset in the text.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let mut end = 0;
        self.text.split_inclusive('\n').filter_map(move |line| {
            end += line.len();
            Some((end - line.trim_start().len(), line.trim())).filter(|(_, line)| !line.is_empty())
        })
    }

    pub fn kind(&self) -> Option<Kind> {
        let word = self.opening_word();
        if self.vox.is_some() {
            Some(Kind::Model)
        } else {
            let named = Kind::ALL.into_iter().find(|kind| kind.name() == word);
            named.or(has_tiled_ending(&self.path).then_some(Kind::Level))
        }
    }

    /// Whether this is a level that is written in Tiled's XML, and not in RON.
    pub fn is_tiled_map(&self) -> bool {
        self.kind() == Some(Kind::Level) && self.opening_word() != Kind::Level.name()
    }

    /// The first word, after any comments and attributes.
    pub fn opening_word(&self) -> &str {
        &self.text[self.opening().range()]
    }

    /// Where the first word is. A problem with the file as a whole is reported there.
    pub fn opening(&self) -> Span {
        self.opening
    }
}

fn first_word(text: &str) -> Range<usize> {
    let left = ron::Deserializer::from_str(text).map_or(0, |parser| parser.remainder().len());
    let start = text.len() - left;
    start..start + text[start..].find(|letter: char| !letter.is_alphanumeric()).unwrap_or(left)
}

pub fn has_tiled_ending(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tmx"))
}

pub const VOX_MAGIC: &[u8] = b"VOX ";
