//! Where the parts of a story are written, noted in passing for `links` and `winnable` to point at.

use std::collections::BTreeSet;

use super::located::Optional;
use super::rows::Written;
use super::source::Span;
use crate::world::{Flag, Origin};

#[derive(Default)]
pub(super) struct Mentions {
    /// The file and the spot of each `Go` that has been read and not followed.
    pub links: Vec<(Origin, Optional<String>)>,
    /// The flags that a condition looks at.
    pub tested: Vec<(Flag, Span)>,
    /// The flags that something can set.
    pub set: BTreeSet<Flag>,
    pub ending: Option<Span>,
    /// Of the level that was read last.
    pub level: Option<LevelSites>,
}

impl Mentions {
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

pub(super) struct LevelSites {
    pub opening: Span,
    pub map: Option<Written>,
    pub goals: Vec<Span>,
}
