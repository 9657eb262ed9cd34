//! Makes an island of one biome, both as a model to look down on and as the plan of a level to walk in.
//! A column of the model is a cell of the level.
//!
//! - `recipe`: the settings.
//! - `generate`: runs the stages in order. Start here.
//! - `land`: the columns that every stage works on. `heights` converts their heights for each view.
//! - `contours`: roughens the sketch with bays, cliffs, lakes and terraces.
//! - `rocks`, `streams`: stacks, arches and caves; streams, falls and pools.
//! - `landings`: where the player arrives, and the way in from there.
//! - `landmarks`, `paths`: what people built, and what joins it.
//! - `hollows`: banks up places that the player could fall into and not leave.
//! - `plants`: fields, trees, and small things underfoot.
//! - `discoveries`: the beacon, and the things to find.
//! - `life`: boats and birds.
//! - `scenery`: collects both forms of all that is placed.
//! - `diorama`: colours the ground's voxels.

mod contours;
mod diorama;
mod discoveries;
mod generate;
mod heights;
mod hollows;
mod land;
mod landings;
mod landmarks;
mod life;
mod paths;
mod plants;
mod recipe;
mod rocks;
mod scenery;
mod streams;

pub use self::generate::Plan;
pub use self::heights::cells_in;

pub use self::recipe::{
    Biome, Decoration, Extra, Features, Find, Fittings, Forms, Ground, Haunt, Landmark, Life,
};
pub use self::scenery::{PlannedThing, Purpose};
