//! Point lights, and how much of them reaches a place. `shadow_map` works out what is in their way.

use glam::{IVec2, Vec2, Vec3, Vec3A};

use super::point_light::Light;
use super::shadow_map::{DoorOccluder, ShadowMap};
use crate::canvas::{Colour, light_tint};
use crate::world::map::Grid;
use crate::world::math::SpatialGrid;

/// A moving light keeps its shadows until it is this far from where they were cast.
const RECAST_CELLS: f32 = 0.1;
/// The share of light that a surface gets edge-on. Without it a low lamp would miss the ground.
const GRAZING_SHARE: f32 = 0.45;
/// Nearness runs from 1 at a lamp to 0 at its radius, and light is its square. Below this, no colour changes.
const FAINTEST_NEARNESS: f32 = 0.1;

/// A light where it now is.
#[derive(Debug)]
pub struct Lamp {
    pub position: Vec3A,
    pub colour: Colour,
    pub halo: f32,
    pub shining: bool,
    tint: Vec3A,
    radius: f32,
    per_radius_squared: f32,
    shadows: ShadowMap,
    /// Where the shadows were cast from, or `None` when they are out of date.
    cast_from: Option<Vec3A>,
}

/// An index into [`Lamps`].
#[derive(Clone, Copy, Debug)]
pub struct LampId(pub u32);

/// All the lamps of a level.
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
            colour: light.colour,
            halo: light.halo,
            shining: false,
            tint: (light_tint(light.colour) * light.strength).into(),
            radius: light.radius,
            per_radius_squared: light.radius.powi(-2),
            shadows: ShadowMap::default(),
            cast_from: None,
        });
        LampId(self.lamps.len() as u32 - 1)
    }

    pub fn place(&mut self, id: LampId, position: Vec3, shining: bool) {
        let lamp = &mut self.lamps[id.0 as usize];
        (lamp.position, lamp.shining) = (position.into(), shining);
        lamp.cast_from = lamp.cast_from.filter(|from| from.distance(lamp.position) < RECAST_CELLS);
        self.by_position.put(id.0 as usize, position.truncate(), lamp.radius);
    }

    /// Forgets the shadows of the lamps that reach a door which has opened or shut.
    pub fn invalidate_shadows_near(&mut self, door: Vec3) {
        for lamp in self.by_position.within(door.truncate() - 0.5, door.truncate() + 0.5) {
            self.lamps[lamp].cast_from = None;
        }
    }

    /// Casts the shadows that are out of date, for lamps that shine on something within `range`.
    pub fn bake_shadows(&mut self, grid: &Grid, occluders: &[DoorOccluder], eye: Vec3, range: f32) {
        for lamp in self.by_position.within(eye.truncate() - range, eye.truncate() + range) {
            let lamp = &mut self.lamps[lamp];
            if lamp.shining && lamp.cast_from.is_none() {
                lamp.shadows.cast(lamp.position.into(), lamp.radius, grid, occluders);
                lamp.cast_from = Some(lamp.position);
            }
        }
    }

    /// The lamps whose light may fall inside a rectangle of the map.
    pub fn lamps_within(&self, low: Vec2, high: Vec2) -> impl Iterator<Item = &Lamp> {
        self.by_position.within(low, high).map(|lamp| &self.lamps[lamp]).filter(|lamp| lamp.shining)
    }

    /// The lamplight on a surface at `point`. With a zero `normal`, it is lit from all round.
    #[inline]
    pub fn falling_on(&self, point: Vec3A, normal: Vec3A) -> Vec3A {
        let mut total = Vec3A::ZERO;
        for lamp in self.by_position.at(point.truncate()) {
            let lamp = &self.lamps[lamp];
            let to_lamp = lamp.position - point;
            let distance_squared = to_lamp.length_squared();
            let nearness = 1.0 - distance_squared * lamp.per_radius_squared;
            if nearness < FAINTEST_NEARNESS || !lamp.shining {
                continue;
            }
            let incidence = match normal == Vec3A::ZERO {
                true => 0.7,
                false => to_lamp.dot(normal) / (distance_squared + 1e-4).sqrt(),
            };
            // Light wraps a little way round, so that the far side of a prop is not flat black.
            let caught = (GRAZING_SHARE + incidence * (1.0 - GRAZING_SHARE)).max(0.0);
            total += lamp.tint * (nearness * nearness * caught * lamp.shadows.reaching(point, normal));
        }
        total
    }
}
