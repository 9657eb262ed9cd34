//! A level's ambient light, fog, sky, rain and torch.

use super::resolver::Resolver;
use crate::formats::documents::picture::PictureKind;
use crate::formats::schema::LevelDocument;
use crate::world::level::{Environment, Fog, Moon, Sky, Torch};

pub fn read(resolver: &mut Resolver, level: &LevelDocument) -> Environment {
    let LevelDocument { ambient, fog, sky, torch, .. } = level;
    let (moon, skyline) = (resolver.sprite(sky.moon), resolver.sprite(sky.skyline));
    let torch_sprite = resolver.sprite(torch.sprite).or_else(|| {
        let default = torch.sprite(resolver.loader);
        resolver.picture_called(&default, PictureKind::Sprite)
    });
    let loader = &mut *resolver.loader;
    let (angle, degrees_up) = (sky.moon_angle(loader), sky.moon_elevation(loader));
    Environment {
        ambient: ambient.colour(loader).hue() * ambient.strength(loader),
        fog: Fog { colour: fog.colour(loader), distance: fog.distance(loader) },
        sky: Sky {
            gradient: sky.gradient(loader),
            stars: sky.stars(loader),
            moon: moon.map(|sprite| Moon { sprite, angle, degrees_up }),
            skyline,
        },
        rain: level.rain(loader),
        torch: Torch {
            starts_on: torch.on(loader),
            colour: torch.colour(loader),
            reach: torch.reach(loader),
            sprite: torch_sprite,
        },
    }
}
