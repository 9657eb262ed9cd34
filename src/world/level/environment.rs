//! A level's ambient light, fog, sky, rain and torch.

use glam::Vec3;

use crate::canvas::{Colour, TextureId};
use crate::world::math::Angle;

/// The light and weather of a level.
#[derive(Clone, Debug)]
pub struct Environment {
    /// What every surface colour is multiplied by, away from any lamp.
    pub ambient: Vec3,
    pub fog: Fog,
    pub sky: Sky,
    /// From 0, dry, to 1.
    pub rain: f32,
    pub torch: Torch,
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
    pub moon: Option<Moon>,
    pub skyline: Option<TextureId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Moon {
    pub sprite: TextureId,
    pub angle: Angle,
    pub degrees_up: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Torch {
    pub starts_on: bool,
    pub colour: Colour,
    pub reach: f32,
    pub sprite: Option<TextureId>,
}
