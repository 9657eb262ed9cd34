//! The switches of the author's tools that change how the streets behave. `workbench` has their keys.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct DebugView {
    pub flying: bool,
    pub full_bright: bool,
}

/// A run condition: the player is flying through walls.
pub fn is_flying(debug: Res<DebugView>) -> bool {
    debug.flying
}
