//! The order in which an island's voxels appear: bare rock, its colours, the plants, and then each landmark.

use glam::{IVec2, IVec3};

use crate::canvas::{Colour, ColourSet, Texel};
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
    /// In a model's file a colour glows everywhere or nowhere. So that a saved island looks the same, a matte
    /// voxel of a colour that glows elsewhere takes the nearest colour that does not.
    pub fn with_glow_by_colour(mut self) -> Self {
        let steps = [&mut self.layers, &mut self.decorations, &mut self.landmarks].into_iter().flatten();
        let (glowing, matte): (Vec<_>, Vec<_>) =
            steps.flatten().map(|(_, texel)| texel).partition(|texel| texel.glows());
        let glow: ColourSet = glowing.into_iter().map(|texel| texel.colour()).collect();
        let spare: ColourSet = Colour::ALL
            .into_iter()
            .filter(|&colour| colour != Colour::BLACK && !glow.contains(colour))
            .collect();
        for texel in matte.into_iter().filter(|texel| glow.contains(texel.colour())) {
            *texel = Texel::matte(spare.nearest(texel.colour().oklab()));
        }
        self
    }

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
