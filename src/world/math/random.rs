//! Seeded randomness. It uses only the generator's raw stream, which is the same in every version
//! and on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};

#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A salt for the functions in `noise`.
    pub fn salt(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * ((self.0.next_u32() >> 8) as f32 / (1 << 24) as f32)
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    /// A whole number on either side of `mean`.
    pub fn count(&mut self, mean: f32) -> usize {
        (mean * self.between(0.5, 1.5) + self.between(0.0, 1.0)) as usize
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(((u64::from(self.0.next_u32()) * choices.len() as u64) >> 32) as usize)
    }
}
