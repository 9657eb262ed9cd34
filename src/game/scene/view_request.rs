//! How to look at a scene when it opens.

use bevy::prelude::*;

use crate::render::style::Style;
use crate::world::level::Level;
use crate::world::math::Angle;

/// What is left out comes from the file, or has a default.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
    /// Where it puts the player's feet in `level`.
    pub fn feet(&self, level: &Level) -> Vec3 {
        let feet = |(point, z): (Vec2, Option<f32>)| {
            point.extend(z.unwrap_or_else(|| level.grid.default_height(point)))
        };
        self.at.map_or(level.start.position, feet)
    }

    /// Only the parts that hold in every scene: the style, the field of view and the eye height.
    pub fn lasting_view(self) -> Self {
        Self { at: None, angle: None, pitch: None, zoom: None, seed: None, ..self }
    }
}
