//! Runs the stages of an island's generation in order.

use glam::IVec3;

use super::decoration::Decorator;
use super::land::{GrowthStep, Land};
use super::recipe::Recipe;
use super::{automaton, relief};
use crate::canvas::Texel;
use crate::world::math::Rng;
use crate::world::voxel::{Model, Voxels};

pub struct Island {
    pub model: Model,
    /// Applied in turn to an empty box, these give the model.
    pub growth: Vec<GrowthStep>,
}

/// Trees and rocks appear in this many steps.
const DECORATION_STEPS: usize = 12;

pub fn grow(recipe: &Recipe, seed: u64) -> Island {
    let rng = &mut Rng::new(seed);
    // Neighbouring seeds take the shapes in turn, so the next island always looks different.
    let shape = recipe.shapes[(seed % recipe.shapes.len() as u64) as usize];
    let relief = relief::sketch(shape, recipe.size, recipe.height, rng);
    let mut land = Land::new(automaton::grow(&relief, recipe.rules, rng), recipe, rng);
    let mut decorator = Decorator::new(&land);
    decorator.place_landmarks(&mut land, recipe, rng);
    land.lay_trail(&decorator.taken);
    decorator.place_decorations(&land, recipe, rng);

    let painted = land.layers();
    let bare = Texel::matte(recipe.colours.rock[0]);
    let rising = painted.iter().map(|layer| layer.iter().map(|&(at, _)| (at, bare)).collect());
    let mut growth: Vec<GrowthStep> = rising.collect();
    growth.extend(painted.chunks(2).map(<[GrowthStep]>::concat));
    growth.extend(
        decorator
            .decorations
            .chunks(decorator.decorations.len().div_ceil(DECORATION_STEPS).max(1))
            .map(<[GrowthStep]>::concat),
    );
    growth.extend(decorator.landmarks);

    let top = growth.iter().flatten().map(|(at, _)| at.z).max().unwrap_or(0);
    let mut voxels = Voxels::empty(IVec3::new(recipe.size, recipe.size, top + 1));
    growth.iter().flatten().for_each(|&(at, texel)| voxels.set(at, texel));
    let voxels = voxels.grounded();
    growth.iter_mut().for_each(|step| step.retain(|&(at, _)| voxels.is_solid(at)));

    let name = format!("{} {seed}", recipe.name.as_deref().unwrap_or("Island"));
    let beacon = decorator.beacon;
    Island {
        model: Model {
            name: Some(name),
            sea: Some(recipe.sea),
            seasons: recipe.seasons,
            beacon,
            ..Model::of_frames(vec![voxels])
        },
        growth,
    }
}
