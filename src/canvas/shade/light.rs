//! How lights add up, and the exact colour that a surface takes under them.
//!
//! White light of strength 1 shows a surface as it was painted, and more light cannot bleach it.

use std::sync::LazyLock;

use glam::Vec3;

use crate::canvas::colour::{Colour, linear, oklab};

/// Dark surfaces reflect this much extra, so that shadows are blue and purple rather than black, and a
/// coloured lamp shows on asphalt.
const SHEEN: f32 = 0.035;
/// A light whose dimmest channel is above this begins to count as full, white light.
const NEARLY_WHITE: f32 = 0.7;
/// How far beyond full brightness a coloured lamp may light a surface.
const MOST_GLARE: f32 = 0.25;

/// The light of a level away from any lamp. Each is a hue times a strength.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    pub ambient: Vec3,
    pub sun: Option<Vec3>,
}

/// All the light on a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MixedLight {
    /// What displayed colours are multiplied by.
    gain: Vec3,
    /// From 0 to 1, how far a coloured lamp may lighten a surface beyond its own colour.
    glare: f32,
}

impl MixedLight {
    pub fn ambient(gain: Vec3) -> Self {
        Self { gain: gain.min(Vec3::ONE), glare: 0.0 }
    }

    /// From 0 in dim or coloured light, to 1 in full, white light.
    pub fn whiteness(self) -> f32 {
        ((self.gain.min_element() - NEARLY_WHITE) / (1.0 - NEARLY_WHITE)).clamp(0.0, 1.0)
    }

    /// The sun takes the ambient light's place, so a white sun of strength 1 is full, white light.
    pub fn with_sun(self, sun: Vec3) -> Self {
        Self::ambient(self.gain * (1.0 - sun.max_element()).max(0.0) + sun)
    }

    pub fn with_lamp(self, lamp: Vec3) -> Self {
        let mixed = Self { gain: self.plus(lamp).lerp(self.gain + lamp, self.whiteness()), glare: 0.0 };
        let saturation = 1.0 - lamp.min_element() / lamp.max_element();
        let glare = (saturation * 2.5).min(1.0) * (1.0 - mixed.whiteness());
        Self { gain: mixed.gain.min(Vec3::splat(1.0 + glare * MOST_GLARE)), glare }
    }

    /// The added light drives out the hue that was there. Added in full, blue and amber would only make grey.
    fn plus(self, added: Vec3) -> Vec3 {
        let remaining = (1.0 - added.max_element() * 0.85).max(0.0);
        self.gain * remaining + added * (1.0 + 0.25 * remaining)
    }

    /// Each palette colour under this light, in Oklab.
    pub fn on_palette(self) -> [Vec3; Colour::COUNT] {
        static PAINTED: LazyLock<[Vec3; Colour::COUNT]> =
            LazyLock::new(|| Colour::ALL.map(|colour| linear(colour.srgb())));
        let (gain, sheen) = (linear(self.gain), SHEEN * (1.0 - self.whiteness()));
        Colour::ALL.map(|colour| {
            let reflected = oklab((PAINTED[colour.index()] + sheen) * gain);
            let no_lighter = reflected * (colour.lightness() / reflected.x.max(1e-6)).min(1.0);
            no_lighter.lerp(reflected, self.glare)
        })
    }
}
