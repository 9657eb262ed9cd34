//! A level's ambient light, sun, fog, sky, rain and torch.

use glam::Vec3;

use crate::canvas::{Colour, TextureId};
use crate::world::math::Angle;
use crate::world::story::Condition;
use crate::world::weather::Flakes;

/// The light and weather of a level.
#[derive(Clone, Debug)]
pub struct Environment {
    pub ambient: Ambient,
    /// The sun, or the light of the moon.
    pub sun: Option<Sun>,
    pub fog: Fog,
    pub sky: Sky,
    /// From 0, dry, to 1.
    pub rain: f32,
    pub flakes: Option<Flakes>,
    /// What each colour of a surface turns to, in the season of a landing.
    pub season_colours: [Colour; Colour::COUNT],
    pub torch: Torch,
}

/// The light that is everywhere.
#[derive(Clone, Copy, Debug)]
pub struct Ambient {
    pub colour: Colour,
    pub strength: f32,
}

impl Ambient {
    /// What every surface colour is multiplied by, away from any lamp.
    pub fn tint(self) -> Vec3 {
        self.colour.hue() * self.strength
    }
}

impl Environment {
    /// Turns the sun and the moon anticlockwise.
    pub fn turn_sky(&mut self, degrees: f32) {
        let angles = self.sun.iter_mut().map(|sun| &mut sun.angle);
        for angle in angles.chain(self.sky.moon.iter_mut().map(|moon| &mut moon.angle)) {
            *angle = angle.turned(degrees);
        }
    }
}

/// A light so far away that its rays are parallel.
#[derive(Clone, Copy, Debug)]
pub struct Sun {
    pub angle: Angle,
    pub degrees_up: f32,
    pub colour: Colour,
    pub strength: f32,
    /// Whether its disc is drawn. Moonlight has none, since the sky has the moon's picture.
    pub has_disc: bool,
}

impl Sun {
    /// Lower than this, shadows would be too long to work out.
    pub const LOWEST_DEGREES_UP: f32 = 2.0;
    pub const DUSK_DEGREES_UP: f32 = 20.0;

    /// Whether it is as low as at dawn or dusk.
    pub fn is_low(&self) -> bool {
        self.degrees_up < Self::DUSK_DEGREES_UP
    }

    /// The unit vector that points at it.
    pub fn direction(&self) -> Vec3 {
        let (up, along) = libm::sincosf(self.degrees_up.to_radians());
        (self.angle.direction() * along).extend(up)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Fog {
    pub colour: Colour,
    /// The distance at which the fog hides everything.
    pub distance: f32,
}

#[derive(Clone, Debug)]
pub struct Sky {
    /// From overhead down to the horizon; never empty.
    pub gradient: Vec<Colour>,
    pub stars: u32,
    /// How much of the sky is cloud, from 0 to 1.
    pub clouds: f32,
    /// From a cloud's lit side to its underside; never empty.
    pub cloud_colours: Vec<Colour>,
    pub moon: Option<Moon>,
    pub skyline: Option<TextureId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Moon {
    pub sprite: TextureId,
    pub angle: Angle,
    pub degrees_up: f32,
}

#[derive(Clone, Debug)]
pub struct Torch {
    /// It is switched on when this comes to hold, and off when it stops. `None` leaves it to the player.
    pub needed: Option<Condition>,
    pub colour: Colour,
    pub reach: f32,
    pub sprite: Option<TextureId>,
}
