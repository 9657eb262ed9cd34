//! A level's ambient light, sun, fog, sky and torch, and the weather.

use super::action::ConditionField;
use crate::canvas::Colour;
use crate::formats::ron::Optional;
use crate::formats::schema::macros::record;
use crate::formats::schema::values::{Colours, SpriteName};
use crate::world::level::Sun;
use crate::world::math::Angle;
use crate::world::weather::Weather;

record! {
    /// The light that is everywhere.
    #[derive(Default)]
    pub struct AmbientDocument {
        /// Hue of the light that is everywhere.
        colour: Optional<Colour> | "by the [hour](light.md#defaults-by-the-hour)",
        /// Its brightness.
        strength: Optional<f32> [0.0..=2.0] | "by the [hour](light.md#defaults-by-the-hour)",
    }
}

record! {
    /// The sun or the moon, as a light that casts shadows.
    pub struct SunDocument {
        /// Its compass angle: 270 is south.
        angle: Optional<Angle> | "`300`, or for moonlight the sky's `moon_angle`",
        /// Its degrees above the horizon. Under 20, the defaults are those of dusk.
        elevation: Optional<f32> [Sun::LOWEST_DEGREES_UP..=90.0] | "`50`, or for moonlight the sky's `moon_elevation`",
        /// Its hue.
        colour: Optional<Colour> | "by the [hour](light.md#defaults-by-the-hour)",
        /// Its brightness. White at 1 shows a surface in its own colours.
        strength: Optional<f32> [0.0..=2.0] | "by the [hour](light.md#defaults-by-the-hour)",
    }
}

record! {
    /// The haze that hides what is far away.
    #[derive(Default)]
    pub struct FogDocument {
        /// What distant things fade to.
        colour: Optional<Colour> | "by the [hour](light.md#defaults-by-the-hour)",
        /// Where it hides everything.
        distance: Optional<f32> [1.0..=256.0] | "by the [hour](light.md#defaults-by-the-hour)",
    }
}

record! {
    /// What shows beyond the map.
    #[derive(Default)]
    pub struct SkyDocument {
        /// From overhead down to the horizon.
        gradient: Optional<Colours> | "by the [hour](light.md#defaults-by-the-hour)",
        /// How many.
        stars: Optional<u32> [0..=2000] | "by the [hour](light.md#defaults-by-the-hour)",
        /// How much of the sky is cloud.
        clouds: Optional<f32> [0.0..=1.0] | "by the [hour](light.md#defaults-by-the-hour)",
        /// From a cloud's lit side to its underside.
        cloud_colours: Optional<Colours> | "by the [hour](light.md#defaults-by-the-hour)",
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
        /// With `on`, it is taken out when this [condition](story.md#flags-and-conditions) comes to hold, and put away
        /// when it stops. The player can still switch it.
        when: ConditionField | "always",
        unless: ConditionField | "always",
        /// Hue of its beam.
        colour: Optional<Colour> = 'f',
        /// How far it shines, in cells.
        reach: Optional<f32> [1.0..=64.0] = 7.0,
        /// The picture in the player's hand.
        sprite: Optional<SpriteName> = "torch",
    }
}

record! {
    /// Specks in the air, such as snow, ash, petals or fireflies.
    pub struct FlakesDocument {
        /// How many.
        amount: Optional<f32> [0.0..=1.0] = 0.5,
        /// Their colour.
        colour: Optional<Colour> = '7',
        /// Whether they shine by themselves.
        glow: Optional<bool> = false,
        /// Cells a second, downwards and eastwards.
        fall: Optional<f32> [-10.0..=10.0] = 0.6,
        wind: Optional<f32> [-10.0..=10.0] = 0.2,
    }
}

record! {
    /// The weather over a model or an island.
    pub struct WeatherDocument {
        /// How much of the sky is cloud.
        clouds: Optional<f32> [0.0..=1.0] = Weather::FAIR.clouds,
        /// How hard it rains.
        rain: Optional<f32> [0.0..=1.0] = Weather::FAIR.rain,
        /// Snow, ash, petals or fireflies.
        flakes: Option<FlakesDocument>,
        /// On foot, where the fog hides everything.
        visibility: Optional<f32> [1.0..=256.0] = Weather::FAIR.visibility,
    }
}
