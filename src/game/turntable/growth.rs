//! Grows the exhibit's model from its recipe, and reveals it step by step. `world::island` decides what grows.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::exhibit::{GrownVoxels, Shells};
use crate::formats::documents::grow_island;
use crate::game::input::TickInput;
use crate::game::scene::{Content, Intro, ModelAsset, RecipeAsset, SceneEntry, follow_asset_events};
use crate::game::schedule::{Load, LoadScene, MoveStep, Tick, orbiting};
use crate::world::island::{GrowthStep, Island, Recipe};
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
        (change_seed.in_set(Tick::Act).run_if(orbiting), reveal_growth.in_set(MoveStep::Turntable)),
    );
}

/// The seed of the island on show.
#[derive(Component)]
pub struct IslandSeed {
    pub seed: u64,
    /// The recipe's own seed when this island grew, to tell whether a reload has edited it.
    in_recipe: u64,
}

impl IslandSeed {
    /// The stem of the name that the island is saved under, in the current folder.
    pub fn file_stem(&self) -> String {
        format!("island-{}", self.seed)
    }
}

/// The seeds that were on show before this one, the latest last.
#[derive(Component, Default)]
struct EarlierSeeds(Vec<u64>);

/// An island that is still appearing.
#[derive(Component)]
struct Growing {
    steps: Vec<GrowthStep>,
    ticks: usize,
}

#[derive(SystemParam)]
struct IslandBuilder<'w, 's> {
    commands: Commands<'w, 's>,
    models: ResMut<'w, Assets<ModelAsset>>,
    content: Res<'w, Content>,
}

impl IslandBuilder<'_, '_> {
    fn grow(&mut self, exhibit: Entity, recipe: &Recipe, seed: u64, intro: Intro) {
        let shown = IslandSeed { seed, in_recipe: recipe.seed };
        let home = format!("{}.ron", shown.file_stem());
        let Island { model, growth } = grow_island(recipe, seed, home.as_ref(), &self.content);
        let mut exhibit = self.commands.entity(exhibit);
        match intro {
            Intro::Play => exhibit.insert((
                GrownVoxels(Voxels::empty(model.voxels.size())),
                Growing { steps: growth, ticks: 0 },
            )),
            Intro::Skip => exhibit.remove::<(GrownVoxels, Growing)>(),
        };
        exhibit.insert((self.models.add(ModelAsset(model)), shown));
    }
}

fn grow_from_recipe(
    mut builder: IslandBuilder,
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
        builder.grow(entity, recipe, seed, intro);
        if shown.is_none() {
            builder.commands.entity(entity).insert(EarlierSeeds::default());
        }
    }
}

fn change_seed(
    mut builder: IslandBuilder,
    (input, recipes): (Res<TickInput>, Res<Assets<RecipeAsset>>),
    mut islands: Query<(Entity, &Handle<RecipeAsset>, &IslandSeed, &mut EarlierSeeds)>,
) {
    for (entity, handle, &IslandSeed { seed, .. }, mut earlier) in &mut islands {
        let next = input.pressed(Button::NewIsland).then_some(seed.wrapping_add(1));
        let wanted = match input.typed_seed().or(next) {
            Some(wanted) => {
                earlier.0.push(seed);
                wanted
            }
            None if input.pressed(Button::PreviousIsland) && (seed > 0 || !earlier.0.is_empty()) => {
                earlier.0.pop().unwrap_or_else(|| seed - 1)
            }
            None => continue,
        };
        if let Some(recipe) = recipes.get(handle) {
            builder.grow(entity, recipe, wanted, Intro::Play);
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
