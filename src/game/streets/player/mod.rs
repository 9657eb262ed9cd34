//! The player: their entity, how they move, their torch, and the camera at their eyes.

mod camera;
mod colliders;
mod cutaway;
mod entity;
mod flying;
mod framing;
mod movement;
mod torch;
mod unstick;

use bevy::prelude::*;

pub use self::camera::StreetCamera;
pub use self::colliders::Colliders;
pub use self::cutaway::{Cutaway, has_control, is_camera_away};
pub use self::entity::{Entrance, LastPlace, Player, PlayerBody, PlayerHead, Riding};
pub use self::torch::HeldTorch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        entity::plugin,
        movement::plugin,
        unstick::plugin,
        flying::plugin,
        torch::plugin,
        camera::plugin,
        cutaway::plugin,
        framing::plugin,
    ));
}
