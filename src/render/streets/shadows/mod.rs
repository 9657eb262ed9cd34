//! Cast shadows, from lamps and from the sun.
//!
//! Light travels in vertical planes, as a screen column's rays do. So both kinds of shadow map are made of
//! slices through the level. A slice is cast when a pixel first needs it, and kept until something in it moves.
//!
//! - `slice`: what a vertical plane cuts through: blocks, terrain, models and pictures.
//! - `slice_cache`: keeps slices, and casts again those that are out of date.
//! - `lamp_map`: a fan of slices round one lamp.
//! - `sun_map`: parallel slices towards the sun.
//! - `cache`: all the maps of a level.

mod cache;
mod lamp_map;
mod slice;
mod slice_cache;
mod sun_map;

pub use self::cache::Shadows;
pub use self::sun_map::{SunAxes, SunMap};
