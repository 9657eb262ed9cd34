//! One version of a file's text. What is worked out from it is kept, and never goes stale.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use line_index::LineIndex;

use crate::authoring::language::syntax::{Mention, Outline, Role};
use crate::formats::ron::{FileId, Kind, Source};
use crate::world::story::Origin;

const BYTE_ORDER_MARK: &str = "\u{feff}";
const MOST_SLIPS_IN_A_KIND: usize = 2;

pub struct File {
    /// Equal for every way of naming the file. It is `Shipped` only for one that is nowhere on the disk.
    pub id: Origin,
    /// The way that it was named, which the paths in it are relative to.
    pub origin: Origin,
    pub text: String,
    /// `None` for another program's RON.
    pub kind: Option<Kind>,
    lines: OnceLock<LineIndex>,
    outline: OnceLock<Outline>,
    mentions: OnceLock<Vec<Mention>>,
}

#[derive(Clone)]
pub struct Location {
    pub file: Arc<File>,
    pub range: Range<usize>,
}

#[derive(Clone)]
pub struct Edit {
    pub at: Location,
    pub text: String,
}

impl File {
    /// A saved file. Editors hide its byte order mark, so the text has none.
    pub fn saved(id: Origin, origin: Origin, bytes: Vec<u8>) -> Self {
        let source = Source::new(FileId(0), origin.clone(), origin.path().into(), bytes);
        let kind = source.kind().or_else(|| misspelt_kind(&source));
        let (lines, outline, mentions) = Default::default();
        Self { id, origin, text: source.text, kind, lines, outline, mentions }
    }

    /// An editor's text. If that has a byte order mark, the editor counts it as a column, so it stays.
    pub fn typed(id: Origin, origin: Origin, text: &str) -> Self {
        let mut file = Self::saved(id, origin, text.into());
        if text.starts_with(BYTE_ORDER_MARK) {
            file.text.insert_str(0, BYTE_ORDER_MARK);
        }
        file
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.id, Origin::Shipped(_))
    }

    /// What an answer calls the file.
    pub fn title(&self) -> String {
        let name = self.id.path().file_name().unwrap_or_default().display();
        if self.is_built_in() { format!("the built-in {name}") } else { name.to_string() }
    }

    pub fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(&self.text))
    }

    /// A line without its ending, counted from 0. Past the last, it is the end of the text.
    pub fn line(&self, number: u32) -> Range<usize> {
        let whole = self.lines().line(number).map_or(self.text.len()..self.text.len(), Range::from);
        whole.start..whole.start + self.text[whole].trim_end_matches(['\r', '\n']).len()
    }

    /// The offset of a line and a column as the loader counts them: from 1, in characters.
    pub fn offset_of(&self, line: usize, column: usize) -> usize {
        let Range { start, end } = self.line(line.saturating_sub(1) as u32);
        let mark = usize::from(start == 0 && self.text.starts_with(BYTE_ORDER_MARK));
        let letter = self.text[start..end].char_indices().nth(column.saturating_sub(1) + mark);
        letter.map_or(end, |(offset, _)| start + offset)
    }

    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::parse(&self.text, self.kind))
    }

    pub fn mentions(&self) -> &[Mention] {
        self.mentions.get_or_init(|| self.outline().mentions(&self.text))
    }

    pub fn at(self: &Arc<Self>, range: Range<usize>) -> Location {
        Location { file: self.clone(), range }
    }
}

/// The kind whose name the file nearly opens with, if most of its fields are of that kind too.
fn misspelt_kind(source: &Source) -> Option<Kind> {
    let word = source.opening_word().to_lowercase();
    let is_close =
        |kind: &Kind| strsim::osa_distance(&word, &kind.name().to_lowercase()) <= MOST_SLIPS_IN_A_KIND;
    Kind::ALL.into_iter().filter(is_close).find(|&kind| {
        let outline = Outline::parse(&source.text, Some(kind));
        let entries = outline.nodes.first().into_iter().flat_map(|root| outline.children(root));
        let fields = entries.filter(|node| matches!(node.role, Role::Field(_)));
        let (known, unknown): (Vec<_>, Vec<_>) = fields.partition(|node| node.field(&source.text).is_some());
        known.len() > unknown.len()
    })
}
