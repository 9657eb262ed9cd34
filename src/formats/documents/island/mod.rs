//! Reads `Island(...)`, a recipe, and writes the level that is walked in on one of its islands.
//!
//! - `reader`: chooses by the version. Start here.
//! - `lineage`: a recipe, and those that it inherits from.
//! - `landform`, `miniatures`: the fields and the models that both versions have.
//! - `biome`, `classic`: the rest of version 2, and of version 1.
//! - `level_text`, `level_map`: an island's plan, as a level.

mod biome;
mod classic;
mod landform;
mod level_map;
mod level_text;
mod lineage;
mod miniatures;
mod reader;

pub use self::classic::as_terrain;
pub use self::level_text::grow_island;
pub use self::reader::read;
