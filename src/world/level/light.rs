//! Lights and light sensors, as a level defines them.

use glam::{IVec2, Vec3};
use serde::Deserialize;

use crate::canvas::Colour;
use crate::world::math::{TICKS_PER_SECOND, white_noise};
use crate::world::story::{Condition, Flag};

#[derive(Clone, Debug)]
pub struct Light {
    pub colour: Colour,
    pub strength: f32,
    pub radius: f32,
    /// From the pivot of the thing that carries it.
    pub offset: Vec3,
    pub halo: f32,
    pub flicker: f32,
    pub condition: Condition,
    /// With a beam, the light falls where the beam ends.
    pub beam: Option<Beam>,
}

/// A shaft of light from the front of the thing that carries it.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    /// Measured on the map, through any mirrors.
    pub length: f32,
    /// Where it starts.
    pub radius: f32,
    /// What its radius gains in each cell.
    pub spread: f32,
    /// What its height gains in each cell.
    pub slope: f32,
}

/// Keeps `flag` set while light shines on the thing.
#[derive(Clone, Debug)]
pub struct Sensor {
    pub flag: Flag,
    pub by: Vec<LightKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum LightKind {
    Torch,
    Lamp,
    Beam,
}

impl Light {
    /// A flickering light changes only at multiples of this. Five changes a second is under three flashes a
    /// second, the limit for photosensitive players.
    pub const FLICKER_TICKS: u32 = TICKS_PER_SECOND / 5;

    /// Whether a flickering light is dark at `tick`. `identity` keeps lights out of step with each other.
    pub fn is_flickered_off(&self, tick: u32, identity: u32) -> bool {
        let beat = tick / Self::FLICKER_TICKS;
        let chance = |beat: u32, salt| white_noise(IVec2::new(beat as i32, identity as i32), salt);
        chance(beat / 5, 0) < self.flicker && chance(beat, 1) < 0.55
    }
}
