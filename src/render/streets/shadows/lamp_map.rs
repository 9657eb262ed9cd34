//! One lamp's shadows: a fan of slices, each holding how far its rays get.
//!
//! Directions are measured round a square and distances as `across + |rise|`, where `across` is the greater
//! of the offsets along x and y. That spares a look-up any square root or arctangent.

use std::sync::LazyLock;

use glam::{Vec2, Vec3, Vec3A};

use super::slice::{ByReceiver, Slab, Slice};
use crate::canvas::{at_least, at_most, fast_floor};
use crate::render::streets::lamps::Lamp;
use crate::render::streets::scene::StreetScene;

const SLICES_PER_SIDE: usize = 64;
const SLICES: usize = 4 * SLICES_PER_SIDE;
/// The rays of a slice, from straight down to straight up. A ray's steepness is `rise / distance`.
const RAYS: usize = 128;
/// Shadows are cast from the middle of a square of this size, so a moving lamp keeps them for a while.
const ORIGIN_STEP_CELLS: f32 = 0.0625;
/// A surface is looked up this share of its distance away from itself, or it would fall between two rays
/// and shadow itself.
const NORMAL_BIAS: f32 = 1.5 / RAYS as f32;

/// For each ray, its distance per cell across and per cell of rise.
static DISTANCES_PER_CELL: LazyLock<[[f32; RAYS]; 2]> = LazyLock::new(|| {
    let steepness: [f32; RAYS] = std::array::from_fn(|ray| (ray as f32 + 0.5) * 2.0 / RAYS as f32 - 1.0);
    [steepness.map(|steepness| (1.0 - steepness.abs()).recip()), steepness.map(f32::recip)]
});

/// For each ray, the distance at which it is stopped, in 255ths of the farthest that is lit.
type Reaches = ByReceiver<[u8; RAYS]>;

#[derive(Debug)]
pub struct LampMap {
    origin: Vec3A,
    slices: [Option<Box<Reaches>>; SLICES],
}

impl LampMap {
    pub fn new(lamp: &Lamp) -> Self {
        Self { origin: origin_of(lamp), slices: [const { None }; SLICES] }
    }

    pub fn follow(&mut self, lamp: &Lamp) {
        if self.origin != origin_of(lamp) {
            *self = Self::new(lamp);
        }
    }

    /// Forgets the slices that pass through a circle on the map.
    pub fn forget(&mut self, centre: Vec2, radius: f32) {
        let offset = centre - self.origin.truncate();
        let tangent_squared = offset.length_squared() - radius * radius;
        if tangent_squared <= 0.0 {
            return self.slices.fill(None);
        }
        let [first, last] = [-radius, radius]
            .map(|side| slice_before(offset * tangent_squared.sqrt() + offset.perp() * side));
        for step in 0..(last + SLICES - first) % SLICES + 2 {
            self.slices[(first + step) % SLICES] = None;
        }
    }

    /// Whether the lamp shines on a surface at `point`. A zero `normal` is a sprite's.
    #[inline]
    pub fn reaches(&mut self, lamp: &Lamp, point: Vec3A, normal: Vec3A, scene: &StreetScene) -> bool {
        let measure = |offset: Vec3A| at_least(offset.x.abs(), offset.y.abs()) + offset.z.abs() + 1e-6;
        let offset = point - self.origin;
        let offset = offset + normal * (measure(offset) * NORMAL_BIAS);
        let distance = measure(offset);
        let ray = at_most((offset.z / distance + 1.0) * (RAYS / 2) as f32, RAYS as f32 - 0.5) as usize;
        let (before, origin) = (slice_before(offset.truncate()), self.origin);
        // Beside a wall one of the two slices runs into it, so either will do.
        [before, before + 1].into_iter().any(|index| {
            let index = index % SLICES;
            let reaches = self.slices[index].get_or_insert_with(|| cast(origin.into(), index, lamp, scene));
            distance * steps_per_cell(lamp) <= f32::from(reaches.get(normal == Vec3A::ZERO)[ray % RAYS])
        })
    }
}

fn origin_of(lamp: &Lamp) -> Vec3A {
    let on_map = ((lamp.position.truncate() / ORIGIN_STEP_CELLS).floor() + 0.5) * ORIGIN_STEP_CELLS;
    on_map.extend(lamp.position.z).into()
}

/// The farthest point that is lit has a distance of √2 radii, and the origin is a little off the lamp.
#[inline]
fn steps_per_cell(lamp: &Lamp) -> f32 {
    f32::from(u8::MAX) / (lamp.radius * 1.42 + ORIGIN_STEP_CELLS)
}

/// The last slice that comes before `way`, going from +x towards +y.
#[inline]
fn slice_before(way: Vec2) -> usize {
    let (side, along) = match way.x.abs() > way.y.abs() {
        true => (if way.x > 0.0 { 0.5 } else { 2.5 }, way.y / way.x),
        false => (if way.y > 0.0 { 1.5 } else { 3.5 }, -way.x / (way.y + 1e-12)),
    };
    fast_floor((side + along / 2.0) * SLICES_PER_SIDE as f32 - 0.5) as usize % SLICES
}

#[cold]
fn cast(origin: Vec3, index: usize, lamp: &Lamp, scene: &StreetScene) -> Box<Reaches> {
    let side = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][index / SLICES_PER_SIDE];
    let along = ((index % SLICES_PER_SIDE) as f32 + 0.5) * 2.0 / SLICES_PER_SIDE as f32 - 1.0;
    let way = side + side.perp() * along;
    let slice = Slice { from: origin.truncate(), way, length: lamp.radius / way.length() };
    let [per_across, per_rise] = &*DISTANCES_PER_CELL;
    let mut distances = ByReceiver::new([f32::MAX; RAYS]);
    slice.cut(scene, Some(lamp.position.into()), |slab| {
        let Slab { near, far, .. } = slab;
        let (bottom, top) = (slab.bottom - origin.z, slab.top - origin.z);
        let first_ray_over = |rise: f32, across: f32| {
            ((rise / (across + rise.abs() + 1e-6) + 1.0) * (RAYS / 2) as f32 + 0.5) as usize
        };
        let rays = first_ray_over(bottom, if bottom < 0.0 { near } else { far })
            ..first_ray_over(top, if top > 0.0 { near } else { far });
        distances.shadow(&slab, |distances| {
            for ray in rays.start..rays.end.min(RAYS) {
                let to_heights = at_most(bottom * per_rise[ray], top * per_rise[ray]);
                distances[ray] = at_most(distances[ray], at_least(near * per_across[ray], to_heights));
            }
        });
    });
    let steps_per_cell = steps_per_cell(lamp);
    Box::new(distances.map(|distances| distances.map(|distance| (distance * steps_per_cell + 1.0) as u8)))
}
