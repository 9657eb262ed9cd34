//! The order in which an island's voxels appear: bare rock, its colours, the plants, and then each landmark.

use glam::{IVec2, IVec3};

use crate::canvas::{Colour, Texel};
use crate::world::voxel::{Model, Voxels};

/// Trees and rocks appear in this many steps.
const DECORATION_STEPS: usize = 12;

/// The voxels that appear, or change colour, at one moment of the growth.
pub type GrowthStep = Vec<(IVec3, Texel)>;

pub struct Island {
    pub model: Model,
    /// Applied in turn to an empty box, these give the model.
    pub growth: Vec<GrowthStep>,
}

pub struct IslandParts {
    pub size: IVec2,
    /// The ground in its colours, from the bottom layer up.
    pub layers: Vec<GrowthStep>,
    pub bare_rock: Colour,
    pub decorations: Vec<GrowthStep>,
    pub landmarks: Vec<GrowthStep>,
}

impl IslandParts {
    /// Whatever would not be joined to the ground is dropped.
    pub fn assemble(self) -> Island {
        let Self { size, layers, decorations, landmarks, .. } = self;
        let bare = Texel::matte(self.bare_rock);
        let rising = layers.iter().map(|layer| layer.iter().map(|&(at, _)| (at, bare)).collect());
        let mut growth: Vec<GrowthStep> = rising.collect();
        growth.extend(layers.chunks(2).map(<[GrowthStep]>::concat));
        let at_once = decorations.len().div_ceil(DECORATION_STEPS).max(1);
        growth.extend(decorations.chunks(at_once).map(<[GrowthStep]>::concat));
        growth.extend(landmarks);

        let top = growth.iter().flatten().map(|(at, _)| at.z).max().unwrap_or(0);
        let mut voxels = Voxels::empty(size.extend(top + 1));
        growth.iter().flatten().for_each(|&(at, texel)| voxels.set(at, texel));
        let voxels = voxels.grounded();
        growth.iter_mut().for_each(|step| step.retain(|&(at, _)| voxels.is_solid(at)));
        Island { model: Model::of_frames(vec![voxels]), growth }
    }
}
