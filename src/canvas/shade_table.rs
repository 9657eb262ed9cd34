//! Surface colour times coloured light, through fog, snapped to the palette: all in one table.
//!
//! Lamplight is quantised to a few flat bands of brightness and a lattice of hues. Ambient light is
//! exact, so ground that no lamp reaches stays free of dither.

use std::sync::LazyLock;

use glam::{UVec3, Vec3, Vec4};

use super::colour::{Colour, ColourSet, linear, oklab};
use super::fast_math::{fast_round, whole_numbers};
use super::texture::Texel;

/// Brightness added by each band of lamplight.
const BAND_BRIGHTNESS: f32 = 0.2;
const LIT_BANDS: usize = 6;
/// Two unlit bands come first: the dimmer ambient light of a wall that is turned away, and the full one.
const BANDS: usize = LIT_BANDS + 2;
const TURNED_AWAY_AMBIENT: f32 = 0.8;
const HUE_STEPS: u32 = 6;
const HUES: usize = HUE_STEPS.pow(3) as usize;
/// How much of a surface the fog replaces in each of its bands.
const FOG_SHARES: [f32; 5] = [0.0, 0.25, 0.48, 0.7, 0.9];
/// The share of a band that is dithered into its neighbour.
const SEAM: f32 = 0.4;
/// Even black reflects a little, so that dark areas come out blue and purple rather than black.
const DARKEST_SURFACE: f32 = 0.035;

/// The hue of a lamp of this colour, at full brightness. It is a point of the table's lattice, so
/// a pool of one lamp's light is not dithered between two hues.
pub fn light_tint(colour: Colour) -> Vec3 {
    let steps = (HUE_STEPS - 1) as f32;
    (colour.hue() * steps).round() / steps
}

/// A row of the table: the light and fog at one pixel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Illumination(u32);

impl Illumination {
    /// For four pixels at once. `turned_away` is 1 or 0, `fog` runs from 0 (clear) to 1, and `dither`
    /// is the pattern's value at each.
    #[inline]
    pub fn of_four(lamplight: [Vec4; 3], turned_away: Vec4, fog: Vec4, dither: Vec4) -> [Self; 4] {
        let seam = dither * SEAM;
        // Interpolating towards darkness can leave a channel just below zero.
        let [red, green, blue] = lamplight.map(|channel| channel.max(Vec4::splat(1e-6)));
        let brightness = red.max(green).max(blue);
        let lit =
            fast_round((brightness * (1.0 / BAND_BRIGHTNESS) + seam).min(Vec4::splat(LIT_BANDS as f32)));
        let band = lit + 1.0 - Vec4::select(lit.cmpeq(Vec4::ZERO), turned_away, Vec4::ZERO);
        let to_steps = (HUE_STEPS - 1) as f32 / brightness;
        let step = |channel: Vec4| fast_round(channel * to_steps + seam);
        let hue = (step(red) * HUE_STEPS as f32 + step(green)) * HUE_STEPS as f32 + step(blue);
        let fog = fast_round(fog.max(Vec4::ZERO).min(Vec4::ONE) * (FOG_SHARES.len() - 1) as f32 + seam);
        whole_numbers((fog * BANDS as f32 + band) * HUES as f32 + hue).map(Self)
    }
}

#[derive(Debug)]
pub struct ShadeTable {
    made_for: (Vec3, Colour),
    rows: Vec<[Colour; Colour::COUNT]>,
}

impl ShadeTable {
    /// `ambient` multiplies displayed colours: at one, a surface shows as painted.
    pub fn new(ambient: Vec3, fog: Colour) -> Self {
        let mut rows = vec![Colour::ALL; FOG_SHARES.len() * BANDS * HUES];
        for band in 0..BANDS {
            for hue in 0..HUES as u32 {
                let steps = UVec3::new(hue / HUE_STEPS / HUE_STEPS, hue / HUE_STEPS, hue) % HUE_STEPS;
                let first = band * HUES;
                let row = first + hue as usize;
                // Unlit bands have no hue, and a lit one always has a channel at full.
                let reachable = hue == 0 || band > 1 && steps.max_element() == HUE_STEPS - 1;
                let lit = reachable.then(|| surfaces_under(light(ambient, band, steps)));
                for (share, rows) in FOG_SHARES.iter().zip(rows.chunks_mut(BANDS * HUES)) {
                    let fogged = |surface: Vec3| surface.lerp(fog.oklab(), *share);
                    rows[row] = lit.map_or(rows[first], |lit| {
                        lit.map(|surface| ColourSet::ALL.nearest(fogged(surface)))
                    });
                }
            }
        }
        Self { made_for: (ambient, fog), rows }
    }

    pub fn is_for(&self, ambient: Vec3, fog: Colour) -> bool {
        self.made_for == (ambient, fog)
    }

    #[inline]
    pub fn shade(&self, texel: Texel, illumination: Illumination) -> Colour {
        let lit = self.rows[illumination.0 as usize][texel.colour().index()];
        std::hint::select_unpredictable(texel.glows(), texel.colour(), lit)
    }
}

fn light(ambient: Vec3, band: usize, hue_steps: UVec3) -> Vec3 {
    let Some(lit) = band.checked_sub(1) else {
        return ambient * TURNED_AWAY_AMBIENT;
    };
    let brightness = lit as f32 * BAND_BRIGHTNESS;
    // A lamp drives out the ambient hue. Added in full, blue and amber would only make grey.
    let tint = hue_steps.as_vec3() / (HUE_STEPS - 1) as f32;
    let remaining = (1.0 - brightness * 0.85).max(0.0);
    ambient * remaining + tint * brightness * (1.0 + 0.25 * remaining)
}

/// Each palette colour under `light`, in Oklab.
fn surfaces_under(light: Vec3) -> [Vec3; Colour::COUNT] {
    static REFLECTED: LazyLock<[Vec3; Colour::COUNT]> =
        LazyLock::new(|| Colour::ALL.map(|colour| linear(colour.srgb()) + DARKEST_SURFACE));
    let light = linear(light);
    REFLECTED.map(|reflected| oklab(reflected * light))
}
