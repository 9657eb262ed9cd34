//! First-person mode: a level's entities, the systems that move them, and the raycaster that draws them.

mod camera;
mod colliders;
mod components;
mod conditions;
mod debug_view;
mod doors;
mod draw;
mod extract;
mod level;
mod lights;
mod movement;
mod noclip;
mod player;
mod sounds;
mod spawn;
mod unstick;
mod walkers;

pub use self::camera::StreetCamera;
pub use self::components::{
    Appearance, CarriedLight, DrawableRef, EnterTrigger, InterpolatedPose, Locked, Present, SlidingDoor,
    Usable,
};
pub use self::debug_view::{DebugView, is_flying};
pub use self::level::CurrentLevel;
pub use self::player::{Entrance, HeldTorch, LastCell, Player, PlayerBody, PlayerHead};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        spawn::plugin,
        player::plugin,
        movement::plugin,
        unstick::plugin,
        noclip::plugin,
        camera::plugin,
        doors::plugin,
        walkers::plugin,
        conditions::plugin,
        sounds::plugin,
        extract::plugin,
        draw::plugin,
    ));
}
