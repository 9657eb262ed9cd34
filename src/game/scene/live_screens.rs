//! Runs the television on every model's screen, on the turntable or in a street.

use bevy::prelude::*;

use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::schedule::{Mode, MoveStep};
use crate::game::settings::Settings;
use crate::world::sound::Cue;
use crate::world::television::Television;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MiniGameInput>()
        .add_systems(FixedUpdate, run_televisions.in_set(MoveStep::LiveScreens));
}

#[derive(Component, Deref, DerefMut)]
pub struct LiveScreen(pub Television);

/// How the player is steering the mini-game on the turntable: x to the right and y down.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct MiniGameInput(IVec2);

fn run_televisions(
    (mode, steering, settings): (Res<State<Mode>>, Res<MiniGameInput>, Res<Settings>),
    mut televisions: Query<&mut LiveScreen>,
    audio: SoundPlayer,
) {
    // In a street the player cannot steer a mini-game, so it plays its demo.
    let steer = if *mode.get() == Mode::Turntable { **steering } else { IVec2::ZERO };
    for mut television in &mut televisions {
        if television.advance(steer, settings.reduced_flicker) {
            audio.cue(Cue::Hit, Spatial::CENTRED);
        }
    }
}
