//! Paints a level's clouds once, as a picture that goes right round the sky.

use glam::{IVec2, UVec2, Vec2};

use crate::canvas::{Bitmap, Colour, Texel};
use crate::world::level::Environment;
use crate::world::math::{Array2, cells_between, white_noise};

/// Finer than the screen, so that edges do not ripple as the camera turns.
pub const TEXELS_PER_TURN: u32 = 960;
const HEIGHT_TEXELS: u32 = 180;
const OVERCAST_CLOUDS: f32 = 110.0;
const PUFFS_PER_CLOUD: i32 = 6;

pub fn panorama(environment: &Environment) -> Option<Bitmap> {
    let (sky, size) = (&environment.sky, UVec2::new(TEXELS_PER_TURN, HEIGHT_TEXELS));
    let count = (sky.clouds * OVERCAST_CLOUDS).ceil() as i32;
    if count == 0 {
        return None;
    }
    // A low sun lights clouds from below.
    let is_lit_from_below = environment.sun.is_some_and(|sun| sun.has_disc && sun.is_low());
    let mut texels = Array2::from_fn(size.as_ivec2(), |_| Texel::NOTHING);
    for cloud in 0..count {
        let chance = |salt| white_noise(IVec2::new(cloud, 0), salt);
        // Clouds near the horizon are far away: many, small and flat. They come first, to be painted over.
        let nearness = ((cloud as f32 + chance(0)) / count as f32).powi(2);
        // Stepping round by the golden ratio spreads any number of clouds evenly.
        let across = (cloud as f32 * 0.618 + chance(1) * 0.08).fract() * size.x as f32;
        let base = Vec2::new(across, 16.0 + nearness * 110.0);
        let half_width = (16.0 + nearness * 26.0) * (0.7 + chance(2) * 0.6) * (0.8 + sky.clouds * 0.7);
        let height = half_width * (0.42 + nearness * 0.2);
        let mut paint = |at: IVec2, colour: Colour| {
            texels.set(IVec2::new(at.x.rem_euclid(size.x as i32), at.y), Texel::matte(colour));
        };
        for (layer, &colour) in sky.cloud_colours.iter().rev().enumerate() {
            // Each lighter colour is the same puffs again, smaller and nearer to the light.
            let inset = layer as f32 / sky.cloud_colours.len() as f32;
            for puff in 0..PUFFS_PER_CLOUD {
                let chance = |salt| white_noise(IVec2::new(cloud, puff + 1), salt);
                let along = (puff as f32 + chance(0)) / PUFFS_PER_CLOUD as f32 * 2.0 - 1.0;
                let radius = height * (1.0 - along * along * 0.6) * (0.35 + chance(1) * 0.65);
                let middle = base + Vec2::new(along * half_width, radius * 0.25);
                let shift = radius * inset * if is_lit_from_below { -0.9 } else { 0.9 };
                let reach = Vec2::new(radius * 1.15, radius);
                let is_inside = |at: IVec2, shift: f32| {
                    ((at.as_vec2() - middle - Vec2::Y * shift) / reach).length_squared() < 1.0
                };
                let floor = base.y + (shift * 0.5).max(0.0);
                for at in cells_between((middle - reach).as_ivec2(), (middle + reach).as_ivec2()) {
                    if at.y as f32 >= floor && is_inside(at, 0.0) && is_inside(at, shift) {
                        paint(at, colour);
                    }
                }
            }
        }
    }
    let from_top = |at: UVec2| IVec2::new(at.x as i32, (size.y - 1 - at.y) as i32);
    Some(Bitmap::from_fn(size, |at| texels.get(from_top(at)).unwrap_or(Texel::NOTHING)))
}
