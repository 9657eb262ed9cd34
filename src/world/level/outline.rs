//! Where the parts of a level are written, so that the author's tools can find them. Playing never uses it.

use std::collections::HashMap;

use glam::IVec2;

use crate::canvas::TextureId;
use crate::world::map::MapText;
use crate::world::story::Origin;

#[derive(Debug, Default)]
pub struct Outline {
    /// The level's file, by the path that it was opened with. `None` for a level that is made from a model.
    pub file: Option<Origin>,
    pub map_text: MapText,
    /// The level's own come first, then the built-in ones, and then those that it includes.
    pub definitions: Vec<Defined>,
    pub texture_names: HashMap<TextureId, String>,
}

/// A name, and the file whose definition of it is in force.
#[derive(Clone, Debug)]
pub struct Defined {
    pub section: Section,
    pub name: String,
    pub file: Origin,
}

/// A table of definitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Textures,
    Sprites,
    Things,
    Legend,
}

/// What puts a thing on the map. The parts of a group share their group's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacedBy {
    /// This item of the level's `place`.
    List(usize),
    /// A cell's character. `index` counts its entry's `thing`, and then the items of its `place`.
    Letter { cell: IVec2, letter: char, index: usize },
    /// A cell's character, as its door or fence.
    Partition { cell: IVec2, letter: char },
}
