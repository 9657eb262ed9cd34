//! A level's ambient light, fog, sky, rain and torch, with their defaults.

use serde::Deserialize;

use super::names::Names;
use crate::canvas::Colour;
use crate::formats::documents::picture::PictureKind;
use crate::formats::ron::Optional;
use crate::world::level::{Environment, Fog, Moon, Sky, Torch};
use crate::world::math::Angle;

const DEFAULT_GRADIENT: [Colour; 5] = Colour::table(b"hh1it");
const DEFAULT_TORCH_SPRITE: &str = "torch";

#[derive(Default)]
pub struct EnvironmentDocument {
    pub ambient: AmbientDocument,
    pub fog: FogDocument,
    pub sky: SkyDocument,
    pub rain: Optional<f32>,
    pub torch: TorchDocument,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields)]
pub struct AmbientDocument {
    colour: Optional<char>,
    strength: Optional<f32>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields)]
pub struct FogDocument {
    colour: Optional<char>,
    distance: Optional<f32>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields)]
pub struct SkyDocument {
    gradient: Optional<String>,
    stars: Optional<u32>,
    moon: Optional<String>,
    moon_angle: Optional<f64>,
    moon_elevation: Optional<f32>,
    skyline: Optional<String>,
}

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields)]
pub struct TorchDocument {
    on: Optional<bool>,
    colour: Optional<char>,
    reach: Optional<f32>,
    sprite: Optional<String>,
}

pub fn read(names: &mut Names, document: EnvironmentDocument) -> Environment {
    let EnvironmentDocument { ambient, fog, sky, rain, torch } = document;
    let (moon, skyline) = (names.sprite(sky.moon), names.sprite(sky.skyline));
    let torch_sprite = names
        .sprite(torch.sprite)
        .or_else(|| names.picture_called(DEFAULT_TORCH_SPRITE, PictureKind::Sprite));
    let loader = &mut *names.loader;
    let hue = loader.colour(ambient.colour).unwrap_or(Colour::of('d')).hue();
    let angle = loader.angle(sky.moon_angle).unwrap_or(Angle::from_degrees(60.0));
    let degrees_up = loader.number(sky.moon_elevation, 0.0..=80.0).unwrap_or(28.0);
    Environment {
        ambient: hue * loader.number(ambient.strength, 0.0..=2.0).unwrap_or(0.8),
        fog: Fog {
            colour: loader.colour(fog.colour).unwrap_or(Colour::of('1')),
            distance: loader.number(fog.distance, 1.0..=256.0).unwrap_or(48.0),
        },
        sky: Sky {
            gradient: loader.colours(sky.gradient).unwrap_or(DEFAULT_GRADIENT.into()),
            stars: loader.number(sky.stars, 0..=2000).unwrap_or(160),
            moon: moon.map(|sprite| Moon { sprite, angle, degrees_up }),
            skyline,
        },
        rain: loader.number(rain, 0.0..=1.0).unwrap_or(0.0),
        torch: Torch {
            starts_on: loader.value(torch.on).unwrap_or(false),
            colour: loader.colour(torch.colour).unwrap_or(Colour::of('f')),
            reach: loader.number(torch.reach, 1.0..=64.0).unwrap_or(7.0),
            sprite: torch_sprite,
        },
    }
}
