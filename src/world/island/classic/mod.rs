//! The generator of version 1 recipes. Users' files depend on its exact voxels, so its output must never change.
//!
//! - `recipe`: the settings.
//! - `generate`: runs the stages in order.
//! - `land`: gives the land a trail and its colours.
//! - `decoration`: places landmarks and trees.

mod decoration;
mod generate;
mod land;
mod recipe;

pub use self::recipe::{ClassicDecoration, ClassicLandmark, ClassicRecipe};
