//! The text of one RON file, and what kind of file it is.

use std::ops::Range;
use std::path::PathBuf;

use crate::world::story::Origin;

/// The name that a file opens with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Level,
    Library,
    Model,
    Island,
    Replay,
    Save,
    Settings,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Level, Self::Library, Self::Model, Self::Island, Self::Replay, Self::Save, Self::Settings];

    pub fn name(self) -> &'static str {
        match self {
            Self::Level => "Level",
            Self::Library => "Library",
            Self::Model => "Model",
            Self::Island => "Island",
            Self::Replay => "Replay",
            Self::Save => "Save",
            Self::Settings => "Settings",
        }
    }
}

/// Some text in one of the loaded files. It is held as an address in memory, which is what the
/// parser can give, and which also tells the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    address: usize,
    bytes: usize,
}

impl Span {
    pub fn of(text: &str) -> Self {
        Self { address: text.as_ptr().addr(), bytes: text.len() }
    }

    pub fn address(self) -> usize {
        self.address
    }

    pub fn bytes(self) -> usize {
        self.bytes
    }
}

#[derive(Debug)]
pub struct Source {
    pub origin: Origin,
    /// What messages call it.
    pub path: PathBuf,
    pub text: String,
    /// The bytes of a MagicaVoxel file, which has no text.
    pub vox: Option<Vec<u8>>,
}

impl Source {
    pub fn new(origin: Origin, path: PathBuf, bytes: Vec<u8>) -> Self {
        let is_vox = bytes.starts_with(VOX_MAGIC)
            || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("vox"));
        // Even an empty text needs an address of its own, which is how a span tells its file.
        let mut text = String::with_capacity(1);
        if !is_vox {
            text.push_str(&encoding_rs::UTF_8.decode(&bytes).0);
        }
        Self { origin, path, text, vox: is_vox.then_some(bytes) }
    }

    /// Where `span` is in this text, if it is.
    pub fn range_of(&self, span: Span) -> Option<Range<usize>> {
        let start = span.address.checked_sub(self.text.as_ptr().addr())?;
        (start + span.bytes <= self.text.len()).then_some(start..start + span.bytes)
    }

    pub fn kind(&self) -> Option<Kind> {
        let word = self.opening_word();
        if self.vox.is_some() {
            Some(Kind::Model)
        } else {
            Kind::ALL.into_iter().find(|kind| kind.name() == word)
        }
    }

    /// The first word, after any comments and attributes.
    pub fn opening_word(&self) -> &str {
        let rest = ron::Deserializer::from_str(&self.text).map_or(0, |parser| parser.remainder().len());
        let rest = &self.text[self.text.len() - rest..];
        rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or(rest)
    }
}

pub const VOX_MAGIC: &[u8] = b"VOX ";
