//! The part of a model's box that its voxels fill, which the camera frames and turns about.

use glam::{IVec3, Vec2, Vec3};

use crate::world::voxel::Shell;

/// It holds every frame of the finished model, so the view keeps still while an island grows.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    /// The whole box, which is what `--plain` frames.
    pub size: IVec3,
    /// The upright axis through the voxels, from the box's corner.
    pub middle: Vec2,
    /// How far the voxels reach from that axis.
    pub radius: f32,
    /// The layer that stands on the ground, and how many there are from it up.
    pub floor: i32,
    pub layers: i32,
}

impl Framing {
    /// `frames` must not be empty. A sea lies under the box's bottom layer, wherever the voxels begin.
    pub fn new(frames: &[Shell], has_sea: bool) -> Self {
        let size = frames[0].size;
        let places = || frames.iter().flat_map(Shell::exposed).map(|voxel| voxel.at);
        let start = places().reduce(IVec3::min).unwrap_or(IVec3::ZERO);
        let end = places().reduce(IVec3::max).map_or(size, |last| last + 1);
        let middle = (start + end).truncate().as_vec2() / 2.0;
        let farthest_corner = |at: IVec3| ((at.truncate().as_vec2() + 0.5 - middle).abs() + 0.5).length();
        let floor = if has_sea { 0 } else { start.z };
        Self {
            size,
            middle,
            radius: places().map(farthest_corner).fold(1.0, f32::max),
            floor,
            layers: end.z - floor,
        }
    }

    /// The point that the camera looks at, from the box's corner.
    pub fn centre(&self) -> Vec3 {
        self.middle.extend(self.floor as f32 + self.layers as f32 / 2.0)
    }
}
