//! Plays one voice of a sound, note by note.

use std::f32::consts::TAU;

use glam::IVec2;

use super::low_pass::LowPass;
use super::samples::{SAMPLE_SECONDS, SAMPLES_PER_SECOND};
use crate::canvas::at_least;
use crate::world::math::white_noise;
use crate::world::sound::{Voice, Wave};

/// A wave that starts or stops any quicker than this clicks.
const SHORTEST_RAMP_SECONDS: f32 = 0.004;
const VIBRATO_HERTZ: f32 = 5.5;
/// Noise takes a new level this often in each cycle of its note.
const NOISE_STEPS: f32 = 16.0;
/// Pitch and loudness are computed once in this many samples, and loudness is interpolated between.
const CONTROL_SAMPLES: u32 = 32;

#[derive(Debug)]
pub struct VoicePlayer {
    loops: bool,
    semitones: f32,
    seed: u32,
    note: usize,
    sample: u32,
    note_samples: u32,
    phase: f32,
    cycles: i32,
    phase_step: f32,
    level: f32,
    level_step: f32,
    coefficient: f32,
    low_pass: LowPass,
}

impl VoicePlayer {
    /// `semitones` shifts every note, and `seed` keeps its noise different from other voices'.
    pub fn new(voice: &Voice, loops: bool, semitones: f32, seed: u32) -> Self {
        Self {
            loops,
            semitones,
            seed,
            note: 0,
            sample: 0,
            note_samples: 0,
            phase: 0.0,
            cycles: 0,
            phase_step: 0.0,
            level: 0.0,
            level_step: 0.0,
            coefficient: LowPass::coefficient(voice.cutoff_hertz),
            low_pass: LowPass::default(),
        }
    }

    pub fn is_done(&self, voice: &Voice) -> bool {
        self.note == voice.notes.len()
    }

    #[inline]
    pub fn next_sample(&mut self, voice: &Voice) -> f32 {
        let Some(note) = voice.notes.get(self.note) else { return 0.0 };
        if self.sample.is_multiple_of(CONTROL_SAMPLES) {
            self.update_controls(voice, note.hertz, note.seconds);
        }
        self.level = at_least(self.level + self.level_step, 0.0);
        self.phase += self.phase_step;
        if self.phase >= 1.0 {
            (self.phase, self.cycles) = (self.phase.fract(), self.cycles.wrapping_add(1));
        }
        self.sample += 1;
        if self.sample >= self.note_samples {
            (self.note, self.sample) = (self.note + 1, 0);
            if self.loops && self.is_done(voice) {
                self.note = 0;
            }
        }
        let wave = self.wave(voice.wave);
        self.low_pass.filter(wave, self.coefficient) * self.level
    }

    fn update_controls(&mut self, voice: &Voice, hertz: Option<f32>, length: f32) {
        let seconds = (self.sample + CONTROL_SAMPLES) as f32 * SAMPLE_SECONDS;
        self.note_samples = (length * SAMPLES_PER_SECOND as f32).round() as u32;
        let mut wanted = 0.0;
        if let Some(hertz) = hertz {
            let bend = voice.slide_semitones * seconds / length
                + voice.vibrato_semitones * libm::sinf(seconds * VIBRATO_HERTZ * TAU);
            self.phase_step = hertz * libm::exp2f((self.semitones + bend) / 12.0) * SAMPLE_SECONDS;
            let is_drone = self.loops && voice.notes.len() == 1;
            let ramp = |elapsed: f32, seconds: f32| match seconds == 0.0 && is_drone {
                true => 1.0,
                false => (elapsed / seconds.max(SHORTEST_RAMP_SECONDS)).clamp(0.0, 1.0),
            };
            let decay = voice.half_life_seconds.map_or(1.0, |half_life| libm::exp2f(-seconds / half_life));
            let shape = ramp(seconds, voice.attack_seconds) * ramp(length - seconds, voice.release_seconds);
            wanted = voice.volume * shape * decay;
        }
        self.level_step = (wanted - self.level) / CONTROL_SAMPLES as f32;
    }

    fn wave(&self, wave: Wave) -> f32 {
        let phase = self.phase;
        match wave {
            Wave::Sine => libm::sinf(phase * TAU),
            Wave::Triangle => (phase - 0.5).abs() * 4.0 - 1.0,
            // These are scaled to sound about as loud as a sine, and the pulse to centre on zero.
            Wave::Square => [0.6, -0.6][usize::from(phase >= 0.5)],
            Wave::Pulse => [0.9, -0.3][usize::from(phase >= 0.25)],
            Wave::Saw => phase * 1.6 - 0.8,
            Wave::Noise => {
                white_noise(IVec2::new(self.cycles, (phase * NOISE_STEPS) as i32), self.seed) * 2.0 - 1.0
            }
        }
    }
}
