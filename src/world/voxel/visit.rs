//! What a model is on foot, if that is not simply its own voxels.

use std::sync::Arc;

use crate::world::math::Pose;
use crate::world::story::{Flag, Origin};

#[derive(Clone, Debug)]
pub struct Visit {
    /// Its map is centred on the model, with a cell for each voxel.
    pub level: LevelText,
    /// Never empty. The first is the usual one.
    pub landings: Vec<LandingPlace>,
    /// The flags of the things to find, and of the light to kindle.
    pub finds: Vec<Flag>,
    pub light: Option<Flag>,
    /// Those that were set when the model was saved.
    pub done: Vec<Flag>,
}

impl Visit {
    /// The flag that is set for a landing at sunset or by night.
    pub const LAMPS_FLAG: &str = "lamps_lit";

    pub fn flags(&self) -> impl Iterator<Item = &Flag> {
        self.finds.iter().chain(&self.light)
    }
}

/// A level as RON, which `formats` reads when the player lands.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelText {
    pub text: Arc<str>,
    /// The file that its paths are relative to, and that its errors name.
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub struct LandingPlace {
    pub name: Arc<str>,
    /// In the model's voxels.
    pub pose: Pose,
}
