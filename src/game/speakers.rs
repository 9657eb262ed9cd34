//! The way to the mixer. `window::audio` and a replay's WAV are what take samples from it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::render::sound::{Bus, Mixer};
use crate::world::{Cue, Heard, Sound, Soundbank};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SharedMixer>().init_resource::<Sounds>();
}

/// The sound device asks for samples on a thread of its own.
#[derive(Resource, Clone, Default)]
pub(super) struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The level's sounds, or else the built-in ones.
#[derive(Resource, Default, Deref)]
pub(super) struct Sounds(pub Soundbank);

#[derive(SystemParam)]
pub(super) struct Speakers<'w> {
    mixer: Res<'w, SharedMixer>,
    pub sounds: Res<'w, Sounds>,
}

impl Speakers<'_> {
    pub fn play(&self, sound: &Arc<Sound>, heard: Heard, variety_semitones: f32) {
        self.mixer.lock().play(sound, heard, variety_semitones);
    }

    pub fn cue(&self, cue: Cue, heard: Heard) {
        if let Some(sound) = self.sounds.cues.get(&cue) {
            self.play(sound, heard, cue.variety_semitones());
        }
    }

    /// Keeps these loops going, and fades out any others.
    pub fn sustain<'a>(
        &'a self,
        music: Option<&'a Arc<Sound>>,
        cues: impl IntoIterator<Item = (Cue, Heard)>,
        others: impl IntoIterator<Item = (&'a Arc<Sound>, Heard)>,
    ) {
        let cues = cues.into_iter().filter_map(|(cue, heard)| Some((self.sounds.cues.get(&cue)?, heard)));
        let ambience = cues.chain(others).map(|(sound, heard)| (sound, Bus::Ambience, heard));
        let music = music.into_iter().map(|music| (music, Bus::Music, Heard::PLAINLY));
        self.mixer.lock().sustain(music.chain(ambience));
    }
}
