//! The player: their entity, how they move, and the camera at their eyes.

mod camera;
mod colliders;
mod entity;
mod flying;
mod movement;
mod unstick;

use bevy::prelude::*;

pub use self::camera::StreetCamera;
pub use self::colliders::Colliders;
pub use self::entity::{Entrance, HeldTorch, LastCell, Player, PlayerBody, PlayerHead};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((entity::plugin, movement::plugin, unstick::plugin, flying::plugin, camera::plugin));
}
