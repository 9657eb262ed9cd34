//! Levels, models and island recipes as Bevy assets.
//!
//! An entity holds the handle of what it shows, and systems build the rest when that handle is `Changed`.
//! [`follow_asset_events`] marks it so when the asset is modified, so one system serves to spawn and to reload.

use bevy::ecs::schedule::SystemConfigs;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::file::Scene;
use crate::formats::load::ContentSource;
use crate::world::island::Recipe;
use crate::world::level::Level;
use crate::world::voxel::Model;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>().init_asset::<ModelAsset>().init_asset::<RecipeAsset>();
}

#[derive(Asset, TypePath, Deref)]
pub struct LevelAsset(pub Level);

#[derive(Asset, TypePath, Deref)]
pub struct ModelAsset(pub Model);

#[derive(Asset, TypePath, Deref)]
pub struct RecipeAsset(pub Recipe);

#[derive(Clone)]
pub enum SceneHandle {
    Level(Handle<LevelAsset>),
    Model(Handle<ModelAsset>),
    Island(Handle<RecipeAsset>),
}

#[derive(SystemParam)]
pub struct SceneAssets<'w> {
    levels: ResMut<'w, Assets<LevelAsset>>,
    models: ResMut<'w, Assets<ModelAsset>>,
    recipes: ResMut<'w, Assets<RecipeAsset>>,
}

impl SceneAssets<'_> {
    pub fn add(&mut self, scene: Scene) -> SceneHandle {
        match scene {
            Scene::Level(level) => SceneHandle::Level(self.levels.add(LevelAsset(*level))),
            Scene::Model(model) => SceneHandle::Model(self.models.add(ModelAsset(*model))),
            Scene::Island(recipe) => SceneHandle::Island(self.recipes.add(RecipeAsset(*recipe))),
        }
    }

    /// Replaces the asset behind `handle`, or gives `scene` back if it is of another kind.
    pub fn replace(&mut self, handle: &SceneHandle, scene: Scene) -> Result<(), Scene> {
        match (handle, scene) {
            (SceneHandle::Level(handle), Scene::Level(level)) => {
                self.levels.insert(handle, LevelAsset(*level))
            }
            (SceneHandle::Model(handle), Scene::Model(model)) => {
                self.models.insert(handle, ModelAsset(*model))
            }
            (SceneHandle::Island(handle), Scene::Island(recipe)) => {
                self.recipes.insert(handle, RecipeAsset(*recipe))
            }
            (_, scene) => return Err(scene),
        }
        Ok(())
    }
}

/// Systems that mark each `Handle<A>` as changed if its asset has been modified.
pub fn follow_asset_events<A: Asset>() -> SystemConfigs {
    // Bevy sends asset events at the end of the frame. Sending them now shows an edit one frame sooner.
    (Assets::<A>::asset_events, mark_modified::<A>).chain()
}

fn mark_modified<A: Asset>(mut events: EventReader<AssetEvent<A>>, mut handles: Query<&mut Handle<A>>) {
    for event in events.read() {
        for mut handle in handles.iter_mut().filter(|handle| event.is_modified(handle.id())) {
            handle.set_changed();
        }
    }
}

/// A run condition: an entity's `Handle<A>` is new, or its asset has been modified.
pub fn handle_changed<A: Asset>(handles: Query<(), Changed<Handle<A>>>) -> bool {
    !handles.is_empty()
}

/// Where files are loaded from.
#[derive(Resource, Deref)]
pub struct Content(pub ContentSource);
