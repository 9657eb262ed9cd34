//! Plays the mixer through Bevy's audio, as one endless source. With no device, nothing asks for samples.

use std::time::Duration;

use bevy::audio::{AddAudioSource, Source};
use bevy::prelude::*;

use super::sound_player::SharedMixer;
use crate::audio::{SAMPLES_PER_SECOND, Stereo};

/// The mixer is locked once for each block: about 6 ms of sound.
const BLOCK_SAMPLES: usize = 256;
const CHANNELS: usize = 2;
/// rodio restarts its resampler after each run of this many values, or after 512 if it is not told. A run must
/// resample to a whole number: 147 samples are 160 at 48 kHz. 111 of those are the most that fit in
/// the 32,768 values that rodio allows.
const RUN_VALUES: usize = 147 * 111 * CHANNELS;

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
        Some(RUN_VALUES)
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

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;
    use std::sync::Arc;

    use glam::DVec2;

    use super::*;
    use crate::audio::{Bus, Spatial};
    use crate::world::sound::{Note, Sound, Voice, Wave};

    const HERTZ: f64 = 441.0;

    /// Two seconds of a sine wave's left channel, from the queue and mixer that rodio puts before a device.
    fn on_a_device(rate: u32) -> Vec<f64> {
        let voice = Voice {
            wave: Wave::Sine,
            notes: vec![Note { hertz: Some(HERTZ as f32), seconds: 100.0 }],
            volume: 0.5,
            attack_seconds: 0.0,
            release_seconds: 0.0,
            half_life_seconds: None,
            slide_semitones: 0.0,
            vibrato_semitones: 0.0,
            cutoff_hertz: 20_000.0,
        };
        let mix = Mix(default());
        mix.0.lock().set_loops([(
            &Arc::new(Sound { voices: vec![voice], echo: 0.0 }),
            Bus::Music,
            Spatial::CENTRED,
        )]);
        let ((sink, queue), (inputs, device)) =
            (rodio::Sink::new_idle(), rodio::dynamic_mixer::mixer(2, rate));
        inputs.add(queue);
        sink.append(mix.decoder());
        // The first seconds fade in.
        device.step_by(2).skip(3 * rate as usize).take(2 * rate as usize).map(f64::from).collect()
    }

    /// The power of all that is not the tone, in decibels relative to the tone.
    fn distortion(samples: &[f64], rate: u32) -> f64 {
        let (mut tone, mut rest) = (0.0, 0.0);
        // A third of a second is a whole number of cycles.
        let samples_a_window = rate as usize / 3;
        for window in samples.chunks_exact(samples_a_window) {
            let waves = |index: usize| DVec2::from_angle(TAU * HERTZ * index as f64 / f64::from(rate));
            let fit = window.iter().enumerate().map(|(index, &level)| waves(index) * level).sum::<DVec2>()
                * 2.0
                / window.len() as f64;
            for (index, level) in window.iter().enumerate() {
                tone += fit.dot(waves(index)).powi(2);
                rest += (level - fit.dot(waves(index))).powi(2);
            }
        }
        10.0 * (rest / tone).log10()
    }

    #[test]
    fn a_tone_reaches_a_48_khz_device_undistorted() {
        for rate in [44_100, 48_000] {
            let decibels = distortion(&on_a_device(rate), rate);
            println!("{rate} Hz: {decibels:.1} dB");
            assert!(decibels < -65.0, "{decibels} dB at {rate} Hz");
        }
    }
}
