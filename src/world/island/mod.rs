//! Grows an island from a recipe and a seed. The same two give the same voxels on every platform.
//!
//! `relief` sketches the lie of the land, `automaton` grows it layer by layer, `land` gives it a trail
//! and its colours, and `dressing` sets models on it.

mod automaton;
mod dressing;
mod land;
mod recipe;
mod relief;

use glam::IVec3;

use self::dressing::Dressing;
use self::land::Land;
pub use self::recipe::{Decoration, Landmark, Palette, Recipe, Rules, Shape, Site, Zone};
use super::{Dice, Model, Voxels};
use crate::canvas::Texel;

/// The voxels that appear, or change colour, at one moment of the growth.
pub type Spurt = Vec<(IVec3, Texel)>;

pub struct Island {
    pub model: Model,
    /// Applied in turn to an empty box, these give the model.
    pub growth: Vec<Spurt>,
}

/// Trees and rocks appear in this many goes.
const DECORATION_SPURTS: usize = 12;

pub fn grow(recipe: &Recipe, seed: u64) -> Island {
    let dice = &mut Dice::new(seed);
    // Neighbouring seeds take the shapes in turn, so the next island is never more of the same.
    let shape = recipe.shapes[(seed % recipe.shapes.len() as u64) as usize];
    let relief = relief::sketch(shape, recipe.size, recipe.height, dice);
    let mut land = Land::new(automaton::grow(&relief, recipe.rules, dice), recipe, dice);
    let mut dressing = Dressing::new(&land);
    dressing.place_landmarks(&mut land, recipe, dice);
    land.lay_trail(&dressing.taken);
    dressing.scatter_decorations(&land, recipe, dice);

    let painted = land.layers();
    let bare = Texel::matte(recipe.colours.rock[0]);
    let rising = painted.iter().map(|layer| layer.iter().map(|&(at, _)| (at, bare)).collect());
    let mut growth: Vec<Spurt> = rising.collect();
    growth.extend(painted.chunks(2).map(<[Spurt]>::concat));
    growth.extend(
        dressing
            .decorations
            .chunks(dressing.decorations.len().div_ceil(DECORATION_SPURTS).max(1))
            .map(<[Spurt]>::concat),
    );
    growth.extend(dressing.landmarks);

    let top = growth.iter().flatten().map(|(at, _)| at.z).max().unwrap_or(0);
    let mut voxels = Voxels::empty(IVec3::new(recipe.size, recipe.size, top + 1));
    growth.iter().flatten().for_each(|&(at, texel)| voxels.set(at, texel));
    let voxels = voxels.grounded();
    growth.iter_mut().for_each(|spurt| spurt.retain(|&(at, _)| voxels.is_solid(at)));

    let name = format!("{} {seed}", recipe.name.as_deref().unwrap_or("Island"));
    let beacon = dressing.beacon;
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
