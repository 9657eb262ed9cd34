//! Rounds the light at a pixel to a row of the shade table.
//!
//! Lamplight becomes one of a few flat bands of brightness, and a point on a lattice of hues. Ambient light
//! and sunlight are exact, so ground that no lamp reaches stays free of dither.

use glam::{Vec3, Vec4};

use crate::canvas::colour::Colour;
use crate::canvas::fast_math::{fast_round, whole_numbers};

/// Brightness added by each band of lamplight.
pub const BAND_BRIGHTNESS: f32 = 0.2;
/// The first band has no lamplight.
pub const BANDS: usize = 7;
pub const HUE_STEPS: u32 = 6;
pub const HUES: usize = HUE_STEPS.pow(3) as usize;
/// How much of a surface the fog replaces in each of its bands.
pub const FOG_SHARES: [f32; 5] = [0.0, 0.25, 0.48, 0.7, 0.9];
/// The share of a band that is dithered into its neighbour.
const SEAM: f32 = 0.4;

/// How much of the ambient light and the sun a surface gets, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    /// Less than the full ambient light, so that corners stand out.
    TurnedAway,
    Shaded,
    /// The sun meets it at a shallow angle.
    Grazed,
    Sunlit,
}

/// The hue of a lamp of this colour, at full brightness. It is a point of the table's lattice, so
/// a pool of one lamp's light is not dithered between two hues.
pub fn light_tint(colour: Colour) -> Vec3 {
    let steps = (HUE_STEPS - 1) as f32;
    (colour.hue() * steps).round() / steps
}

/// The light and fog at one pixel, as the index of a row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Illumination(pub(super) u32);

impl Illumination {
    pub(super) fn new(exposure: Exposure, fog: usize, band: usize, hue: usize) -> Self {
        Self((((exposure as usize * FOG_SHARES.len() + fog) * BANDS + band) * HUES + hue) as u32)
    }

    /// For four pixels at once. An exposure is an [`Exposure`] as a number, `fog` runs from 0 (clear) to 1, and `dither` is the pattern's value at each.
    #[inline]
    pub fn of_four(lamplight: [Vec4; 3], exposures: Vec4, fog: Vec4, dither: Vec4) -> [Self; 4] {
        let seam = dither * SEAM;
        // Interpolating towards darkness can leave a channel just below zero.
        let [red, green, blue] = lamplight.map(|channel| channel.max(Vec4::splat(1e-6)));
        let brightness = red.max(green).max(blue);
        let band =
            fast_round((brightness * (1.0 / BAND_BRIGHTNESS) + seam).min(Vec4::splat((BANDS - 1) as f32)));
        let fog = fast_round(fog.max(Vec4::ZERO).min(Vec4::ONE) * (FOG_SHARES.len() - 1) as f32 + seam);
        let first_band = |exposures: Vec4| (exposures * FOG_SHARES.len() as f32 + fog) * BANDS as f32;
        if band == Vec4::ZERO {
            return Self::of_rows(first_band(exposures) * HUES as f32);
        }
        // Lamplight has a direction of its own, so under it no surface counts as turned away.
        let exposures = exposures.max(band.min(Vec4::ONE));
        let to_steps = (HUE_STEPS - 1) as f32 / brightness;
        let step = |channel: Vec4| fast_round(channel * to_steps + seam);
        let hue = (step(red) * HUE_STEPS as f32 + step(green)) * HUE_STEPS as f32 + step(blue);
        Self::of_rows((first_band(exposures) + band) * HUES as f32 + hue)
    }

    #[inline]
    fn of_rows(rows: Vec4) -> [Self; 4] {
        whole_numbers(rows).map(Self)
    }
}
