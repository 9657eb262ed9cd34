//! Where on wet ground the water stands.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::Vec2;

use crate::canvas::{TEXELS_PER_CELL, fast_floor};

const PUDDLE_TILE_TEXELS: usize = 256;

/// A height map that is tiled over the ground. Puddles fill it from the lowest places up.
pub struct Puddles([u8; PUDDLE_TILE_TEXELS * PUDDLE_TILE_TEXELS]);

pub static PUDDLES: LazyLock<Puddles> = LazyLock::new(|| {
    // A whole number of waves to a tile makes it seamless, and long waves keep the outlines smooth.
    const WAVES: [(usize, usize, f32); 6] =
        [(3, 1, 1.0), (254, 5, 1.0), (7, 252, 0.8), (6, 7, 0.7), (243, 4, 0.35), (5, 17, 0.25)];
    let sines: [f32; PUDDLE_TILE_TEXELS] =
        std::array::from_fn(|step| libm::sinf(step as f32 / PUDDLE_TILE_TEXELS as f32 * TAU));
    let level = |index: usize| {
        let (x, y) = (index % PUDDLE_TILE_TEXELS, index / PUDDLE_TILE_TEXELS);
        let swell: f32 = WAVES
            .iter()
            .map(|(across, down, size)| {
                size * sines[(x * across + y * down + across * 37) % PUDDLE_TILE_TEXELS]
            })
            .sum();
        ((0.5 + swell * 0.24).min(0.99) * 256.0) as u8
    };
    Puddles(std::array::from_fn(level))
});

impl Puddles {
    /// Where a place on the map falls in the tile.
    #[inline]
    pub fn index_of(place: Vec2) -> u16 {
        let texel = |along: f32| fast_floor(along * TEXELS_PER_CELL) as u16 % PUDDLE_TILE_TEXELS as u16;
        texel(place.y) * PUDDLE_TILE_TEXELS as u16 + texel(place.x)
    }

    /// The ground's height there. Heights are spread about evenly from 0 to 254.
    #[inline]
    pub fn level_at(&self, index: u16) -> u8 {
        self.0[usize::from(index)]
    }
}
