//! Draws a model as true cubes, a ray for each pixel, so that an author can point at one face of one voxel.

use glam::{IVec2, IVec3, Vec2, Vec3};

use crate::canvas::Colour;
use crate::world::math::Angle;
use crate::world::player::OrbitView;
use crate::world::voxel::{VoxelHit, Voxels};

/// An orthographic view of a model's whole box.
#[derive(Clone, Copy, Debug)]
pub struct CubeView {
    /// Pixels to a voxel.
    pub unit: f32,
    /// The middle of the box, and where it lands.
    middle: Vec3,
    centre: Vec2,
    right: Vec3,
    down: Vec3,
    ahead: Vec3,
}

impl CubeView {
    /// At a zoom of 1, the box about fills `room` pixels around `centre`.
    pub fn new(size: IVec3, view: &OrbitView, centre: Vec2, room: Vec2) -> Self {
        let [turn, tilt] =
            [view.angle, Angle::EAST.turned(view.pitch)].map(|angle| angle.cos_sin().as_vec2());
        let (size, towards) = (size.as_vec3(), Vec2::new(turn.y, turn.x));
        let across = size.truncate().length();
        Self {
            unit: view.zoom * (room / Vec2::new(across, size.z * 0.85 + across * 0.5)).min_element(),
            middle: size / 2.0,
            centre: centre + view.pan * view.zoom,
            right: Vec3::new(turn.x, -turn.y, 0.0),
            down: (towards * tilt.y).extend(-tilt.x),
            ahead: -(towards * tilt.x).extend(tilt.y),
        }
    }

    /// `point` is in voxels from the box's corner.
    pub fn pixel_of(&self, point: Vec3) -> Vec2 {
        let offset = point - self.middle;
        self.centre + Vec2::new(offset.dot(self.right), offset.dot(self.down)) * self.unit
    }

    /// The voxel that a pixel shows, of those that `shows` accepts.
    pub fn voxel_at(&self, voxels: &Voxels, pixel: IVec2, shows: impl Fn(IVec3) -> bool) -> Option<VoxelHit> {
        VoxelHit::along(voxels.size(), self.origin(pixel), self.ahead, |at| voxels.is_solid(at) && shows(at))
    }

    /// Where a pixel's ray crosses the bottom of a layer.
    pub fn point_on_layer(&self, pixel: IVec2, layer: i32) -> Vec3 {
        let origin = self.origin(pixel);
        origin + self.ahead * (layer as f32 - origin.z) / self.ahead.z
    }

    /// A face's own colour, or a darker one if it is turned to the right.
    pub fn colour_of(&self, voxels: &Voxels, hit: VoxelHit) -> Colour {
        let texel = voxels.get(hit.at);
        texel.colour().darker_by(u32::from(hit.normal.as_vec3().dot(self.right) > 0.0 && !texel.glows()))
    }

    fn origin(&self, pixel: IVec2) -> Vec3 {
        let offset = (pixel.as_vec2() + 0.5 - self.centre) / self.unit;
        self.middle + self.right * offset.x + self.down * offset.y
    }
}
