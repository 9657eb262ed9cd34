//! One lamp's baked shadows: for each small square of the map around it, a bit for each height that is lit.

use glam::{IVec2, IVec3, Vec2, Vec3, Vec3A};

use crate::canvas::fast_floor;
use crate::world::map::Grid;
use crate::world::math::{GridWalk, cell_of, cells_between, centre_of};

const SAMPLES_PER_CELL: f32 = 4.0;
const HEIGHTS: f32 = u64::BITS as f32;

/// A shut door, which blocks light as a wall does.
#[derive(Clone, Copy, Debug)]
pub struct DoorOccluder {
    pub base: Vec3,
    /// From the middle of its base to one end.
    pub half_span: Vec2,
    pub height: f32,
}

#[derive(Debug, Default)]
pub struct ShadowMap {
    /// The first sample, counted from the corner of the map.
    corner: IVec2,
    side: i32,
    lowest: f32,
    height_step: f32,
    /// For each sample, the heights at which it is lit.
    lit: Vec<u64>,
}

impl ShadowMap {
    pub fn cast(&mut self, lamp: Vec3, radius: f32, grid: &Grid, occluders: &[DoorOccluder]) {
        let from = lamp.truncate();
        // The margin covers the samples that a look-up blends, and a lamp that has moved a little since.
        let reach = radius + 0.5;
        self.corner = cell_of((from - reach) * SAMPLES_PER_CELL);
        self.side = (reach * 2.0 * SAMPLES_PER_CELL) as i32 + 2;
        self.height_step = reach * 2.0 / HEIGHTS;
        self.lowest = lamp.z - reach;
        let near = |occluder: &&DoorOccluder| occluder.base.truncate().distance(from) < reach + 0.5;
        let occluders: Vec<_> = occluders.iter().filter(near).collect();
        self.lit.clear();
        for sample in cells_between(self.corner, self.corner + self.side - 1) {
            let way = centre_of(sample) / SAMPLES_PER_CELL - from;
            let lit = if way.length() > reach { 0 } else { self.heights_lit(lamp, way, grid, &occluders) };
            self.lit.push(lit);
        }
    }

    /// Which heights the lamp lights at the end of `way`.
    fn heights_lit(&self, lamp: Vec3, way: Vec2, grid: &Grid, occluders: &[&DoorOccluder]) -> u64 {
        // The heights hidden by a slab that fills the way between two shares of its length.
        let hidden = |bottom: f32, top: f32, near: f32, far: f32| {
            let project = |z: f32| [near, far].map(|share| lamp.z + (z - lamp.z) / share.max(1e-4));
            let ([low_near, low_far], [high_near, high_far]) = (project(bottom), project(top));
            self.heights_below(high_near.max(high_far)) & !self.heights_below(low_near.min(low_far))
        };
        let mut lit = u64::MAX;
        let mut walk = GridWalk::new(lamp.truncate(), cell_of(lamp.truncate()), way);
        while walk.distance < 1.0 && lit != 0 {
            let (near, id) = (walk.distance, grid.stack_id(walk.cell));
            while walk.distance < 1.0 && grid.stack_id(walk.cell) == id {
                walk.advance();
            }
            for block in id.iter().flat_map(|&id| &grid.stack(id).blocks) {
                lit &= !hidden(block.bottom, block.top, near, walk.distance.min(1.0));
            }
        }
        for occluder in occluders {
            let (to_middle, crossing) = ((occluder.base - lamp).truncate(), way.perp_dot(occluder.half_span));
            let share = to_middle.perp_dot(occluder.half_span) / crossing;
            if (0.0..1.0).contains(&share) && (to_middle.perp_dot(way) / crossing).abs() <= 1.0 {
                lit &= !hidden(occluder.base.z, occluder.base.z + occluder.height, share, share);
            }
        }
        lit
    }

    fn heights_below(&self, z: f32) -> u64 {
        let count = ((z - self.lowest) / self.height_step + 1.0) as u32;
        1_u64.checked_shl(count).map_or(u64::MAX, |bit| bit - 1)
    }

    /// The share of the lamp that reaches a surface, from 0 to 1, blended between samples.
    #[inline]
    pub fn reaching(&self, point: Vec3A, normal: Vec3A) -> f32 {
        // Looking just off the surface keeps the samples inside its own block out of the blend.
        let scale = Vec3A::new(SAMPLES_PER_CELL, SAMPLES_PER_CELL, 1.0 / self.height_step);
        let first = (self.corner.as_vec2() + 0.5).extend(self.lowest * scale.z);
        let at = point * scale - Vec3A::from(first) + normal * Vec3A::new(0.5, 0.5, 1.0);
        let whole = IVec3::from(at.to_array().map(fast_floor));
        let index = (whole.y * self.side + whole.x) as usize;
        let (Some(&[a, b]), Some(&[c, d])) =
            (self.pair(index), self.pair(index.wrapping_add(self.side as usize)))
        else {
            return 0.0;
        };
        let [a, b, c, d] = [a, b, c, d].map(|heights| heights.wrapping_shr(whole.z as u32) as usize & 3);
        if a & b & c & d == 3 {
            return 1.0;
        }
        let within = at - whole.as_vec3a();
        let column = |bits: usize| [0.0, 1.0 - within.z, within.z, 1.0][bits];
        let row = |left, right| column(left) + (column(right) - column(left)) * within.x;
        row(a, b) + (row(c, d) - row(a, b)) * within.y
    }

    #[inline]
    fn pair(&self, index: usize) -> Option<&[u64; 2]> {
        self.lit.get(index..)?.first_chunk()
    }
}
