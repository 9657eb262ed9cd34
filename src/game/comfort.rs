//! The options that change what is drawn. None of them changes what happens.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Comfort>();
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Comfort {
    pub field_of_view_degrees: f32,
    pub head_bob: bool,
    /// Added to a level's ambient light, as a share of white.
    pub brightness: f32,
    pub reduced_flicker: bool,
}

impl Default for Comfort {
    fn default() -> Self {
        Self { field_of_view_degrees: 80.0, head_bob: true, brightness: 0.0, reduced_flicker: false }
    }
}
