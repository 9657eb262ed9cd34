//! Keeps the last moment from which the game could be carried on. Writing it down is others' business.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Atlas, Journey, StoryFlags};
use crate::game::schedule::Tick;
use crate::game::streets::{Entrance, Placed, is_at_rest, on_foot};
use crate::game::turntable::Ashore;
use crate::world::story::{Checkpoint, Save};

pub(super) fn plugin(app: &mut App) {
    // This comes before travel, so a level's first checkpoint follows whatever its first cell sets off.
    let note = note_checkpoint.after(Tick::Sound).before(Tick::Travel).run_if(on_foot).run_if(is_at_rest);
    app.init_resource::<LastCheckpoint>().add_systems(FixedUpdate, note);
}

#[derive(Resource, Default, Deref)]
pub struct LastCheckpoint(pub Option<Checkpoint>);

#[derive(SystemParam)]
pub struct Whereabouts<'w, 's> {
    journey: Res<'w, Journey>,
    flags: Res<'w, StoryFlags>,
    players: Query<'w, 's, (&'static Placed, &'static Entrance), Without<Ashore>>,
}

impl Whereabouts<'_, '_> {
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        self.players.get_single().ok().map(|(placed, entrance)| Checkpoint {
            level: self.journey.file.clone(),
            player: placed.now,
            entrance: entrance.0,
            flags: self.flags.clone(),
            finished: self.journey.finished,
        })
    }
}

#[derive(SystemParam)]
pub struct SaveGame<'w> {
    pub last: Res<'w, LastCheckpoint>,
    atlas: Res<'w, Atlas>,
    journey: Option<Res<'w, Journey>>,
}

impl SaveGame<'_> {
    pub fn save(&self) -> Option<Save> {
        let ticks_played = self.journey.as_ref()?.ticks_played;
        Some(Save { checkpoint: self.last.0.clone()?, explored: self.atlas.clone(), ticks_played })
    }
}

fn note_checkpoint(whereabouts: Whereabouts, mut last: ResMut<LastCheckpoint>) {
    if let Some(checkpoint) = whereabouts.checkpoint() {
        last.0 = Some(checkpoint);
    }
}
