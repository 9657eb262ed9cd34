//! Where the parts of a story are written, noted during loading so that `check`'s warnings can point at them.

use std::collections::BTreeSet;

use super::row_spans::RowSpans;
use crate::formats::ron::{Optional, Span};
use crate::world::story::{Flag, Origin};

#[derive(Default)]
pub struct StoryIndex {
    /// The file and the spot of each `Go` that has been read and not followed.
    pub links: Vec<(Origin, Optional<String>)>,
    /// The flags that a condition looks at.
    pub tested: Vec<(Flag, Span)>,
    /// The flags that something can set.
    pub set: BTreeSet<Flag>,
    /// The first `Finish`.
    pub ending: Option<Span>,
    /// The positions in the level that was read last.
    pub level: Option<LevelSites>,
}

impl StoryIndex {
    /// Every flag that is tested or set, in order.
    pub fn flags(&self) -> Vec<Flag> {
        self.tested
            .iter()
            .map(|(flag, _)| flag)
            .chain(&self.set)
            .cloned()
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }
}

/// Where a level's opening word, map and goals are written.
pub struct LevelSites {
    pub opening: Span,
    pub map: Option<RowSpans>,
    pub goals: Vec<Span>,
}
