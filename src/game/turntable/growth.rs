//! Grows the exhibit's model from its recipe, and reveals it step by step. `world::island` decides what grows.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::exhibit::{GrownVoxels, Shells};
use crate::game::input::pressed;
use crate::game::scene::{Intro, ModelAsset, RecipeAsset, SceneEntry, follow_asset_events};
use crate::game::schedule::{Load, LoadScene, MoveStep, Tick, orbiting};
use crate::world::island::{GrowthStep, Island, Recipe, grow};
use crate::world::math::TICKS_PER_SECOND;
use crate::world::player::Button;
use crate::world::voxel::Voxels;

const GROWING_TICKS: usize = 4 * TICKS_PER_SECOND as usize;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        LoadScene,
        (follow_asset_events::<RecipeAsset>(), grow_from_recipe).chain().in_set(Load::Islands),
    )
    .add_systems(
        FixedUpdate,
        (
            grow_next_seed.in_set(Tick::Act).run_if(orbiting).run_if(pressed(Button::NewIsland)),
            reveal_growth.in_set(MoveStep::Turntable),
        ),
    );
}

/// The seed of the island on show.
#[derive(Component)]
pub struct IslandSeed {
    pub seed: u64,
    /// The recipe's own seed when this island grew, to tell whether a reload has edited it.
    in_recipe: u64,
}

/// An island that is still appearing.
#[derive(Component)]
struct Growing {
    steps: Vec<GrowthStep>,
    ticks: usize,
}

#[derive(SystemParam)]
struct Grower<'w, 's> {
    commands: Commands<'w, 's>,
    models: ResMut<'w, Assets<ModelAsset>>,
}

impl Grower<'_, '_> {
    fn grow(&mut self, exhibit: Entity, recipe: &Recipe, seed: u64, intro: Intro) {
        let Island { model, growth } = grow(recipe, seed);
        let mut exhibit = self.commands.entity(exhibit);
        match intro {
            Intro::Play => exhibit.insert((
                GrownVoxels(Voxels::empty(model.voxels.size())),
                Growing { steps: growth, ticks: 0 },
            )),
            Intro::Skip => exhibit.remove::<(GrownVoxels, Growing)>(),
        };
        exhibit.insert((self.models.add(ModelAsset(model)), IslandSeed { seed, in_recipe: recipe.seed }));
    }
}

fn grow_from_recipe(
    mut grower: Grower,
    (entry, recipes): (Option<Res<SceneEntry>>, Res<Assets<RecipeAsset>>),
    islands: Query<(Entity, &Handle<RecipeAsset>, Option<&IslandSeed>), Changed<Handle<RecipeAsset>>>,
) {
    for (entity, handle, shown) in &islands {
        let Some((recipe, entry)) = recipes.get(handle).zip(entry.as_ref()) else { continue };
        let (seed, intro) = match shown {
            None => (entry.view.seed.unwrap_or(recipe.seed), entry.intro),
            // A reload keeps the seed that is on show, unless the recipe's seed is what was edited.
            Some(shown) if shown.in_recipe == recipe.seed => (shown.seed, Intro::Skip),
            Some(_) => (recipe.seed, Intro::Skip),
        };
        grower.grow(entity, recipe, seed, intro);
    }
}

fn grow_next_seed(
    mut grower: Grower,
    recipes: Res<Assets<RecipeAsset>>,
    islands: Query<(Entity, &Handle<RecipeAsset>, &IslandSeed)>,
) {
    for (entity, handle, shown) in &islands {
        if let Some(recipe) = recipes.get(handle) {
            grower.grow(entity, recipe, shown.seed.wrapping_add(1), Intro::Play);
        }
    }
}

fn reveal_growth(
    mut commands: Commands,
    mut islands: Query<(Entity, &mut Growing, &mut GrownVoxels, &mut Shells)>,
) {
    for (entity, mut growing, mut grown, mut shells) in &mut islands {
        let Growing { steps, ticks } = &mut *growing;
        let due = |ticks: usize| steps.len() * ticks / GROWING_TICKS;
        let now = &steps[due(*ticks)..due(*ticks + 1)];
        if !now.is_empty() {
            now.iter().flatten().for_each(|&(at, texel)| grown.0.set(at, texel));
            *shells = Shells::new(&grown.0, &[]);
        }
        *ticks += 1;
        if *ticks == GROWING_TICKS {
            commands.entity(entity).remove::<(GrownVoxels, Growing)>();
        }
    }
}
