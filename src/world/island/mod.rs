//! Grows an island from a recipe and a seed. The same two give the same voxels on every platform.
//!
//! - `recipe`: the settings.
//! - `generate`: runs the four stages below, in order.
//! - `relief`: sketches a height map.
//! - `automaton`: grows the land from it, layer by layer.
//! - `land`: gives the land a trail and its colours.
//! - `decoration`: places landmarks and trees.
//! - `calendar`: the hours and seasons that pass over the island.

mod automaton;
mod calendar;
mod decoration;
mod generate;
mod land;
mod recipe;
mod relief;

pub use self::calendar::{Calendar, Hour, Period};
pub use self::generate::{Island, grow};
pub use self::land::GrowthStep;
pub use self::recipe::{Decoration, IslandShape, Landmark, Palette, Recipe, Rules, Site, Zone};
