//! Begins a game: on a level, a model or an island, or where a save left off.

use std::sync::Arc;

use bevy::ecs::system::Command;
use bevy::prelude::*;

use super::checkpoints::LastCheckpoint;
use super::travel::Arrived;
use super::{Atlas, Journey, StoryFlags};
use crate::formats::documents::{Document, load, load_sounds};
use crate::formats::load::{ContentSource, LoadResult};
use crate::game::assets::{AlsoLoaded, Arrival, ContentFolder, Intro, Scene, Show, ViewRequest};
use crate::game::speakers::Sounds;
use crate::game::streets;
use crate::world::story::{Checkpoint, Flag, Origin, Save};

/// A file that has loaded, and can be played.
pub struct SceneFile {
    pub scene: Scene,
    pub file: Origin,
    /// The save that led to it, if that is what was named.
    pub save: Option<Save>,
}

impl SceneFile {
    pub fn load(file: &Origin, content: &ContentSource) -> LoadResult<Self> {
        let (mut origin, mut loaded) = load(file, content);
        let mut save = None;
        if let Some(Document::Save(found)) =
            loaded.document.take_if(|document| matches!(document, Document::Save(_)))
        {
            let tried = loaded.tried;
            (origin, loaded) = load(&found.checkpoint.level, content);
            loaded.tried.extend(tried);
            save = Some(*found);
        }
        let scene = Scene::take(&mut loaded, origin.path());
        let document = scene.map(|scene| Self { scene, file: origin.identity(), save });
        LoadResult { document, diagnostics: loaded.diagnostics, tried: loaded.tried }
    }
}

/// How to begin, apart from on which file.
#[derive(Clone, Debug, Default)]
pub struct StartOptions {
    pub view: ViewRequest,
    pub flags: Vec<Arc<str>>,
}

/// Ends whatever game was going on, and begins another.
pub struct Begin(pub SceneFile, pub StartOptions, pub Intro);

impl Command for Begin {
    fn apply(self, world: &mut World) {
        let Self(SceneFile { scene, file, save }, StartOptions { view, flags }, intro) = self;
        let (checkpoint, explored, ticks_played) =
            save.map_or_else(default, |save| (Some(save.checkpoint), save.explored, save.ticks_played));
        let mut all_flags = match (&checkpoint, &scene) {
            (Some(checkpoint), _) => checkpoint.flags.clone(),
            (None, Scene::Level(level)) => level.story.start_flags.clone(),
            (None, _) => default(),
        };
        flags.into_iter().for_each(|name| all_flags.set(&Flag(name), true));
        let finished = checkpoint.as_ref().is_some_and(|checkpoint| checkpoint.finished);
        let lens = ViewRequest { at: None, angle: None, pitch: None, zoom: None, seed: None, ..view };

        streets::drop_scripts(world);
        world.remove_resource::<Arrived>();
        world.insert_resource(Journey { file, lens, way_back: None, ticks_played, finished });
        world.insert_resource(StoryFlags(all_flags));
        world.insert_resource(Atlas(explored));
        world.insert_resource(LastCheckpoint(checkpoint.clone()));
        if !matches!(scene, Scene::Level(..)) {
            let LoadResult { document, diagnostics, tried } = load_sounds(world.resource::<ContentFolder>());
            world.insert_resource(Sounds(document.unwrap_or_default()));
            world.send_event(AlsoLoaded { tried, diagnostics, now_playing: None });
        }
        match checkpoint {
            Some(checkpoint) => resume(world, scene, view, &checkpoint),
            None => Show(scene, Arrival::Fresh(view, intro)).apply(world),
        }
    }
}

/// Shows `scene` with the player where they were, unless `view` says otherwise.
pub fn resume(world: &mut World, scene: Scene, view: ViewRequest, checkpoint: &Checkpoint) {
    let Vec3 { x, y, z } = checkpoint.player.position;
    let at = view.at.or(Some((Vec2::new(x, y), Some(z))));
    let view = ViewRequest { at, angle: view.angle.or(Some(checkpoint.player.angle)), ..view };
    let is_level = matches!(scene, Scene::Level(..));
    Show(scene, Arrival::Fresh(view, Intro::Skip)).apply(world);
    if is_level {
        streets::settle_in(world, checkpoint.entrance);
    }
}
