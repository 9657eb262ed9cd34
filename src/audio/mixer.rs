//! Adds up the sounds that are playing. Every change of level is eased, so that nothing clicks.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::low_pass::LowPass;
use super::samples::{SAMPLES_PER_SECOND, Stereo};
use super::spatial::Spatial;
use super::voice::VoicePlayer;
use crate::world::math::white_noise;
use crate::world::sound::Sound;

const MAX_ONE_SHOTS: usize = 16;
const MAX_LOOPS: usize = 16;
/// Each voice plays this many samples at a time, which is quicker than taking turns. It must be shorter than the echo.
const BLOCK_SAMPLES: usize = 256;
/// A sound that is played again within this many samples is dropped: it would only double the volume.
const SHORTEST_REPEAT_SAMPLES: u32 = SAMPLES_PER_SECOND / 16;
/// How much of the gap to its target a track's gain closes each sample: most of it in a sixth of a second.
const EASING: f32 = 6.0 / SAMPLES_PER_SECOND as f32;
/// These offsets keep a level that is fading to zero out of denormal numbers, which are slow.
const ECHO_OFFSET: f32 = 1e-12;
const EASING_OFFSET: f32 = 1e-9;
const SILENT: f32 = 1e-4;
const MUFFLE_CUTOFF_HERTZ: f32 = 450.0;
const ECHO_SAMPLES: usize = SAMPLES_PER_SECOND as usize * 3 / 10;
const ECHO_FEEDBACK: f32 = 0.4;
/// Above this level the mix is compressed, so that it never reaches full scale.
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
    target: Spatial,
    gain: Stereo,
    muffling: f32,
    muffle_filter: LowPass,
    age_samples: u32,
}

impl Track {
    fn target_gain(&self, volumes: Volumes) -> Stereo {
        (1.0 + Vec2::new(-1.0, 1.0) * self.target.pan).min(Vec2::ONE)
            * self.target.loudness
            * volumes[self.bus as usize]
    }

    fn add_to(&mut self, mix: &mut [Stereo], echo_sends: &mut [Stereo], volumes: Volumes) {
        let mut clear = [0.0; BLOCK_SAMPLES];
        for (player, voice) in self.players.iter_mut().zip(&self.sound.voices) {
            clear[..mix.len()].iter_mut().for_each(|sample| *sample += player.next_sample(voice));
        }
        let (target_gain, muffle_coefficient) =
            (self.target_gain(volumes), LowPass::coefficient(MUFFLE_CUTOFF_HERTZ));
        self.age_samples = self.age_samples.saturating_add(mix.len() as u32);
        for ((mix, echo_send), clear) in mix.iter_mut().zip(echo_sends).zip(clear) {
            self.gain += (target_gain + EASING_OFFSET - self.gain) * EASING;
            self.muffling += (self.target.muffling + EASING_OFFSET - self.muffling) * EASING;
            let muffled = self.muffle_filter.filter(clear, muffle_coefficient);
            let placed = self.gain * (clear + (muffled - clear) * self.muffling);
            *mix += placed;
            *echo_send += placed * Vec2::new(1.0, 0.4) * self.sound.echo;
        }
    }

    fn is_done(&self) -> bool {
        self.players.iter().zip(&self.sound.voices).all(|(player, voice)| player.is_done(voice))
    }
}

#[derive(Debug)]
pub struct Mixer {
    pub volumes: Volumes,
    one_shots: Vec<Track>,
    loops: Vec<Track>,
    tracks_started: u32,
    echo_buffer: Vec<Stereo>,
    echo_cursor: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        let echo_buffer = vec![Stereo::ZERO; ECHO_SAMPLES];
        Self {
            volumes: [1.0; 3],
            one_shots: Vec::new(),
            loops: Vec::new(),
            tracks_started: 0,
            echo_buffer,
            echo_cursor: 0,
        }
    }
}

