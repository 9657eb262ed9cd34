//! A level's point lights where they now are, indexed by position.

use glam::{IVec2, Vec2, Vec3, Vec3A};

use crate::canvas::{Colour, light_tint};
use crate::world::level::Light;
use crate::world::math::SpatialGrid;

/// The share of light that a surface gets edge-on. Without it a low lamp would miss the ground.
const GRAZING_SHARE: f32 = 0.45;
/// The share of light that a sprite or a raindrop gets, from whichever side.
const ALL_ROUND_INCIDENCE: f32 = 0.7;
/// Nearness runs from 1 at a lamp to 0 at its radius, and light is its square. Below this, no colour changes.
const FAINTEST_NEARNESS: f32 = 0.1;

#[derive(Debug)]
pub struct Lamp {
    pub position: Vec3A,
    pub radius: f32,
    pub colour: Colour,
    pub halo: f32,
    pub shining: bool,
    tint: Vec3A,
    per_radius_squared: f32,
}

impl Lamp {
    /// Its light on a surface at `point` if nothing is in the way. A zero `normal` is lit from all round.
    #[inline]
    pub fn falling_on(&self, point: Vec3A, normal: Vec3A) -> Option<Vec3A> {
        let to_lamp = self.position - point;
        let distance_squared = to_lamp.length_squared();
        let nearness = 1.0 - distance_squared * self.per_radius_squared;
        (nearness >= FAINTEST_NEARNESS && self.shining).then(|| {
            let incidence = match normal == Vec3A::ZERO {
                true => ALL_ROUND_INCIDENCE,
                false => to_lamp.dot(normal) / (distance_squared + 1e-4).sqrt(),
            };
            let caught = (GRAZING_SHARE + incidence * (1.0 - GRAZING_SHARE)).max(0.0);
            self.tint * (nearness * nearness * caught)
        })
    }
}

/// An index into [`Lamps`].
#[derive(Clone, Copy, Debug)]
pub struct LampId(pub u32);

#[derive(Debug)]
pub struct Lamps {
    lamps: Vec<Lamp>,
    by_position: SpatialGrid<2>,
}

impl Lamps {
    pub fn new(map_size: IVec2) -> Self {
        Self { lamps: Vec::new(), by_position: SpatialGrid::new(map_size) }
    }

    /// Adds a lamp, which stays dark until it is placed.
    pub fn add(&mut self, light: &Light) -> LampId {
        self.lamps.push(Lamp {
            position: Vec3A::ZERO,
            radius: light.radius,
            colour: light.colour,
            halo: light.halo,
            shining: false,
            tint: (light_tint(light.colour) * light.strength).into(),
            per_radius_squared: light.radius.powi(-2),
        });
        LampId(self.lamps.len() as u32 - 1)
    }

    pub fn count(&self) -> usize {
        self.lamps.len()
    }

    pub fn place(&mut self, id: LampId, position: Vec3, shining: bool) -> &Lamp {
        let lamp = &mut self.lamps[id.0 as usize];
        (lamp.position, lamp.shining) = (position.into(), shining);
        self.by_position.put(id.0 as usize, position.truncate(), lamp.radius);
        lamp
    }

    /// The lamps, on or off, that may reach `point`.
    #[inline]
    pub fn at(&self, point: Vec2) -> impl Iterator<Item = (LampId, &Lamp)> {
        self.by_position.at(point).map(|index| (LampId(index as u32), &self.lamps[index]))
    }

    /// The lamps, on or off, that may reach into a rectangle of the map.
    pub fn within(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = (LampId, &Lamp)> {
        self.by_position.within(low, high).map(|index| (LampId(index as u32), &self.lamps[index]))
    }
}
