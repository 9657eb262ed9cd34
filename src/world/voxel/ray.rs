//! The first voxel that a ray meets.

use glam::{IVec3, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VoxelHit {
    pub at: IVec3,
    /// The way that the face it came in by points.
    pub normal: IVec3,
}

impl VoxelHit {
    /// Follows the whole line through `origin` across a box of `size`, until a voxel `is_solid`.
    pub fn along(size: IVec3, origin: Vec3, way: Vec3, is_solid: impl Fn(IVec3) -> bool) -> Option<Self> {
        // An axis that the ray does not move along would divide 0 by 0.
        let way = Vec3::select(way.cmpeq(Vec3::ZERO), Vec3::splat(1e-6), way);
        let (low, high) = (-origin / way, (size.as_vec3() - origin) / way);
        let (enters, step) = (low.min(high), way.signum().as_ivec3());
        let distance = enters.max_element();
        if distance >= low.max(high).min_element() {
            return None;
        }
        let mut axis = (0..3).find(|&axis| enters[axis] == distance)?;
        let mut at = (origin + way * distance).as_ivec3().clamp(IVec3::ZERO, size - 1);
        while !is_solid(at) {
            let leaves = ((at + step.max(IVec3::ZERO)).as_vec3() - origin) / way;
            axis = (0..3).find(|&axis| leaves[axis] == leaves.min_element())?;
            at[axis] += step[axis];
            if !(0..size[axis]).contains(&at[axis]) {
                return None;
            }
        }
        Some(Self { at, normal: -IVec3::AXES[axis] * step })
    }
}
