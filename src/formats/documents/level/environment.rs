//! A level's ambient light, sun, fog, sky, rain and torch.

use super::resolver::Resolver;
use super::story::conditions;
use crate::canvas::Colour;
use crate::formats::documents::picture::PictureKind;
use crate::formats::documents::weather;
use crate::formats::load::Loader;
use crate::formats::ron::{Problem, Span};
use crate::formats::schema::LevelDocument;
use crate::world::level::{Ambient, Environment, Fog, Moon, Sky, Sun, Torch};
use crate::world::math::Angle;

const DEFAULT_SUN_DEGREES: f64 = 300.0;
const DEFAULT_SUN_DEGREES_UP: f32 = 50.0;

/// The defaults that suit a time of day.
struct HourDefaults {
    /// Each is a colour and a strength.
    light: (Colour, f32),
    ambient: (Colour, f32),
    fog: Fog,
    gradient: &'static [Colour],
    stars: u32,
    clouds: f32,
    cloud_colours: &'static [Colour],
}

const NIGHT: HourDefaults = HourDefaults {
    light: (Colour::of('d'), 0.5),
    ambient: (Colour::of('d'), 0.8),
    fog: Fog { colour: Colour::of('1'), distance: 48.0 },
    gradient: &Colour::table(b"hh1it"),
    stars: 160,
    clouds: 0.0,
    cloud_colours: &Colour::table(b"dt1"),
};
const MOONLIT: HourDefaults =
    HourDefaults { ambient: (Colour::of('1'), 0.7), gradient: &Colour::table(b"hh11s"), stars: 400, ..NIGHT };
const DUSK: HourDefaults = HourDefaults {
    light: (Colour::of('f'), 1.0),
    ambient: (Colour::of('d'), 0.7),
    fog: Fog { colour: Colour::of('v'), distance: 96.0 },
    gradient: &Colour::table(b"sddevf"),
    stars: 0,
    clouds: 0.3,
    cloud_colours: &Colour::table(b"fvt"),
};
const DAY: HourDefaults = HourDefaults {
    light: (Colour::WHITE, 1.0),
    ambient: (Colour::of('d'), 0.8),
    fog: Fog { colour: Colour::of('6'), distance: 128.0 },
    gradient: &Colour::table(b"cccccccc6"),
    stars: 0,
    clouds: 0.3,
    cloud_colours: &Colour::table(b"776"),
};

/// An error about the level as a whole points at `span`.
pub fn read(resolver: &mut Resolver, level: &LevelDocument, span: Span) -> Environment {
    let LevelDocument { ambient, fog, sky, torch, .. } = level;
    let (moon, skyline) = (resolver.sprite(sky.moon), resolver.sprite(sky.skyline));
    let torch_sprite = resolver.sprite(torch.sprite).or_else(|| {
        let default = torch.sprite(resolver.loader);
        resolver.picture_called(&default, PictureKind::Sprite)
    });
    let torch_needed = conditions::read(resolver, torch.when, torch.unless);
    let loader = &mut *resolver.loader;
    let (angle, degrees_up) = (sky.moon_angle(loader), sky.moon_elevation(loader));
    if level.sun.is_some() && level.moonlight.is_some() {
        loader.report(span, Problem::error("a level can have a `sun` or `moonlight`, but not both"));
    }
    let (sun, hour) = read_sun(loader, level, (angle, degrees_up));
    Environment {
        ambient: Ambient {
            colour: loader.read(ambient.colour).unwrap_or(hour.ambient.0),
            strength: ambient.strength(loader).unwrap_or(hour.ambient.1),
        },
        sun,
        fog: Fog {
            colour: loader.read(fog.colour).unwrap_or(hour.fog.colour),
            distance: fog.distance(loader).unwrap_or(hour.fog.distance),
        },
        sky: Sky {
            gradient: loader.read(sky.gradient).unwrap_or_else(|| hour.gradient.to_vec()),
            stars: sky.stars(loader).unwrap_or(hour.stars),
            clouds: sky.clouds(loader).unwrap_or(hour.clouds),
            cloud_colours: loader.read(sky.cloud_colours).unwrap_or_else(|| hour.cloud_colours.to_vec()),
            moon: moon.map(|sprite| Moon { sprite, angle, degrees_up }),
            skyline,
        },
        rain: level.rain(loader),
        flakes: level.flakes.as_ref().map(|document| weather::flakes(loader, document)),
        season_colours: Colour::ALL,
        torch: Torch {
            needed: torch.on(loader).then_some(torch_needed),
            colour: torch.colour(loader),
            reach: torch.reach(loader),
            sprite: torch_sprite,
        },
    }
}

/// `moon` is the angle and the elevation of the sky's moon.
fn read_sun(loader: &mut Loader, level: &LevelDocument, moon: (Angle, f32)) -> (Option<Sun>, HourDefaults) {
    let Some(document) = level.sun.as_ref().or(level.moonlight.as_ref()) else { return (None, NIGHT) };
    let is_moon = level.sun.is_none();
    let (angle, degrees_up) =
        if is_moon { moon } else { (Angle::from_degrees(DEFAULT_SUN_DEGREES), DEFAULT_SUN_DEGREES_UP) };
    let degrees_up = document.elevation(loader).unwrap_or(degrees_up.max(Sun::LOWEST_DEGREES_UP));
    let hour = match () {
        () if is_moon => MOONLIT,
        () if degrees_up < Sun::DUSK_DEGREES_UP => DUSK,
        () => DAY,
    };
    let sun = Sun {
        angle: loader.read(document.angle).unwrap_or(angle),
        degrees_up,
        colour: loader.read(document.colour).unwrap_or(hour.light.0),
        strength: document.strength(loader).unwrap_or(hour.light.1),
        has_disc: !is_moon,
    };
    (Some(sun), hour)
}
