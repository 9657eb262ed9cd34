//! A low-pass filter.

use super::samples::SAMPLE_SECONDS;

/// Two one-pole stages in series.
#[derive(Clone, Copy, Debug, Default)]
pub struct LowPass([f32; 2]);

impl LowPass {
    /// The smoothing coefficient that gives [`Self::filter`] a cutoff of `hertz`.
    pub fn coefficient(hertz: f32) -> f32 {
        1.0 - libm::expf(-std::f32::consts::TAU * hertz * SAMPLE_SECONDS)
    }

    pub fn filter(&mut self, sample: f32, coefficient: f32) -> f32 {
        // The tiny offset stops silence from decaying into denormal numbers, which are slow.
        self.0[0] += (sample + 1e-12 - self.0[0]) * coefficient;
        self.0[1] += (self.0[0] - self.0[1]) * coefficient;
        self.0[1]
    }
}
