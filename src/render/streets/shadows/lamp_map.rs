//! One lamp's shadows: a fan of slices, each holding how far its rays get.
//!
//! Directions are measured round a square and distances as `across + |rise|`, where `across` is the greater
//! of the offsets along x and y. That spares a look-up any square root or arctangent.

use std::sync::LazyLock;

use glam::{BVec4A, Vec2, Vec3, Vec4};

use super::slice::{ByReceiver, Slab, Slice};
use super::slice_cache::SliceCache;
use crate::canvas::{at_least, at_most, fast_floor, lanes, whole_parts};
use crate::render::streets::drawables::Drawable;
use crate::render::streets::lamps::{FourPoints, Lamp};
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
    origin: Vec3,
    steps_per_cell: f32,
    slices: SliceCache<Reaches, SLICES>,
}

impl LampMap {
    #[cold]
    pub fn new(lamp: &Lamp) -> Box<Self> {
        Box::new(Self {
            origin: origin_of(lamp),
            // The farthest point that is lit has a distance of √2 radii, and the origin is a little off the lamp.
            steps_per_cell: f32::from(u8::MAX) / (lamp.radius * 1.42 + ORIGIN_STEP_CELLS),
            slices: SliceCache::new(ByReceiver::new([u8::MAX; RAYS])),
        })
    }

    pub fn follow(&mut self, lamp: &Lamp) {
        if self.origin != origin_of(lamp) {
            self.origin = origin_of(lamp);
            self.slices.clear();
        }
    }

    /// Forgets the slices that pass through a thing.
    pub fn forget(&mut self, drawable: &Drawable) {
        let offset = (drawable.stance().pose.position - self.origin).truncate();
        let tangent_squared = offset.length_squared() - drawable.radius * drawable.radius;
        let slices = if tangent_squared > 0.0 {
            let sides = Vec4::new(-drawable.radius, drawable.radius, 0.0, 0.0);
            let middle = offset * tangent_squared.sqrt();
            let [first, last, ..] = slices_before(middle.x - sides * offset.y, middle.y + sides * offset.x)
                .map(|slice| slice as usize);
            first..first + last.wrapping_sub(first) % SLICES + 2
        } else {
            0..SLICES
        };
        slices.for_each(|slice| self.slices.forget(slice, drawable.mobility()));
    }

    /// Which of the points the lamp shines on.
    #[inline]
    pub fn reaches(&mut self, lamp: &Lamp, points: &FourPoints, scene: &StreetScene) -> BVec4A {
        let measure = |x: Vec4, y: Vec4, z: Vec4| x.abs().max(y.abs()) + z.abs() + 1e-6;
        let Self { origin, steps_per_cell, .. } = *self;
        let (FourPoints { position: [x, y, z], normal, .. }, sprites) =
            (*points, points.are_sprites.bitmask());
        let (x, y, z) = (x - origin.x, y - origin.y, z - origin.z);
        let bias = measure(x, y, z) * NORMAL_BIAS;
        let (x, y, z) = (x + normal[0] * bias, y + normal[1] * bias, z + normal[2] * bias);
        let distance = measure(x, y, z);
        let rays =
            whole_parts(((z / distance + 1.0) * (RAYS / 2) as f32).min(Vec4::splat(RAYS as f32 - 0.5)));
        let slices = slices_before(x, y);
        let mut reaches = [0; 4];
        for (lane, reach) in reaches.iter_mut().enumerate() {
            let (slice, ray) = (slices[lane] as usize, rays[lane] as usize % RAYS);
            let mut reach_in = |slice: usize| {
                let reach = |reaches: &Reaches| reaches.get(sprites >> lane & 1 == 1)[ray];
                match self.slices.get(slice) {
                    Some(reaches) => reach(reaches),
                    None => reach(self.cast(slice % SLICES, lamp, scene)),
                }
            };
            // Beside a wall one of the two slices runs into it, so either will do.
            *reach = i32::from(reach_in(slice).max(reach_in(slice + 1)));
        }
        (distance * steps_per_cell).cmple(lanes(|lane| reaches[lane] as f32))
    }

    #[cold]
    #[inline(never)]
    fn cast(&mut self, index: usize, lamp: &Lamp, scene: &StreetScene) -> &Reaches {
        let Self { origin, steps_per_cell, .. } = *self;
        let side = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][index / SLICES_PER_SIDE];
        let along = ((index % SLICES_PER_SIDE) as f32 + 0.5) * 2.0 / SLICES_PER_SIDE as f32 - 1.0;
        let way = side + side.perp() * along;
        let slice = Slice { from: origin.truncate(), way, length: lamp.radius / way.length() };
        self.slices.refresh(index, |mobility, reaches| {
            slice.cut(scene, mobility, Some(lamp.position), |slab| {
                stop_rays(&slab, origin.z, steps_per_cell, reaches)
            });
        })
    }
}

fn origin_of(lamp: &Lamp) -> Vec3 {
    let on_map = ((lamp.position.truncate() / ORIGIN_STEP_CELLS).floor() + 0.5) * ORIGIN_STEP_CELLS;
    on_map.extend(lamp.position.z)
}

/// For each of four directions, the last slice that comes before it, going from +x towards +y. Slices wrap round.
#[inline]
fn slices_before(x: Vec4, y: Vec4) -> [u32; 4] {
    let is_along_x = x.abs().cmpgt(y.abs());
    let (outwards, sideways) = (Vec4::select(is_along_x, x, y + 1e-12), Vec4::select(is_along_x, y, -x));
    let side = Vec4::select(is_along_x, Vec4::splat(4.5), Vec4::splat(5.5))
        + Vec4::select(outwards.cmpgt(Vec4::ZERO), Vec4::ZERO, Vec4::splat(2.0));
    whole_parts((side + sideways / outwards * 0.5) * SLICES_PER_SIDE as f32 - 0.5)
}

/// Shortens the rays that meet a slab, from a lamp at `height`.
#[inline]
fn stop_rays(slab: &Slab, height: f32, steps_per_cell: f32, reaches: &mut Reaches) {
    let (Slab { near, far, .. }, bottom, top) = (*slab, slab.bottom - height, slab.top - height);
    let first_ray_over = |rise: f32, across: f32| {
        fast_floor((rise / (across + rise.abs() + 1e-6) + 1.0) * (RAYS / 2) as f32 + 0.5) as usize
    };
    let first = first_ray_over(bottom, if bottom < 0.0 { near } else { far });
    let end = first_ray_over(top, if top > 0.0 { near } else { far }).min(RAYS);
    let [per_across, per_rise] = &*DISTANCES_PER_CELL;
    for ray in first..end {
        let to_heights = at_most(bottom * per_rise[ray], top * per_rise[ray]);
        let steps = at_least(near * per_across[ray], to_heights) * steps_per_cell + 1.0;
        let steps = fast_floor(at_most(steps, f32::from(u8::MAX))) as u8;
        reaches.shadow(slab, |reaches| reaches[ray] = reaches[ray].min(steps));
    }
}
