//! Texture for voxels that are big enough to walk on. Flat colour would hide every step.

use glam::{IVec2, Vec3};

use crate::canvas::Texel;
use crate::world::Run;
use crate::world::noise::scatter;

/// Voxels from this size up are given a grain.
pub(super) const SMALLEST_GRAINED_CELLS: f32 = 0.125;
const GRAINS_PER_VOXEL: f32 = 4.0;
const SPECKLED_SHARE: f32 = 0.07;
/// Smaller specks would shimmer.
const SMALLEST_SPECK_PIXELS: f32 = 1.2;

/// What shows at `point` of a run, in voxels, where a voxel spans `voxel_pixels`.
pub(super) fn grained(run: &Run, point: Vec3, is_side: bool, voxel_pixels: f32) -> Texel {
    if run.texel.glows() {
        return run.texel;
    }
    // A point on a face is on the edge between two grains, and the nudge settles which.
    let grain = (point * GRAINS_PER_VOXEL + 0.01).as_ivec3();
    let chance = |at: IVec2, salt: i32| match voxel_pixels / GRAINS_PER_VOXEL < SMALLEST_SPECK_PIXELS {
        true => 1.0,
        false => scatter(at, salt as u32),
    };
    // The top's colour hangs raggedly over the edge, as turf does.
    let lip_grains = if chance(grain.truncate(), -1) < 0.4 { 2.0 } else { 1.0 };
    let is_top = !is_side || run.open_above && (run.top - point.z) * GRAINS_PER_VOXEL < lip_grains;
    let steps = u32::from(!is_top) + u32::from(chance(grain.truncate(), grain.z) < SPECKLED_SHARE);
    Texel::matte(run.texel.colour().darker_by(steps))
}
