//! Surface colour times coloured light, through fog, in the palette: all in one table.

use glam::{UVec3, Vec3};

use super::illumination::{BAND_BRIGHTNESS, BANDS, Exposure, FOG_SHARES, HUE_STEPS, HUES, Illumination};
use super::light::{Daylight, MixedLight};
use super::matching::{Shades, match_palette};
use crate::canvas::colour::{Colour, ColourSet};
use crate::canvas::frame::SIZE;
use crate::canvas::texture::Texel;

/// The share of the ambient light on a face that is turned away, and of the sun on one that it grazes.
const TURNED_AWAY_AMBIENT: f32 = 0.8;
const GRAZING_SUN: f32 = 0.5;

/// A light, and what each colour shows as under it.
#[derive(Clone, Copy)]
struct Lit {
    light: MixedLight,
    ideal: [Vec3; Colour::COUNT],
    shades: Shades,
}

impl Lit {
    fn ambient(ambient: Vec3) -> Self {
        Self::new(MixedLight::ambient(ambient), &[Colour::BLACK; Colour::COUNT])
    }

    fn new(light: MixedLight, dimmer: &Shades) -> Self {
        let ideal = light.on_palette();
        Self { light, ideal, shades: match_palette(&ideal, dimmer) }
    }

    fn brightened(self, light: MixedLight) -> Self {
        if light == self.light { self } else { Self::new(light, &self.shades) }
    }

    fn through(&self, fog: Colour, share: f32) -> Shades {
        if share == 0.0 {
            return self.shades;
        }
        self.ideal.map(|ideal| ColourSet::ALL.nearest(ideal.lerp(fog.oklab(), share)))
    }
}

#[derive(Debug)]
pub struct ShadeTable {
    made_for: (Daylight, Colour, Shades),
    /// The last row is for what glows, and changes no colour.
    rows: Vec<Shades>,
}

impl ShadeTable {
    /// Each colour is lit as if it were the one that `surfaces` gives for it.
    pub fn new(daylight: Daylight, fog: Colour, surfaces: Shades) -> Self {
        let exposures = if daylight.sun.is_some() { Exposure::Sunlit } else { Exposure::Shaded } as usize + 1;
        let rows = vec![Colour::ALL; exposures * FOG_SHARES.len() * BANDS * HUES + 1];
        let mut table = Self { made_for: (daylight, fog, surfaces), rows };

        let shaded = Lit::ambient(daylight.ambient);
        // In full, white light every face shows as painted, whichever way it is turned.
        let dimming =
            TURNED_AWAY_AMBIENT + (1.0 - TURNED_AWAY_AMBIENT) * f32::from(shaded.light.whiteness() > 0.9);
        table.fill(Exposure::TurnedAway, 0, 0..HUES, &Lit::ambient(daylight.ambient * dimming));
        table.fill_with_lamps(Exposure::Shaded, shaded);
        if let Some(sun) = daylight.sun {
            let grazed = shaded.brightened(shaded.light.with_sun(sun * GRAZING_SUN));
            table.fill_with_lamps(Exposure::Grazed, grazed);
            table.fill_with_lamps(Exposure::Sunlit, grazed.brightened(shaded.light.with_sun(sun)));
        }
        table
    }

    pub fn is_for(&self, daylight: Daylight, fog: Colour, surfaces: Shades) -> bool {
        self.made_for == (daylight, fog, surfaces)
    }

    #[inline]
    pub fn shade(&self, texel: Texel, illumination: Illumination) -> Colour {
        self.rows.as_flattened()[self.index(texel, illumination) as usize]
    }

    /// Shades up to a column of pixels, a multiple of four. It works out the indices first, as that loop becomes vector instructions.
    #[inline]
    pub fn shade_all(&self, texels: &[Texel], illuminations: &[Illumination], pixels: &mut [Colour]) {
        let mut indices = [0; SIZE];
        for ((index, &texel), &illumination) in indices.iter_mut().zip(texels).zip(illuminations) {
            *index = self.index(texel, illumination);
        }
        let colours = self.rows.as_flattened();
        for (pixels, indices) in pixels.as_chunks_mut::<4>().0.iter_mut().zip(indices.as_chunks::<4>().0) {
            for (pixel, &index) in pixels.iter_mut().zip(indices) {
                *pixel = colours[index as usize];
            }
        }
    }

    #[inline]
    fn index(&self, texel: Texel, Illumination(row): Illumination) -> u32 {
        let row = if texel.glows() { self.rows.len() as u32 - 1 } else { row };
        row * Colour::COUNT as u32 + texel.colour().index() as u32
    }

    /// What `texel` shows as in the open, with no lamp near and no fog.
    pub fn shade_in_the_open(&self, texel: Texel, exposure: Exposure) -> Colour {
        self.shade(texel, Illumination::new(exposure, 0, 0, 0))
    }

    fn fill_with_lamps(&mut self, exposure: Exposure, unlit: Lit) {
        self.fill(exposure, 0, 0..HUES, &unlit);
        for hue in 0..HUES {
            let steps =
                UVec3::splat(hue as u32) / UVec3::new(HUE_STEPS * HUE_STEPS, HUE_STEPS, 1) % HUE_STEPS;
            // A hue always has one channel at full, so the other rows are never read.
            if steps.max_element() < HUE_STEPS - 1 {
                continue;
            }
            let (tint, mut lit) = (steps.as_vec3() / (HUE_STEPS - 1) as f32, unlit);
            for band in 1..BANDS {
                lit = lit.brightened(unlit.light.with_lamp(tint * band as f32 * BAND_BRIGHTNESS));
                self.fill(exposure, band, hue..hue + 1, &lit);
            }
        }
    }

    fn fill(&mut self, exposure: Exposure, band: usize, hues: std::ops::Range<usize>, lit: &Lit) {
        for (fog, &share) in FOG_SHARES.iter().enumerate() {
            let first = Illumination::new(exposure, fog, band, hues.start).0 as usize;
            let shades = lit.through(self.made_for.1, share);
            self.rows[first..][..hues.len()].fill(self.made_for.2.map(|surface| shades[surface.index()]));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No picture shows every lamp's hue at every brightness, so the table itself is read.
    #[test]
    fn more_lamplight_never_merges_a_colour_with_its_darker_step() {
        let ambients = [('1', 0.85), ('j', 0.56), ('d', 0.6), ('d', 0.2), ('f', 0.7), ('7', 0.8), ('7', 1.0)];
        for (hue, strength) in ambients {
            let daylight = Daylight { ambient: Colour::of(hue).hue() * strength, sun: Some(Vec3::ONE * 0.7) };
            let table = ShadeTable::new(daylight, Colour::BLACK, Colour::ALL);
            let is_apart = |colour: Colour, illumination| {
                let shade = |colour| table.shade(Texel::matte(colour), illumination);
                shade(colour) != shade(colour.darker())
            };
            for (hue, colour) in (0..HUES).flat_map(|hue| Colour::ALL.map(|colour| (hue, colour))) {
                for exposure in [Exposure::Shaded, Exposure::Grazed, Exposure::Sunlit] {
                    let bands =
                        (0..BANDS).map(|band| is_apart(colour, Illumination::new(exposure, 0, band, hue)));
                    assert!(bands.is_sorted(), "{} under hue {hue}, {daylight:?}", colour.to_char());
                }
            }
        }
    }
}
