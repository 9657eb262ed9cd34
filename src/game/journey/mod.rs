//! What lasts from one level to the next: the flags, the maps, and which file is being played.

mod checkpoints;
mod opening;
mod travel;

use std::collections::BTreeMap;

use bevy::prelude::*;

pub use self::checkpoints::SaveGame;
pub use self::opening::{Begin, SceneFile, StartOptions};
pub use self::travel::{Arrived, FADE_TICKS};
use crate::game::assets::ViewRequest;
use crate::game::schedule::Tick;
use crate::world::map::Explored;
use crate::world::story::{Checkpoint, Flags, Origin};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StoryFlags>()
        .init_resource::<Atlas>()
        .add_plugins((travel::plugin, checkpoints::plugin))
        .add_systems(FixedUpdate, count_tick.in_set(Tick::Begin).run_if(resource_exists::<Journey>));
}

#[derive(Resource)]
pub struct Journey {
    pub file: Origin,
    /// The style and lens that were asked for, which hold in every level.
    pub lens: ViewRequest,
    /// Where the player left the streets to look at a model.
    pub way_back: Option<Checkpoint>,
    pub ticks_played: u32,
    pub finished: bool,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct StoryFlags(Flags);

/// What has been seen of each level.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Atlas(BTreeMap<Origin, Explored>);

fn count_tick(mut journey: ResMut<Journey>) {
    journey.ticks_played = journey.ticks_played.saturating_add(u32::from(!journey.finished));
}
