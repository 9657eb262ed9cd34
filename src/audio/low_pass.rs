//! A low-pass filter.

use super::samples::SAMPLE_SECONDS;

/// Two gentle low-pass stages in a row.
#[derive(Clone, Copy, Debug, Default)]
pub struct LowPass([f32; 2]);

impl LowPass {
    /// What `filter` takes for a cutoff.
    pub fn grip(hertz: f32) -> f32 {
        1.0 - libm::expf(-std::f32::consts::TAU * hertz * SAMPLE_SECONDS)
    }

    pub fn filter(&mut self, sample: f32, grip: f32) -> f32 {
        // The speck stops a silence from dying away into denormal numbers, which are slow.
        self.0[0] += (sample + 1e-12 - self.0[0]) * grip;
        self.0[1] += (self.0[0] - self.0[1]) * grip;
        self.0[1]
    }
}
