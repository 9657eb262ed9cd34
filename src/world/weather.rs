//! What falls from the sky, and how much of the sky can be seen.

use glam::{IVec2, Vec3};

use super::math::white_noise;
use crate::canvas::{Colour, fast_fract};

/// The weather over a model, which is the same from above and on foot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weather {
    /// Each from 0 to 1.
    pub clouds: f32,
    pub rain: f32,
    pub flakes: Option<Flakes>,
    /// The distance at which the fog hides everything, in cells.
    pub visibility: f32,
}

impl Weather {
    pub const FAIR: Self = Self { clouds: 0.3, rain: 0.0, flakes: None, visibility: 160.0 };
}

/// Specks in the air: snow, ash, petals or fireflies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flakes {
    /// From 0 to 1.
    pub amount: f32,
    pub colour: Colour,
    pub glows: bool,
    /// In cells a second: downwards, and eastwards.
    pub fall: f32,
    pub wind: f32,
}

impl Flakes {
    /// Where one flake has drifted to, from its start in a box of this `size`. Each sways in its own time.
    pub fn place(&self, index: i32, size: Vec3, seconds: f32) -> Vec3 {
        const SWAY_CELLS: f32 = 0.35;
        let chance = |salt| white_noise(IVec2::splat(index), salt);
        let swing = |salt| {
            let phase = fast_fract(seconds * (0.12 + chance(salt) * 0.2) + chance(salt + 1)) * 2.0 - 1.0;
            phase * (1.0 - phase.abs()) * 4.0 * SWAY_CELLS
        };
        let drift = Vec3::new(self.wind, 0.0, -self.fall) * seconds * (0.7 + chance(3) * 0.6);
        Vec3::from([0, 1, 2].map(chance)) * size + drift + Vec3::new(swing(4), swing(6), swing(8) * 0.4)
    }
}
