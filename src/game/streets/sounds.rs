//! What a level sounds like: footsteps, lamps coming on, weather, and the things that hum.

use bevy::prelude::*;

use super::components::{InterpolatedPose, LoopingSound, OwnPower, Powered};
use super::level::CurrentLevel;
use super::player::{Player, PlayerBody, PlayerHead};
use super::things::Electricity;
use crate::audio::Spatial;
use crate::game::audio::SoundPlayer;
use crate::game::scene::Clock;
use crate::game::schedule::{Tick, on_foot};
use crate::world::map::block_underfoot;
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
        (play_footsteps, play_lamps_coming_on, play_ambience.run_if(is_due))
            .chain()
            .in_set(Tick::StreetSounds)
            .run_if(on_foot),
    );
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
    players: Query<&InterpolatedPose, With<Player>>,
    lamps: Query<(&InterpolatedPose, &Powered, &Children), (Changed<Powered>, Without<OwnPower>)>,
    audio: SoundPlayer,
) {
    let (PowerSupply::Spreading { .. }, Ok(player)) = (**electricity, players.get_single()) else { return };
    for (placed, ..) in lamps.iter().filter(|(_, powered, lights)| powered.0 && !lights.is_empty()) {
        audio.cue(Cue::Lamp, Spatial::from_distant_place(placed.now.position, player.now));
    }
}

fn play_ambience(
    (level, electricity): (CurrentLevel, Res<Electricity>),
    players: Query<&InterpolatedPose, With<Player>>,
    things: Query<(&LoopingSound, &InterpolatedPose, &Powered)>,
    audio: SoundPlayer,
) {
    let Ok(&InterpolatedPose { now: player, .. }) = players.get_single() else { return };
    let weather = [
        (Cue::Rain, Spatial::rain(level.environment.rain, player, &level.grid)),
        (Cue::Sea, Spatial::sea(player, &level.grid)),
    ];
    let sounding = things.iter().filter(|(.., powered)| powered.0);
    let power = level.story.power.as_ref().filter(|_| **electricity != PowerSupply::Nowhere);
    let music = power.and_then(|power| power.music.as_ref()).or(level.sounds.music.as_ref());
    audio.set_loops(
        music,
        weather,
        sounding.map(|(looping, placed, _)| (&looping.0, Spatial::from_place(placed.now.position, player))),
    );
}
