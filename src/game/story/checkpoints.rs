//! Keeps the latest moment from which the game could be resumed. A save is always of that moment.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::scripts::{RunningScript, is_at_rest};
use crate::game::scene::{CurrentGame, ExploredMaps, LastCheckpoint, StoryFlags};
use crate::game::schedule::Tick;
use crate::game::streets::{Entrance, InterpolatedPose, LevelSnapshot};
use crate::world::save::{Checkpoint, Save};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, take_checkpoint.in_set(Tick::Checkpoint).run_if(is_at_rest));
}

#[derive(SystemParam)]
pub struct SaveData<'w> {
    pub last: Res<'w, LastCheckpoint>,
    maps: Res<'w, ExploredMaps>,
    game: Res<'w, CurrentGame>,
}

impl SaveData<'_> {
    pub fn save(&self) -> Option<Save> {
        Some(Save {
            checkpoint: self.last.0.clone()?,
            explored: self.maps.clone(),
            ticks_played: self.game.ticks_played,
        })
    }
}

fn take_checkpoint(
    (game, flags): (Res<CurrentGame>, Res<StoryFlags>),
    players: Query<(&InterpolatedPose, &Entrance)>,
    (scripts, snapshot): (Query<&RunningScript>, LevelSnapshot),
    mut last: ResMut<LastCheckpoint>,
) {
    if let Some(checkpoint) = players
        .iter()
        .find_map(|(player, entrance)| game.checkpoint(player.now, entrance.0, &flags, snapshot.take()))
    {
        let waiting = scripts.iter().filter_map(RunningScript::as_waiting).collect();
        last.0 = Some(Checkpoint { waiting, ..checkpoint });
    }
}
