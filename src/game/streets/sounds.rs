//! What a level sounds like: footsteps, lamps coming on, weather, and the things that hum.

use std::sync::Arc;

use bevy::prelude::*;

use super::conditions::Mains;
use super::lights::{OwnPower, Powered};
use super::player::{Player, PlayerBody, PlayerHead};
use super::{CurrentLevel, Placed, on_foot};
use crate::audio::Spatial;
use crate::game::schedule::{Clock, Tick};
use crate::game::speakers::Speakers;
use crate::world::map::block_underfoot;
use crate::world::sound::{Cue, Sound};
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
        (tread, strike_lamps, sustain_ambience.run_if(is_due)).chain().in_set(Tick::Sound).run_if(on_foot),
    );
}

#[derive(Component)]
pub struct Hums(pub Arc<Sound>);

fn tread(
    level: Res<CurrentLevel>,
    players: Query<(&Placed, &PlayerBody, &PlayerHead)>,
    speakers: Speakers,
    mut was_airborne: Local<bool>,
) {
    for (placed, body, head) in &players {
        let has_landed = std::mem::replace(&mut *was_airborne, body.airborne) && !body.airborne;
        if !has_landed && !head.now.has_trodden(&head.before) {
            continue;
        }
        let spatial =
            Spatial { loudness: if body.crouched { CROUCHED_LOUDNESS } else { 1.0 }, ..Spatial::CENTRED };
        let block = block_underfoot(placed.now.position, &level.grid);
        match (block, block.and_then(|block| speakers.sounds.footsteps.get(&block.roof))) {
            (_, Some(own)) => speakers.play(own, spatial, Cue::Step.variety_semitones()),
            (Some(block), _) if block.wet > SPLASHING_WETNESS => speakers.cue(Cue::StepWet, spatial),
            (None, _) if level.grid.terrain.is_some() => speakers.cue(Cue::StepTerrain, spatial),
            _ => speakers.cue(Cue::Step, spatial),
        }
    }
}

fn strike_lamps(
    mains: Res<Mains>,
    players: Query<&Placed, With<Player>>,
    lamps: Query<(&Placed, &Powered, &Children), (Changed<Powered>, Without<OwnPower>)>,
    speakers: Speakers,
) {
    let (PowerSupply::Spreading { .. }, Ok(player)) = (**mains, players.get_single()) else { return };
    for (placed, ..) in lamps.iter().filter(|(_, powered, lights)| powered.0 && !lights.is_empty()) {
        speakers.cue(Cue::Lamp, Spatial::from_afar(placed.now.position, player.now));
    }
}

fn sustain_ambience(
    (level, mains): (Res<CurrentLevel>, Res<Mains>),
    players: Query<&Placed, With<Player>>,
    things: Query<(&Hums, &Placed, &Powered)>,
    speakers: Speakers,
) {
    let Ok(&Placed { now: player, .. }) = players.get_single() else { return };
    let weather = [
        (Cue::Rain, Spatial::rain(level.environment.rain, player, &level.grid)),
        (Cue::Sea, Spatial::sea(player, &level.grid)),
    ];
    let humming = things.iter().filter(|(.., powered)| powered.0);
    let power = level.story.power.as_ref().filter(|_| **mains != PowerSupply::Nowhere);
    let music = power.and_then(|power| power.music.as_ref()).or(level.sounds.music.as_ref());
    speakers.sustain(
        music,
        weather,
        humming.map(|(hums, placed, _)| (&hums.0, Spatial::from_place(placed.now.position, player))),
    );
}
