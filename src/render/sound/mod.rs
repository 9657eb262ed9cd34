//! The synthesiser. `voice` makes the waves, and `mixer` places and adds them.

mod mixer;
mod voice;

pub use self::mixer::{Bus, Mixer};
use crate::world::TICKS_PER_SECOND;

pub const SAMPLES_PER_SECOND: u32 = 44_100;
pub const SAMPLES_PER_TICK: usize = (SAMPLES_PER_SECOND / TICKS_PER_SECOND) as usize;
const SAMPLE_SECONDS: f32 = 1.0 / SAMPLES_PER_SECOND as f32;

/// Left and right, each from -1 to 1.
pub type Stereo = glam::Vec2;

/// Two gentle low-pass stages in a row.
#[derive(Clone, Copy, Debug, Default)]
struct LowPass([f32; 2]);

impl LowPass {
    /// What `filter` takes for a cutoff.
    fn grip(hertz: f32) -> f32 {
        1.0 - libm::expf(-std::f32::consts::TAU * hertz * SAMPLE_SECONDS)
    }

    fn filter(&mut self, sample: f32, grip: f32) -> f32 {
        // The speck stops a silence from dying away into denormal numbers, which are slow.
        self.0[0] += (sample + 1e-12 - self.0[0]) * grip;
        self.0[1] += (self.0[0] - self.0[1]) * grip;
        self.0[1]
    }
}
