//! First-person mode. `level` gives the level that is being walked in, and `player` and `things` its entities.
//! Each frame `extract` copies the things and lights into the renderer's scene, and `draw` runs the raycaster.

mod components;
mod debug_view;
mod draw;
mod extract;
mod level;
mod player;
mod sounds;
mod things;

use bevy::prelude::*;

pub use self::components::{
    Appearance, CarriedLight, EnterTrigger, InterpolatedPose, LevelTimer, Locked, Mover, Moving, Present,
    SlidingDoor, Solid, SpeakerName, ThingIndex, Touchable, Usable,
};
pub use self::debug_view::{DebugView, is_flying};
pub use self::level::CurrentLevel;
pub use self::player::{
    Colliders, Cutaway, Entrance, HeldTorch, LastPlace, Player, PlayerBody, PlayerHead, StreetCamera,
    has_control, is_camera_away,
};
pub use self::things::LevelSnapshot;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((player::plugin, things::plugin, sounds::plugin, extract::plugin, draw::plugin));
}
