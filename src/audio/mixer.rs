//! Adds up the sounds that are playing. Every change of level is eased, so that nothing clicks.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::low_pass::LowPass;
use super::samples::{SAMPLES_PER_SECOND, Stereo};
use super::spatial::Spatial;
use super::voice::VoicePlayer;
use crate::world::math::white_noise;
use crate::world::sound::Sound;

const MOST_SHOTS: usize = 16;
const MOST_LOOPS: usize = 16;
/// The same sound again within this many samples would only make the first louder.
const SHORTEST_REPEAT_SAMPLES: u32 = SAMPLES_PER_SECOND / 16;
/// The share of the way that a loop's level moves each sample: most of it in a sixth of a second.
const EASING: f32 = 6.0 / SAMPLES_PER_SECOND as f32;
const SILENT: f32 = 1e-4;
const DULL_HERTZ: f32 = 450.0;
const ECHO_SAMPLES: usize = SAMPLES_PER_SECOND as usize * 3 / 10;
const ECHO_FEEDBACK: f32 = 0.4;
/// Above this level the mix is bent, so that it never reaches full scale.
const KNEE: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Effects,
    Ambience,
    Music,
}

/// For each [`Bus`], from 0 to 1.
type Volumes = [f32; 3];

#[derive(Debug)]
struct Track {
    sound: Arc<Sound>,
    players: Vec<VoicePlayer>,
    bus: Bus,
    wanted: Spatial,
    gain: Stereo,
    dullness: f32,
    dull: LowPass,
    age_samples: u32,
}

impl Track {
    fn wanted_gain(&self, volumes: Volumes) -> Stereo {
        (1.0 + Vec2::new(-1.0, 1.0) * self.wanted.pan).min(Vec2::ONE)
            * self.wanted.loudness
            * volumes[self.bus as usize]
    }

    fn is_done(&self) -> bool {
        self.players.iter().zip(&self.sound.voices).all(|(player, voice)| player.is_done(voice))
    }
}

#[derive(Debug)]
pub struct Mixer {
    pub volumes: Volumes,
    shots: Vec<Track>,
    loops: Vec<Track>,
    started: u32,
    echoes: Vec<Stereo>,
    echo_at: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        let echoes = vec![Stereo::ZERO; ECHO_SAMPLES];
        Self { volumes: [1.0; 3], shots: Vec::new(), loops: Vec::new(), started: 0, echoes, echo_at: 0 }
    }
}

impl Mixer {
    /// Plays `sound` once, up to `variety` semitones off its own pitch.
    pub fn play(&mut self, sound: &Arc<Sound>, spatial: Spatial, variety: f32) {
        let is_twin = |shot: &Track| shot.sound == *sound && shot.age_samples < SHORTEST_REPEAT_SAMPLES;
        if self.shots.len() < MOST_SHOTS && spatial.loudness > 0.0 && !self.shots.iter().any(is_twin) {
            let mut shot = self.start(sound, Bus::Effects, spatial, false, variety);
            shot.gain = shot.wanted_gain(self.volumes);
            self.shots.push(shot);
        }
    }

    /// Keeps these sounds looping, each as its loudest source is heard, and fades out the rest.
    pub fn sustain<'a>(&mut self, sources: impl IntoIterator<Item = (&'a Arc<Sound>, Bus, Spatial)>) {
        self.loops.iter_mut().for_each(|track| track.wanted.loudness = 0.0);
        for (sound, bus, spatial) in sources.into_iter().filter(|(.., spatial)| spatial.loudness > 0.0) {
            // Comparing contents lets a tune play on through a reload, or into the next level.
            if let Some(track) = self.loops.iter_mut().find(|track| track.sound == *sound) {
                if spatial.loudness > track.wanted.loudness {
                    track.wanted = spatial;
                }
            } else if self.loops.len() < MOST_LOOPS {
                let track = self.start(sound, bus, spatial, true, 0.0);
                self.loops.push(track);
            }
        }
        self.loops.retain(|track| track.wanted.loudness > 0.0 || track.gain.max_element() > SILENT);
    }

    pub fn fill(&mut self, samples: &mut [Stereo]) {
        let dull_grip = LowPass::grip(DULL_HERTZ);
        for sample in samples {
            let echo = self.echoes[self.echo_at];
            // Each repeat comes from the other side.
            let (mut mix, mut sent) = (echo, Vec2::new(echo.y, echo.x) * ECHO_FEEDBACK + 1e-12);
            for track in self.shots.iter_mut().chain(&mut self.loops) {
                track.gain += (track.wanted_gain(self.volumes) + 1e-9 - track.gain) * EASING;
                track.dullness += (track.wanted.dullness + 1e-9 - track.dullness) * EASING;
                track.age_samples = track.age_samples.saturating_add(1);
                let voices = track.players.iter_mut().zip(&track.sound.voices);
                let clear: f32 = voices.map(|(player, voice)| player.next_sample(voice)).sum();
                let placed =
                    track.gain * (clear + (track.dull.filter(clear, dull_grip) - clear) * track.dullness);
                mix += placed;
                sent += placed * Vec2::new(1.0, 0.4) * track.sound.echo;
            }
            (self.echoes[self.echo_at], self.echo_at) = (sent, (self.echo_at + 1) % ECHO_SAMPLES);
            *sample = Vec2::from(mix.to_array().map(bend));
        }
        self.shots.retain(|shot| !shot.is_done());
    }

    fn start(&mut self, sound: &Arc<Sound>, bus: Bus, wanted: Spatial, loops: bool, variety: f32) -> Track {
        self.started = self.started.wrapping_add(1);
        let semitones = (white_noise(IVec2::ZERO, self.started) * 2.0 - 1.0) * variety;
        let players = sound.voices.iter().zip(0..).map(|(voice, index)| {
            VoicePlayer::new(voice, loops, semitones, self.started.wrapping_mul(16).wrapping_add(index))
        });
        Track {
            sound: sound.clone(),
            players: players.collect(),
            bus,
            wanted,
            gain: Stereo::ZERO,
            dullness: wanted.dullness,
            dull: LowPass::default(),
            age_samples: 0,
        }
    }
}

fn bend(level: f32) -> f32 {
    let over = level.abs() - KNEE;
    if over > 0.0 { (KNEE + over / (1.0 + over / (0.99 - KNEE))).copysign(level) } else { level }
}
