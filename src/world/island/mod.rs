//! Grows an island from a recipe and a seed. The same two give the same voxels on every platform.
//!
//! `relief` sketches the lie of the land, `automaton` grows it layer by layer, `land` gives it a trail
//! and its colours, and `decorator` sets models on it.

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
