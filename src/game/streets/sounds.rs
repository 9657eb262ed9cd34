//! What a level sounds like: footsteps, doors, lamps coming on, weather, and the things that hum.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::components::{Appearance, InterpolatedPose, LoopingSound, OwnPower, Powered, SlidingDoor};
use super::level::CurrentLevel;
use super::player::{Colliders, Player, PlayerBody, PlayerHead};
use super::things::{Electricity, StartedDoors};
use crate::audio::{Listener, Spatial, shelter};
use crate::game::audio::SoundPlayer;
use crate::game::scene::Clock;
use crate::game::schedule::{Tick, on_foot};
use crate::world::map::block_underfoot;
use crate::world::physics::Collider;
use crate::world::sound::Cue;
use crate::world::story::PowerSupply;

/// The mixer eases between levels, so they need not be worked out on every tick.
const AMBIENCE_TICKS: u32 = 6;
/// Wetter ground than this splashes, unless it has a sound of its own.
const SPLASHING_WETNESS: f32 = 0.3;
const CROUCHED_LOUDNESS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    let is_due = |clock: Res<Clock>| clock.ticks % AMBIENCE_TICKS == 1;
    app.add_systems(
        FixedUpdate,
        (play_doors, play_footsteps, play_lamps_coming_on, play_ambience.run_if(is_due))
            .chain()
            .in_set(Tick::StreetSounds)
            .run_if(on_foot),
    );
}

#[derive(SystemParam)]
struct Hearing<'w, 's> {
    level: CurrentLevel<'w, 's>,
    players: Query<'w, 's, &'static InterpolatedPose, With<Player>>,
    doors: Query<'w, 's, (&'static Appearance, &'static InterpolatedPose, &'static SlidingDoor)>,
}

impl Hearing<'_, '_> {
    fn listener(&self) -> Option<Listener<'_>> {
        let doors = self.doors.iter().map(|(figure, placed, door)| Collider {
            figure,
            pose: placed.now,
            openness: door.openness(),
        });
        Some(Listener {
            pose: self.players.get_single().ok()?.now,
            grid: &self.level.grid,
            doors: doors.collect(),
        })
    }
}

fn play_doors(mut started: ResMut<StartedDoors>, hearing: Hearing, audio: SoundPlayer) {
    for place in started.0.drain(..) {
        if let Some(listener) = hearing.listener() {
            audio.cue(Cue::Door, Spatial::from_place(place, &listener));
        }
    }
}

fn play_footsteps(
    level: CurrentLevel,
    players: Query<(&InterpolatedPose, &PlayerBody, &PlayerHead)>,
    audio: SoundPlayer,
    mut was_airborne: Local<bool>,
) {
    for (placed, body, head) in &players {
        let has_landed = std::mem::replace(&mut *was_airborne, body.airborne) && !body.airborne;
        if !has_landed && !head.now.has_stepped_since(&head.before) {
            continue;
        }
        let spatial =
            Spatial { loudness: if body.crouched { CROUCHED_LOUDNESS } else { 1.0 }, ..Spatial::CENTRED };
        let block = block_underfoot(placed.now.position, &level.grid);
        match (block, block.and_then(|block| audio.sounds.footsteps.get(&block.roof))) {
            (_, Some(own)) => audio.play(own, spatial, Cue::Step.max_detune_semitones()),
            (Some(block), _) if block.wet > SPLASHING_WETNESS => audio.cue(Cue::StepWet, spatial),
            (None, _) if level.grid.terrain.is_some() => audio.cue(Cue::StepTerrain, spatial),
            _ => audio.cue(Cue::Step, spatial),
        }
    }
}

fn play_lamps_coming_on(
    electricity: Res<Electricity>,
    hearing: Hearing,
    lamps: Query<(&InterpolatedPose, &Powered, &Children), (Changed<Powered>, Without<OwnPower>)>,
    audio: SoundPlayer,
) {
    let PowerSupply::Spreading { .. } = **electricity else { return };
    let Some(listener) = hearing.listener() else { return };
    for (placed, ..) in lamps.iter().filter(|(_, powered, lights)| powered.0 && !lights.is_empty()) {
        audio.cue(Cue::Lamp, Spatial::from_distant_place(placed.now.position, &listener));
    }
}

fn play_ambience(
    (level, electricity): (CurrentLevel, Res<Electricity>),
    (hearing, colliders): (Hearing, Colliders),
    things: Query<(&LoopingSound, &InterpolatedPose, &Powered)>,
    audio: SoundPlayer,
) {
    let Some(listener) = hearing.listener() else { return };
    let shelter = shelter(listener.pose.position, &colliders.collision_world());
    let weather = [
        (Cue::Rain, Spatial::rain(level.environment.rain, shelter)),
        (Cue::Sea, Spatial::sea(listener.pose, &level.grid, shelter)),
    ];
    let sounding = things.iter().filter(|(.., powered)| powered.0);
    let power = level.story.power.as_ref().filter(|_| **electricity != PowerSupply::Nowhere);
    let music = power.and_then(|power| power.music.as_ref()).or(level.sounds.music.as_ref());
    audio.set_loops(
        music,
        weather,
        sounding
            .map(|(looping, placed, _)| (&looping.0, Spatial::from_place(placed.now.position, &listener))),
    );
}
