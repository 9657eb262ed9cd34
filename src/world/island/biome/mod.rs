//! Makes an island of one biome, both as a model to look down on and as the plan of a level to walk in.
//! A column of the model is a cell of the level.
//!
//! - `recipe`: the settings.
//! - `generate`: runs the stages in order. Start here.
//! - `terrain`: the bare ground, with its cliffs, streams and caves.
//! - `landings`: where the player arrives, and the way in from there.
//! - `landmarks`, `paths`: what people built, and what joins it.
//! - `plants`: fields, trees, and small things underfoot.
//! - `discoveries`: the beacon, and the things to find.
//! - `life`: boats and birds.
//! - `scenery`: collects both forms of all that is placed.
//! - `diorama`: colours the ground's voxels.

mod diorama;
mod discoveries;
mod generate;
mod landings;
mod landmarks;
mod life;
mod paths;
mod plants;
mod recipe;
mod scenery;
mod terrain;

pub use self::generate::Plan;
pub use self::recipe::{
    Biome, Decoration, Extra, Features, Find, Fittings, Forms, Ground, Haunt, Landmark, Life,
};
pub use self::scenery::{PlannedThing, Purpose};
pub use self::terrain::heights::cells_in;
