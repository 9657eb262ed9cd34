//! A level's point lights where they now are, indexed by position.

use glam::{BVec4A, IVec2, Vec2, Vec3, Vec4};

use crate::canvas::{Colour, lanes, light_tint};
use crate::world::level::Light;
use crate::world::math::SpatialGrid;

/// The share of light that a surface gets edge-on. Without it a low lamp would miss the ground.
const GRAZING_SHARE: f32 = 0.45;
/// The share of light that a sprite or a raindrop gets, from whichever side.
const ALL_ROUND_INCIDENCE: f32 = 0.7;
/// Nearness runs from 1 at a lamp to 0 at its radius, and light is its square. Below this, no colour changes.
const FAINTEST_NEARNESS: f32 = 0.1;

/// Four points on surfaces, a vector lane each. Coordinates are `[x, y, z]`.
#[derive(Clone, Copy)]
pub struct FourPoints {
    pub position: [Vec4; 3],
    pub normal: [Vec4; 3],
    pub are_sprites: BVec4A,
}

impl FourPoints {
    /// A zero `normal` is a sprite's, which is lit from all round.
    #[inline]
    pub fn new(position: [Vec4; 3], normal @ [x, y, z]: [Vec4; 3]) -> Self {
        Self { position, normal, are_sprites: (x * x + y * y + z * z).cmpeq(Vec4::ZERO) }
    }

    /// One point in every lane, lit as a sprite is.
    pub fn in_the_air(Vec3 { x, y, z }: Vec3) -> Self {
        Self::new([Vec4::splat(x), Vec4::splat(y), Vec4::splat(z)], [Vec4::ZERO; 3])
    }
}

#[derive(Debug)]
pub struct Lamp {
    pub position: Vec3,
    pub radius: f32,
    pub colour: Colour,
    pub halo: f32,
    pub shining: bool,
    /// Its hue times its strength.
    pub tint: Vec3,
    per_radius_squared: f32,
}

impl Lamp {
    #[inline]
    pub fn reaches(&self, distance_squared: f32) -> bool {
        1.0 - distance_squared * self.per_radius_squared >= FAINTEST_NEARNESS
    }

    /// The share of its light that falls on each point if nothing is in the way, or `None` if it reaches none.
    #[inline]
    pub fn falling_on(&self, points: &FourPoints) -> Option<Vec4> {
        let FourPoints { position: [x, y, z], normal, are_sprites } = points;
        let (x, y, z) = (self.position.x - *x, self.position.y - *y, self.position.z - *z);
        let distance_squared = x * x + y * y + z * z;
        let nearness = 1.0 - distance_squared * self.per_radius_squared;
        let is_reached = nearness.cmpge(Vec4::splat(FAINTEST_NEARNESS));
        is_reached.any().then(|| {
            let distance = lanes(|lane| (distance_squared + 1e-4)[lane].sqrt());
            let incidence = (x * normal[0] + y * normal[1] + z * normal[2]) / distance;
            let incidence = Vec4::select(*are_sprites, Vec4::splat(ALL_ROUND_INCIDENCE), incidence);
            let caught = (GRAZING_SHARE + incidence * (1.0 - GRAZING_SHARE)).max(Vec4::ZERO);
            Vec4::select(is_reached, nearness * nearness * caught, Vec4::ZERO)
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
            position: Vec3::ZERO,
            radius: light.radius,
            colour: light.colour,
            halo: light.halo,
            shining: false,
            tint: light_tint(light.colour) * light.strength,
            per_radius_squared: light.radius.powi(-2),
        });
        LampId(self.lamps.len() as u32 - 1)
    }

    pub fn count(&self) -> usize {
        self.lamps.len()
    }

    pub fn place(&mut self, id: LampId, position: Vec3, shining: bool) -> &Lamp {
        let lamp = &mut self.lamps[id.0 as usize];
        (lamp.position, lamp.shining) = (position, shining);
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
