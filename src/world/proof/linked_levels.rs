//! A whole game: its first level, and every level that a `Go` leads to.

use std::collections::HashMap;

use super::stills::Stills;
use crate::world::level::Level;
use crate::world::story::Origin;

/// An index into [`LinkedLevels::levels`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LevelId(pub usize);

impl LevelId {
    pub const FIRST: Self = Self(0);
}

pub struct LinkedLevels<'a> {
    /// The game begins in the first.
    pub levels: Vec<&'a Level>,
    /// Each level, under every path that a `Go` names it by.
    pub by_file: HashMap<Origin, LevelId>,
    pub has_ending: bool,
    /// For each level.
    pub(super) stills: Vec<Stills>,
}

impl<'a> LinkedLevels<'a> {
    pub fn new(levels: Vec<&'a Level>, by_file: HashMap<Origin, LevelId>, has_ending: bool) -> Self {
        let stills = levels.iter().enumerate().map(|(id, level)| Stills::new(level, id)).collect();
        Self { levels, by_file, has_ending, stills }
    }
}
