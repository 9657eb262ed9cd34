//! Turns what `formats` loaded into Bevy assets, and hands them to the mode that shows them.
//! Watching files is `window::reload`'s business.

use std::path::Path;
use std::sync::Arc;

use bevy::ecs::system::Command;
use bevy::prelude::*;

use super::schedule::Clock;
use super::screen::DrawStyle;
use super::{streets, turntable};
use crate::canvas::Texture;
use crate::formats::documents::Document;
use crate::formats::load::{ContentSource, LoadResult};
use crate::formats::ron::Diagnostic;
use crate::platform::files::TriedPath;
use crate::render::style::Style;
use crate::world::island::Recipe;
use crate::world::level::Level;
use crate::world::math::Angle;
use crate::world::story::Origin;
use crate::world::voxel::Model;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>()
        .init_asset::<TextureAsset>()
        .init_asset::<ModelAsset>()
        .init_asset::<RecipeAsset>()
        // Not `add_event`, which would drop those that are not read within two frames.
        .init_resource::<Events<AlsoLoaded>>();
}

#[derive(Asset, TypePath)]
pub struct LevelAsset {
    pub level: Arc<Level>,
    /// In the order that the level's `TextureId`s count.
    pub textures: Vec<Handle<TextureAsset>>,
}

#[derive(Asset, TypePath, Deref)]
pub struct TextureAsset(Arc<Texture>);

#[derive(Asset, TypePath)]
pub struct ModelAsset(pub Model);

#[derive(Asset, TypePath, Deref)]
pub struct RecipeAsset(pub Recipe);

#[derive(Resource, Deref)]
pub struct ContentFolder(pub ContentSource);

/// The game has loaded a further file by itself, which is now in use too.
#[derive(Event)]
pub struct AlsoLoaded {
    pub tried: Vec<TriedPath>,
    pub diagnostics: Vec<Diagnostic>,
    /// That file, if it has taken the place of the one being played.
    pub now_playing: Option<Origin>,
}

/// A document that can be shown.
pub enum Scene {
    Level(Box<Level>),
    Model(Box<Model>),
    Island(Box<Recipe>),
}

impl Scene {
    /// Takes the document that was loaded from `file`, or adds an error if it is of another kind.
    pub fn take(loaded: &mut LoadResult<Document>, file: &Path) -> Option<Self> {
        match loaded.document.take()? {
            Document::Level(level) => Some(Self::Level(level)),
            Document::Model(model) => Some(Self::Model(model)),
            Document::Island(recipe) => Some(Self::Island(recipe)),
            other => loaded.refuse(file, &other, "a Level, Model or Island"),
        }
    }
}

/// How to look at something at first. What is left out comes from the file, or has a default.
#[derive(Clone, Copy, Debug, Default)]
pub struct ViewRequest {
    pub at: Option<(Vec2, Option<f32>)>,
    pub angle: Option<Angle>,
    pub pitch: Option<f32>,
    pub eye_height: Option<f32>,
    pub field_of_view_degrees: Option<f32>,
    pub zoom: Option<f32>,
    pub seed: Option<u64>,
    pub style: Style,
}

#[derive(Clone, Copy, Debug)]
pub enum Arrival {
    Fresh(ViewRequest, Intro),
    /// A newer version of what is showing: the view stays as it is.
    Reload,
}

impl Arrival {
    pub fn plays_intro(self) -> bool {
        matches!(self, Self::Fresh(_, Intro::Play))
    }

    /// The view to start from, or `None` to keep the one there is. A file may change its kind, and
    /// then there is `none_to_keep`.
    pub fn fresh_view(self, none_to_keep: bool) -> Option<ViewRequest> {
        match self {
            Self::Fresh(view, _) => Some(view),
            Self::Reload => none_to_keep.then(ViewRequest::default),
        }
    }
}

/// Whether an island is seen to grow and a set to switch on, or they start as they would end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intro {
    Play,
    Skip,
}

/// Starts showing something.
pub struct Show(pub Scene, pub Arrival);

impl Command for Show {
    fn apply(self, world: &mut World) {
        let Self(scene, arrival) = self;
        if let Arrival::Fresh(view, _) = arrival {
            world.insert_resource(DrawStyle(view.style));
            world.resource_mut::<Clock>().ticks = 0;
        }
        match scene {
            Scene::Level(level) => {
                let textures = level.textures.clone();
                turntable::leave(world);
                let level = add_level(world, *level, textures);
                streets::enter(world, level, arrival);
            }
            Scene::Model(model) => _ = turntable::show_model(world, *model, arrival),
            Scene::Island(recipe) => turntable::show_island(world, *recipe, arrival),
        }
    }
}

pub fn add_level(world: &mut World, level: Level, textures: Vec<Arc<Texture>>) -> Handle<LevelAsset> {
    let mut assets = world.resource_mut::<Assets<TextureAsset>>();
    let textures = textures.into_iter().map(|texture| assets.add(TextureAsset(texture))).collect();
    world.resource_mut::<Assets<LevelAsset>>().add(LevelAsset { level: Arc::new(level), textures })
}
