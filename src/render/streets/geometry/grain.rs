//! Texture for voxels that are big enough to walk on. Flat colour would hide every step.

use glam::{IVec3, Vec3};

use crate::canvas::{Texel, fast_floor};
use crate::world::math::white_noise;
use crate::world::voxel::Run;

/// Voxels from this size up are given a grain.
pub const SMALLEST_GRAINED_CELLS: f32 = 0.125;
const GRAINS_PER_VOXEL: f32 = 4.0;
const RAGGED_SHARE: f32 = 0.4;
const SPECKLED_SHARE: f32 = 0.07;
/// Smaller specks would shimmer.
pub const SMALLEST_SPECKLED_VOXEL_PIXELS: f32 = 1.2 * GRAINS_PER_VOXEL;

/// What shows at `point` of a run, in voxels.
#[inline]
pub fn grained(run: &Run, point: Vec3, is_side: bool, shows_grains: bool) -> Texel {
    if run.texel.glows() {
        return run.texel;
    }
    // A point on a face is on the edge between two grains, and the nudge settles which.
    let grain = IVec3::from((point * GRAINS_PER_VOXEL + 0.01).to_array().map(fast_floor));
    let is_among = |share: f32, salt: i32| shows_grains && white_noise(grain.truncate(), salt as u32) < share;
    // The top's colour hangs raggedly over the edge, as turf does.
    let lip_grains = || if is_among(RAGGED_SHARE, -1) { 2.0 } else { 1.0 };
    let is_top = !is_side || run.open_above && (run.top - point.z) * GRAINS_PER_VOXEL < lip_grains();
    let colour = if is_top { run.texel.colour() } else { run.texel.colour().darker() };
    Texel::matte(if is_among(SPECKLED_SHARE, grain.z) { colour.darker() } else { colour })
}
