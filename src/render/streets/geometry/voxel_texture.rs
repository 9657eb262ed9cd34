//! Texture for a terrain's voxels. Flat colour would hide every step.

use glam::{IVec3, Vec3};

use crate::canvas::{Texel, fast_floor};
use crate::world::math::white_noise;
use crate::world::voxel::Run;

/// Voxels from this size up are textured.
pub const SMALLEST_TEXTURED_CELLS: f32 = 0.125;
const TEXELS_PER_VOXEL: f32 = 4.0;
const RAGGED_SHARE: f32 = 0.4;
const SPECKLED_SHARE: f32 = 0.07;
/// Smaller specks would shimmer.
pub const SMALLEST_SPECKLED_VOXEL_PIXELS: f32 = 1.2 * TEXELS_PER_VOXEL;

/// The texel at `point` on the surface of a run. `point` is in voxels.
#[inline(always)]
pub fn surface_texel(run: &Run, point: Vec3, is_side: bool, shows_specks: bool) -> Texel {
    if run.texel.glows() {
        return run.texel;
    }
    // A point on a face is on the edge between two texels, and the 0.01 always picks the same one.
    let texel_at = IVec3::from((point * TEXELS_PER_VOXEL + 0.01).to_array().map(fast_floor));
    let is_among =
        |share: f32, salt: i32| shows_specks && white_noise(texel_at.truncate(), salt as u32) < share;
    // The top's colour hangs raggedly over the edge, as turf does.
    let lip_texels = || if is_among(RAGGED_SHARE, -1) { 2.0 } else { 1.0 };
    let is_top = !is_side || run.open_above && (run.top - point.z) * TEXELS_PER_VOXEL < lip_texels();
    let colour = if is_top { run.texel.colour() } else { run.texel.colour().darker() };
    Texel::matte(if is_among(SPECKLED_SHARE, texel_at.z) { colour.darker() } else { colour })
}
