//! The names that an island's recipe borrows from libraries. `island` collects them, and `level` looks them up.

use std::path::PathBuf;

use crate::formats::ron::Located;
use crate::formats::schema::{SoundName, TextureName, ThingName};

#[derive(Default)]
pub struct NamesUsed {
    pub include: Vec<Located<PathBuf>>,
    pub textures: Vec<Located<TextureName>>,
    pub things: Vec<Located<ThingName>>,
    pub sounds: Vec<Located<SoundName>>,
}
