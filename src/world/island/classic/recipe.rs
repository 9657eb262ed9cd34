//! The settings of a version 1 recipe.

use std::sync::Arc;

use crate::world::island::landform::{Landform, Site, Zone};
use crate::world::voxel::Model;

#[derive(Debug)]
pub struct ClassicRecipe {
    pub name: Option<String>,
    pub landform: Landform,
    pub landmarks: Vec<ClassicLandmark>,
    pub decorations: Vec<ClassicDecoration>,
}

#[derive(Debug)]
pub struct ClassicLandmark {
    pub model: Arc<Model>,
    pub site: Site,
    pub chance: f32,
}

#[derive(Debug)]
pub struct ClassicDecoration {
    pub model: Arc<Model>,
    pub on: Vec<Zone>,
    /// From 0, none, to 1, as many as there is room for.
    pub density: f32,
}
