//! The outside of a model. The turntable draws only this, so its cost follows the surface, not the volume.

use enumflags2::{BitFlags, bitflags};
use glam::IVec3;

use super::voxels::Voxels;
use crate::canvas::Texel;
use crate::world::math::Side;

/// A voxel's top, or one of its sides. The turntable never sees a model from below.
#[bitflags]
#[repr(u8)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    East,
    North,
    West,
    South,
    Top,
}

pub type Faces = BitFlags<Face>;

impl From<Side> for Face {
    #[inline]
    fn from(side: Side) -> Self {
        match side {
            Side::East => Self::East,
            Side::North => Self::North,
            Side::West => Self::West,
            Side::South => Self::South,
        }
    }
}

impl Face {
    /// The sides that `include` accepts.
    pub fn sides(include: impl Fn(Side) -> bool) -> Faces {
        Side::ALL.into_iter().filter(|&side| include(side)).map(Self::from).collect()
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
}

impl Shell {
    pub fn new(model: &Voxels) -> Self {
        let shell = model.outermost().map(|(at, texel)| {
            let sides = Face::sides(|side| !model.is_solid(at + side.outwards().extend(0)));
            let top = if model.is_solid(at + IVec3::Z) { Faces::EMPTY } else { Face::Top.into() };
            let is_step = |side: Side| {
                top == Face::Top && (at.z == 0 || model.is_solid(at + side.outwards().extend(-1)))
            };
            ShellVoxel { at, texel, open: sides | top, steps: Face::sides(is_step) }
        });
        let (mut voxels, buried): (Vec<_>, Vec<_>) = shell.partition(|voxel| !voxel.open.is_empty());
        let (exposed, size) = (voxels.len(), model.size());
        voxels.extend(buried);
        Self { size, voxels, exposed }
    }

    /// The voxels with a face in the air: all that can be seen of cubes.
    pub fn exposed(&self) -> &[ShellVoxel] {
        &self.voxels[..self.exposed]
    }

    /// The exposed voxels, and those that touch the air only at an edge or corner: `--plain` can show them.
    pub fn all(&self) -> &[ShellVoxel] {
        &self.voxels
    }
}
