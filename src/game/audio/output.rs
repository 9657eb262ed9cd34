//! Plays the mixer through Bevy's audio, as one endless source. With no device, nothing asks for samples.

use std::time::Duration;

use bevy::audio::{AddAudioSource, Source};
use bevy::prelude::*;

use super::sound_player::SharedMixer;
use crate::audio::{SAMPLES_PER_SECOND, Stereo};

/// The mixer is locked once for each block: about 6 ms of sound.
const BLOCK_SAMPLES: usize = 256;
const CHANNELS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Mix>().add_systems(Startup, play_mix);
}

#[derive(Asset, TypePath)]
struct Mix(SharedMixer);

fn play_mix(mut commands: Commands, mixer: Res<SharedMixer>, mut mixes: ResMut<Assets<Mix>>) {
    commands.spawn(AudioSourceBundle { source: mixes.add(Mix(mixer.clone())), ..default() });
}

impl Decodable for Mix {
    type DecoderItem = f32;
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream { mixer: self.0.clone(), block: [Stereo::ZERO; BLOCK_SAMPLES], next: 0 }
    }
}

struct Stream {
    mixer: SharedMixer,
    block: [Stereo; BLOCK_SAMPLES],
    next: usize,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            self.mixer.lock().fill(&mut self.block);
        }
        let level = self.block[self.next / CHANNELS][self.next % CHANNELS];
        self.next = (self.next + 1) % (BLOCK_SAMPLES * CHANNELS);
        Some(level)
    }
}

impl Source for Stream {
    fn current_frame_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> u16 {
        CHANNELS as u16
    }

    fn sample_rate(&self) -> u32 {
        SAMPLES_PER_SECOND
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
