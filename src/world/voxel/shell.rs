//! The outside of a model. The turntable draws only this, so its cost follows the surface, not the volume.

use glam::{IVec3, Vec3};

use super::voxels::Voxels;
use crate::canvas::Texel;
use crate::world::math::Side;

/// Some of a voxel's four sides and its top. Nothing is ever seen from below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faces(u8);

impl From<Side> for Faces {
    fn from(side: Side) -> Self {
        Self(1 << side as u8)
    }
}

impl Faces {
    pub const TOP: Self = Self(1 << 4);

    pub fn sides(include: impl Fn(Side) -> bool) -> Self {
        Self(Side::ALL.into_iter().filter(|&side| include(side)).map(|side| Self::from(side).0).sum())
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct ShellVoxel {
    pub at: IVec3,
    pub texel: Texel,
    /// The faces that meet the air.
    pub open: Faces,
    /// The sides that are a step only one voxel high, on a slope rather than a wall.
    pub steps: Faces,
}

#[derive(Debug)]
pub struct Shell {
    pub size: IVec3,
    /// Those with an open face come first.
    voxels: Vec<ShellVoxel>,
    exposed: usize,
    /// How far the solid part reaches from the upright axis through the middle.
    pub radius: f32,
}

impl Shell {
    pub fn new(model: &Voxels) -> Self {
        let shell = model.outermost().map(|(at, texel)| {
            let sides = Faces::sides(|side| !model.is_solid(at + side.outwards().extend(0)));
            let top = if model.is_solid(at + IVec3::Z) { Faces::default() } else { Faces::TOP };
            let is_step = |side: Side| {
                top == Faces::TOP && (at.z == 0 || model.is_solid(at + side.outwards().extend(-1)))
            };
            ShellVoxel { at, texel, open: sides.union(top), steps: Faces::sides(is_step) }
        });
        let (mut voxels, buried): (Vec<_>, Vec<_>) = shell.partition(|voxel| voxel.open != Faces::default());
        let (exposed, size) = (voxels.len(), model.size());
        let middle = (size.as_vec3() - 1.0) / 2.0;
        let from_axis =
            |voxel: &ShellVoxel| ((voxel.at.as_vec3() - middle).abs() + Vec3::splat(0.5)).truncate().length();
        let radius = voxels.iter().map(from_axis).fold(1.0, f32::max);
        voxels.extend(buried);
        Self { size, voxels, exposed, radius }
    }

    /// The voxels with a face in the air: all that can be seen of cubes.
    pub fn exposed(&self) -> &[ShellVoxel] {
        &self.voxels[..self.exposed]
    }

    /// Those too that touch the air only at an edge or corner, which the article's squares let show.
    pub fn all(&self) -> &[ShellVoxel] {
        &self.voxels
    }
}