impl Mixer {
    /// Plays `sound` once, up to `max_detune` semitones off its own pitch.
    pub fn play(&mut self, sound: &Arc<Sound>, spatial: Spatial, max_detune: f32) {
        let is_repeat = |shot: &Track| shot.sound == *sound && shot.age_samples < SHORTEST_REPEAT_SAMPLES;
        if self.one_shots.len() < MAX_ONE_SHOTS
            && spatial.loudness > 0.0
            && !self.one_shots.iter().any(is_repeat)
        {
            let mut shot = self.start(sound, Bus::Effects, spatial, false, max_detune);
            shot.gain = shot.target_gain(self.volumes);
            self.one_shots.push(shot);
        }
    }

    /// Keeps these sounds looping, and fades out the rest. A sound with several sources follows the loudest.
    pub fn set_loops<'a>(&mut self, sources: impl IntoIterator<Item = (&'a Arc<Sound>, Bus, Spatial)>) {
        self.loops.iter_mut().for_each(|track| track.target.loudness = 0.0);
        for (sound, bus, spatial) in sources.into_iter().filter(|(.., spatial)| spatial.loudness > 0.0) {
            // Sounds are compared by value, so a tune plays on through a reload, or into the next level.
            if let Some(track) = self.loops.iter_mut().find(|track| track.sound == *sound) {
                if spatial.loudness > track.target.loudness {
                    track.target = spatial;
                }
            } else if self.loops.len() < MAX_LOOPS {
                let track = self.start(sound, bus, spatial, true, 0.0);
                self.loops.push(track);
            }
        }
        self.loops.retain(|track| track.target.loudness > 0.0 || track.gain.max_element() > SILENT);
    }

    pub fn fill(&mut self, samples: &mut [Stereo]) {
        samples.chunks_mut(BLOCK_SAMPLES).for_each(|block| self.fill_block(block));
        self.one_shots.retain(|shot| !shot.is_done());
    }

    fn fill_block(&mut self, mix: &mut [Stereo]) {
        let mut echo_sends = [Stereo::ZERO; BLOCK_SAMPLES];
        let echo_sends = &mut echo_sends[..mix.len()];
        for (offset, (mix, echo_send)) in mix.iter_mut().zip(&mut *echo_sends).enumerate() {
            let echo = self.echo_buffer[(self.echo_cursor + offset) % ECHO_SAMPLES];
            // Swapping the channels makes each echo come from the other side.
            (*mix, *echo_send) = (echo, Vec2::new(echo.y, echo.x) * ECHO_FEEDBACK + ECHO_OFFSET);
        }
        for track in self.one_shots.iter_mut().chain(&mut self.loops) {
            track.add_to(mix, echo_sends, self.volumes);
        }
        for (mix, echo_send) in mix.iter_mut().zip(echo_sends) {
            self.echo_buffer[self.echo_cursor] = *echo_send;
            self.echo_cursor = (self.echo_cursor + 1) % ECHO_SAMPLES;
            *mix = Vec2::new(soft_clip(mix.x), soft_clip(mix.y));
        }
    }

    fn start(
        &mut self,
        sound: &Arc<Sound>,
        bus: Bus,
        target: Spatial,
        loops: bool,
        max_detune: f32,
    ) -> Track {
        self.tracks_started = self.tracks_started.wrapping_add(1);
        let semitones = (white_noise(IVec2::ZERO, self.tracks_started) * 2.0 - 1.0) * max_detune;
        let players = sound.voices.iter().zip(0..).map(|(voice, index)| {
            VoicePlayer::new(
                voice,
                loops,
                semitones,
                self.tracks_started.wrapping_mul(16).wrapping_add(index),
            )
        });
        Track {
            sound: sound.clone(),
            players: players.collect(),
            bus,
            target,
            gain: Stereo::ZERO,
            muffling: target.muffling,
            muffle_filter: LowPass::default(),
            age_samples: 0,
        }
    }
}

fn soft_clip(level: f32) -> f32 {
    let over = level.abs() - KNEE;
    if over > 0.0 { (KNEE + over / (1.0 + over / (0.99 - KNEE))).copysign(level) } else { level }
}
