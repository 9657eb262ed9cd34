//! Runs every live screen, on the turntable or in a street.

use bevy::prelude::*;

use super::schedule::{Mode, Tick};
use crate::world::Television;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Steering>().add_systems(FixedUpdate, run_sets.in_set(Tick::Move));
}

#[derive(Component, Deref, DerefMut)]
pub(super) struct Set(pub Television);

/// How the player is steering the game on the turntable: x to the right and y down.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Steering(IVec2);

fn run_sets(mode: Res<State<Mode>>, steering: Res<Steering>, mut sets: Query<&mut Set>) {
    // In a street nobody is at the controls, so a game plays its demo.
    let steer = if *mode.get() == Mode::Turntable { **steering } else { IVec2::ZERO };
    for mut set in &mut sets {
        set.advance(steer);
    }
}
