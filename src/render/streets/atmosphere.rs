//! What is computed once from a level's environment: its shade table, stars and clouds.

use std::sync::Arc;

use glam::{IVec2, Vec3};

use super::clouds;
use crate::canvas::{Bitmap, Colour, Daylight, ShadeTable};
use crate::world::level::Environment;
use crate::world::math::{Angle, white_noise};

/// Under a sun of strength 1, the ambient light stays this far below white, or no shadow would show.
const SUN_OVER_SHADE: f32 = 0.2;
const STAR_COLOURS: [Colour; 5] = Colour::table(b"tdds6");

/// The direction and colour of each star.
#[derive(Debug)]
pub struct Stars(pub Vec<(Vec3, Colour)>);

impl Stars {
    pub fn new(count: u32) -> Self {
        let star = |index: u32| {
            let chance = |salt| white_noise(IVec2::splat(index as i32), salt);
            let compass = Angle::EAST.turned(chance(0) * 360.0).direction();
            // No star is near the horizon, where the city's glow would hide it.
            let slope = 0.38 + chance(1) * 1.5;
            (compass.extend(slope), STAR_COLOURS[(chance(2) * STAR_COLOURS.len() as f32) as usize])
        };
        Self((0..count).map(star).collect())
    }
}

#[derive(Debug)]
pub struct Atmosphere {
    pub shades: Arc<ShadeTable>,
    /// The unit vector that points at the sun.
    pub to_sun: Option<Vec3>,
    pub stars: Stars,
    pub clouds: Option<Bitmap>,
}

impl Atmosphere {
    /// `brightness` is added to the ambient light, as a share of white. A shade table takes milliseconds
    /// to build, so that of an `earlier` atmosphere is reused if its light and fog are the same.
    pub fn new(environment: &Environment, brightness: f32, earlier: Option<&Self>) -> Self {
        let ambient = (environment.ambient.tint() + brightness).max(environment.ambient.tint() / 2.0);
        let brightest = environment.sun.map_or(f32::MAX, |sun| 1.0 - sun.strength.min(1.0) * SUN_OVER_SHADE);
        let daylight = Daylight {
            ambient: ambient * (brightest / ambient.max_element()).min(1.0),
            sun: environment.sun.map(|sun| sun.colour.hue() * sun.strength),
        };
        let (fog, surfaces) = (environment.fog.colour, environment.season_colours);
        let shades = match earlier {
            Some(Self { shades, .. }) if shades.is_for(daylight, fog, surfaces) => shades.clone(),
            _ => Arc::new(ShadeTable::new(daylight, fog, surfaces)),
        };
        Self {
            shades,
            to_sun: environment.sun.map(|sun| sun.direction()),
            stars: Stars::new(environment.sky.stars),
            clouds: clouds::panorama(environment),
        }
    }
}
