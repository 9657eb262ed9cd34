//! Loads a file that can be played.

use std::path::Path;

use crate::formats::documents::{Document, load};
use crate::formats::load::{ContentSource, LoadResult};
use crate::world::island::Recipe;
use crate::world::level::Level;
use crate::world::save::Save;
use crate::world::story::{Game, Origin};
use crate::world::voxel::Model;

/// What can be played.
pub enum Scene {
    Level(Box<Level>),
    Model(Box<Model>),
    Island(Box<Recipe>),
}

/// A scene, and where it came from.
pub struct SceneFile {
    pub scene: Scene,
    pub file: Origin,
    /// The saved game that names the scene, if a saved game is what was opened.
    pub save: Option<Save>,
    /// The game that names it, if a game is what was opened.
    pub game: Option<Game>,
}

impl SceneFile {
    /// A game gives its first level.
    pub fn load(file: &Origin, content: &ContentSource) -> LoadResult<Self> {
        Self::load_choosing(file, content, |game| &game.first_level)
    }

    /// A game gives the scene behind its title.
    pub fn load_title(file: &Origin, content: &ContentSource) -> LoadResult<Self> {
        Self::load_choosing(file, content, |game| &game.title_scene.file)
    }

    fn load_choosing(
        file: &Origin,
        content: &ContentSource,
        choose: fn(&Game) -> &Origin,
    ) -> LoadResult<Self> {
        let (mut origin, mut loaded) = load(file, content);
        let (save, game) =
            match loaded.document.take_if(|found| matches!(found, Document::Save(_) | Document::Game(_))) {
                Some(Document::Save(save)) => (Some(*save), None),
                Some(Document::Game(game)) => (None, Some(*game)),
                _ => (None, None),
            };
        if let Some(named) = save.as_ref().map(|save| &save.checkpoint.level).or(game.as_ref().map(choose)) {
            let outer = loaded;
            (origin, loaded) = load(named, content);
            loaded.tried.extend(outer.tried);
            loaded.diagnostics.splice(..0, outer.diagnostics);
        }
        let scene = take_scene(&mut loaded, origin.path());
        let document = scene.map(|scene| Self { scene, file: content.identity(&origin), save, game });
        LoadResult { document, diagnostics: loaded.diagnostics, tried: loaded.tried }
    }
}

/// Takes the document that was loaded from `file`, or adds an error if it cannot be played.
fn take_scene(loaded: &mut LoadResult<Document>, file: &Path) -> Option<Scene> {
    match loaded.document.take()? {
        Document::Level(level) => Some(Scene::Level(level)),
        Document::Model(model) => Some(Scene::Model(model)),
        Document::Island(recipe) => Some(Scene::Island(recipe)),
        other => loaded.refuse(file, &other, "a Level, Model or Island"),
    }
}
