//! Loads a file that can be played.

use std::path::Path;

use crate::formats::documents::{Document, load};
use crate::formats::load::{ContentSource, LoadResult};
use crate::world::island::Recipe;
use crate::world::level::Level;
use crate::world::save::Save;
use crate::world::story::Origin;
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
        let scene = take_scene(&mut loaded, origin.path());
        let document = scene.map(|scene| Self { scene, file: content.identity(&origin), save });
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
