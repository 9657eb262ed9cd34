//! A landmark or a tree, turned and put in its place on an island.

use glam::{IVec2, IVec3};

use super::growth::GrowthStep;
use crate::world::math::{Angle, Pose, Side, cells_between};
use crate::world::voxel::Model;

/// A model with the middle of its base at `base`, and its front to `front`.
#[derive(Clone, Copy)]
pub struct PlacedModel<'a> {
    pub model: &'a Model,
    pub base: IVec3,
    pub front: Side,
}

impl PlacedModel<'_> {
    /// Where one of its voxels is on the island.
    pub fn place(&self, at: IVec3) -> IVec3 {
        let (offset, south) =
            (at.truncate() - self.model.voxels.size().truncate() / 2, self.front.outwards());
        self.base + (south * offset.y - south.perp() * offset.x).extend(at.z)
    }

    pub fn footprint(&self, margin: i32) -> impl Iterator<Item = IVec2> {
        let size = self.model.voxels.size().truncate();
        cells_between(IVec2::splat(-margin), size - 1 + margin).map(|at| self.place(at.extend(0)).truncate())
    }

    /// The exact middle of its base, and its yaw.
    pub fn pose(&self) -> Pose {
        let last = self.model.voxels.size().truncate() - 1;
        let corners = self.place(IVec3::ZERO) + self.place(last.extend(0)) + IVec3::new(1, 1, 0);
        Pose { position: corners.as_vec3() / 2.0, angle: Angle::yaw_facing(self.front.outwards().as_vec2()) }
    }

    /// Its voxels, without those that would be under ground of this height.
    pub fn voxels(&self, ground: impl Fn(IVec2) -> i32) -> GrowthStep {
        let placed = self.model.voxels.solids().map(|(at, texel)| (self.place(at), texel));
        placed.filter(|(at, _)| at.z >= ground(at.truncate())).collect()
    }

    /// Whether its north row is on a low beach, and its southern two thirds are over the sea.
    pub fn is_moored(&self, ground: impl Fn(IVec2) -> i32) -> bool {
        let size = self.model.voxels.size();
        let height_under = |x, y| ground(self.place(IVec3::new(x, y, 0)).truncate());
        self.base.z == 0
            && height_under(size.x / 2, 0) == 1
            && cells_between(IVec2::new(0, size.y / 3), size.truncate() - 1)
                .all(|at| height_under(at.x, at.y) == 0)
    }
}
