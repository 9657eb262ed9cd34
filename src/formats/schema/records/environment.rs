//! A level's ambient light, fog, sky and torch.

use crate::canvas::Colour;
use crate::formats::ron::Optional;
use crate::formats::schema::macros::record;
use crate::formats::schema::values::{Colours, SpriteName};
use crate::world::math::Angle;

record! {
    /// The light that is everywhere.
    #[derive(Default)]
    pub struct AmbientDocument {
        /// Hue of the light that is everywhere.
        colour: Optional<Colour> = 'd',
        /// Its brightness.
        strength: Optional<f32> [0.0..=2.0] = 0.8,
    }
}

record! {
    /// The haze that hides what is far away.
    #[derive(Default)]
    pub struct FogDocument {
        /// What distant things fade to.
        colour: Optional<Colour> = '1',
        /// Where it hides everything.
        distance: Optional<f32> [1.0..=256.0] = 48.0,
    }
}

record! {
    /// What shows beyond the map.
    #[derive(Default)]
    pub struct SkyDocument {
        /// From overhead down to the horizon.
        gradient: Optional<Colours> = "hh1it",
        /// How many.
        stars: Optional<u32> [0..=2000] = 160,
        /// The moon's picture.
        moon: Optional<SpriteName>,
        /// The moon's compass angle.
        moon_angle: Optional<Angle> = 60.0,
        /// The moon's degrees above the horizon.
        moon_elevation: Optional<f32> [0.0..=80.0] = 28.0,
        /// A picture that stands on the horizon, repeated round it at about 400 texels a turn.
        skyline: Optional<SpriteName>,
    }
}

record! {
    /// The light that the player carries.
    #[derive(Default)]
    pub struct TorchDocument {
        /// Whether it starts on.
        on: Optional<bool> = false,
        /// Hue of its beam.
        colour: Optional<Colour> = 'f',
        /// How far it shines, in cells.
        reach: Optional<f32> [1.0..=64.0] = 7.0,
        /// The picture in the player's hand.
        sprite: Optional<SpriteName> = "torch",
    }
}
