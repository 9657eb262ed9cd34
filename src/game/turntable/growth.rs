//! Grows islands in view. What grows is `world::island`'s business.

use bevy::prelude::*;

use super::{Showing, orbiting, show_model};
use crate::game::assets::{Arrival, Intro, RecipeAsset};
use crate::game::controls::pressed;
use crate::game::schedule::Tick;
use crate::world::island::{GrowthStep, Island, Recipe, grow};
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::Button;
use crate::world::voxel::Voxels;

const GROWING_TICKS: usize = 4 * TICKS_PER_SECOND as usize;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        grow_another.in_set(Tick::Act).run_if(orbiting.and_then(pressed(Button::NewIsland))),
    )
    .add_systems(FixedUpdate, keep_growing.in_set(Tick::Move));
}

/// Marks an exhibit that came from a recipe.
#[derive(Component, Clone)]
pub struct Grown {
    pub seed: u64,
    recipe: Handle<RecipeAsset>,
}

/// An island that is still appearing.
#[derive(Component)]
pub struct Growing {
    so_far: Voxels,
    steps: Vec<GrowthStep>,
    ticks: usize,
}

pub fn show_island(world: &mut World, recipe: Recipe, arrival: Arrival) {
    let earlier = world.query::<&Grown>().iter(world).next().cloned();
    let mut recipes = world.resource_mut::<Assets<RecipeAsset>>();
    let is_same_seed =
        |earlier: &Grown| recipes.get(&earlier.recipe).is_some_and(|old| old.seed == recipe.seed);
    let (seed, intro) = match (arrival, earlier) {
        (Arrival::Fresh(view, intro), _) => (view.seed.unwrap_or(recipe.seed), intro),
        // The island on show stays on show, unless it is the seed itself that was edited.
        (Arrival::Reload, Some(earlier)) if is_same_seed(&earlier) => (earlier.seed, Intro::Skip),
        (Arrival::Reload, _) => (recipe.seed, Intro::Skip),
    };
    let recipe = recipes.add(RecipeAsset(recipe));
    plant(world, Grown { seed, recipe }, arrival, intro);
}

fn grow_another(world: &mut World) {
    if let Some(grown) = world.query::<&Grown>().iter(world).next().cloned() {
        plant(world, Grown { seed: grown.seed.wrapping_add(1), ..grown }, Arrival::Reload, Intro::Play);
    }
}

fn plant(world: &mut World, grown: Grown, arrival: Arrival, intro: Intro) {
    let Some(recipe) = world.resource::<Assets<RecipeAsset>>().get(&grown.recipe) else { return };
    let Island { model, growth } = grow(recipe, grown.seed);
    let so_far = Voxels::empty(model.voxels.size());
    let exhibit = show_model(world, model, arrival);
    let mut exhibit = world.entity_mut(exhibit);
    exhibit.insert(grown);
    if intro == Intro::Play {
        exhibit.insert((Showing::new(&so_far, &[]), Growing { so_far, steps: growth, ticks: 0 }));
    }
}

fn keep_growing(mut commands: Commands, mut islands: Query<(Entity, &mut Growing, &mut Showing)>) {
    for (entity, mut growing, mut showing) in &mut islands {
        let Growing { so_far, steps, ticks } = &mut *growing;
        let due = |ticks: usize| steps.len() * ticks / GROWING_TICKS;
        let now = &steps[due(*ticks)..due(*ticks + 1)];
        if !now.is_empty() {
            now.iter().flatten().for_each(|&(at, texel)| so_far.set(at, texel));
            *showing = Showing::new(so_far, &[]);
        }
        *ticks += 1;
        if *ticks == GROWING_TICKS {
            commands.entity(entity).remove::<Growing>();
        }
    }
}
