//! Lets systems play sounds on the mixer. The sound device, or a replay's WAV, takes samples from it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::audio::{Bus, Mixer, Spatial};
use crate::game::schedule::Step;
use crate::game::settings::Settings;
use crate::world::sound::{Cue, Sound, Soundbank};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SharedMixer>()
        .init_resource::<Sounds>()
        .add_systems(Update, set_volumes.in_set(Step::ApplySettings).run_if(resource_changed::<Settings>));
}

/// The mixer is behind a lock because the sound device asks for samples on its own thread.
#[derive(Resource, Clone, Default)]
pub struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The level's sounds, or else the built-in ones.
#[derive(Resource, Default, Deref)]
pub struct Sounds(pub Soundbank);

#[derive(SystemParam)]
pub struct SoundPlayer<'w> {
    /// The order of sounds changes the mix, so `ResMut` has Bevy check that their systems are ordered.
    mixer: ResMut<'w, SharedMixer>,
    pub sounds: Res<'w, Sounds>,
}

impl SoundPlayer<'_> {
    pub fn play(&self, sound: &Arc<Sound>, spatial: Spatial, max_detune_semitones: f32) {
        self.mixer.lock().play(sound, spatial, max_detune_semitones);
    }

    pub fn cue(&self, cue: Cue, spatial: Spatial) {
        if let Some(sound) = self.sounds.cues.get(&cue) {
            self.play(sound, spatial, cue.max_detune_semitones());
        }
    }

    /// Keeps these loops going, and fades out any others.
    pub fn set_loops<'a>(
        &'a self,
        music: Option<&'a Arc<Sound>>,
        cues: impl IntoIterator<Item = (Cue, Spatial)>,
        others: impl IntoIterator<Item = (&'a Arc<Sound>, Spatial)>,
    ) {
        let cues = cues.into_iter().filter_map(|(cue, spatial)| Some((self.sounds.cues.get(&cue)?, spatial)));
        let ambience = cues.chain(others).map(|(sound, spatial)| (sound, Bus::Ambience, spatial));
        let music = music.into_iter().map(|music| (music, Bus::Music, Spatial::CENTRED));
        self.mixer.lock().set_loops(music.chain(ambience));
    }
}

fn set_volumes(settings: Res<Settings>, mixer: Res<SharedMixer>) {
    mixer.lock().volumes = settings.gains();
}
