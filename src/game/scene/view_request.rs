//! How to look at a scene when it opens.

use bevy::prelude::*;

use crate::render::style::Style;
use crate::world::math::Angle;

/// What is left out comes from the file, or has a default.
#[derive(Clone, Copy, Debug, Default)]
pub struct ViewRequest {
    pub at: Option<(Vec2, Option<f32>)>,
    pub angle: Option<Angle>,
    pub pitch: Option<f32>,
    pub eye_height: Option<f32>,
    pub field_of_view_degrees: Option<f32>,
    pub zoom: Option<f32>,
    pub seed: Option<u64>,
    pub style: Style,
}

impl ViewRequest {
    /// Only the parts that hold in every scene: the style, the field of view and the eye height.
    pub fn lasting_view(self) -> Self {
        Self { at: None, angle: None, pitch: None, zoom: None, seed: None, ..self }
    }
}
