//! A level's things: how they are spawned, and how they move and follow the flags.

mod conditions;
mod doors;
mod lights;
mod spawn;
mod walkers;

use bevy::prelude::*;

pub use self::doors::StartedDoors;
pub use self::lights::Electricity;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((spawn::plugin, doors::plugin, walkers::plugin, conditions::plugin));
}
