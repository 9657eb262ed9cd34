//! A level's story in play. `interaction` and `triggers` start lists of actions, and `scripts` runs them.
//! `dialogue`, `notice` and `travel` carry out their effects. `checkpoints` and `autosave` keep the progress.

mod autosave;
mod checkpoints;
mod dialogue;
mod exploration;
mod goals;
mod interaction;
mod notice;
mod scripts;
#[cfg(test)]
mod tests;
mod travel;
mod triggers;

use bevy::prelude::*;

pub use self::autosave::Autosave;
pub use self::checkpoints::SaveData;
pub use self::goals::{CurrentGoal, GoalBanner};
pub use self::interaction::InReach;
pub use self::notice::{Notice, Notices};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        interaction::plugin,
        triggers::plugin,
        scripts::plugin,
        dialogue::plugin,
        notice::plugin,
        goals::plugin,
        exploration::plugin,
        travel::plugin,
        checkpoints::plugin,
    ));
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins(autosave::plugin);
}
