//! Grows an island from a recipe and a seed. The same two give the same voxels on every platform.
//!
//! - `recipe`: the settings. `landform` holds those that both generators have.
//! - `biome`: the generator, which makes an island both to look down on and to walk on.
//! - `classic`: the generator of version 1 recipes. Its output must never change.
//! - `relief`, `automaton`: sketch a height map, and grow the land from it layer by layer.
//! - `placed_model`: a landmark or a tree, turned and put in its place.
//! - `search`: the best of some places, and the cheapest way between two.
//! - `growth`: the order in which the voxels appear.
//! - `calendar`: the hours and seasons that pass over the island.

mod automaton;
mod biome;
mod calendar;
mod classic;
mod growth;
mod landform;
mod placed_model;
mod recipe;
mod relief;
mod search;

pub use self::biome::*;
pub use self::calendar::{Calendar, Hour, Period};
pub use self::classic::{ClassicDecoration, ClassicLandmark, ClassicRecipe};
pub use self::growth::{GrowthStep, Island};
pub use self::landform::{IslandShape, Landform, Palette, Rules, Site, Zone, patch_of};
pub use self::recipe::{Generator, Recipe};
