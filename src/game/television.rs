//! Runs every live screen, on the turntable or in a street.

use bevy::prelude::*;

use super::comfort::Comfort;
use super::schedule::{Mode, Tick};
use super::speakers::Speakers;
use crate::audio::Spatial;
use crate::world::sound::Cue;
use crate::world::television::Television;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Steering>().add_systems(FixedUpdate, run_sets.in_set(Tick::Move));
}

#[derive(Component, Deref, DerefMut)]
pub struct Set(pub Television);

/// How the player is steering the game on the turntable: x to the right and y down.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Steering(IVec2);

fn run_sets(
    (mode, steering, comfort): (Res<State<Mode>>, Res<Steering>, Res<Comfort>),
    mut sets: Query<&mut Set>,
    speakers: Speakers,
) {
    // In a street nobody is at the controls, so a game plays its demo.
    let steer = if *mode.get() == Mode::Turntable { **steering } else { IVec2::ZERO };
    for mut set in &mut sets {
        if set.advance(steer, comfort.reduced_flicker) {
            speakers.cue(Cue::Hit, Spatial::CENTRED);
        }
    }
}
