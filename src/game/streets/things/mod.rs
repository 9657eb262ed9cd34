//! A level's things: how they are spawned, and how they move and follow the flags.

mod conditions;
mod doors;
mod lights;
mod movers;
mod optics;
mod riding;
mod snapshot;
mod spawn;
mod walkers;

use bevy::prelude::*;

pub use self::doors::StartedDoors;
pub use self::lights::Electricity;
pub use self::snapshot::LevelSnapshot;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        spawn::plugin,
        doors::plugin,
        walkers::plugin,
        movers::plugin,
        riding::plugin,
        conditions::plugin,
        optics::plugin,
    ));
}
