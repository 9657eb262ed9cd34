//! The entry points of loading. Each reads one file, and all that it refers to.

use std::path::Path;

use super::{island, level, model, replay, save};
use crate::formats::import::Converted;
use crate::formats::load::{ContentSource, LoadResult, Loader};
use crate::formats::ron::{Diagnostic, Kind, Problem};
use crate::world::island::{Hour, Recipe, grow};
use crate::world::level::Level;
use crate::world::player::Replay;
use crate::world::sound::Soundbank;
use crate::world::story::{Origin, Save};
use crate::world::voxel::Model;

pub enum Document {
    Level(Box<Level>),
    Model(Box<Model>),
    Island(Box<Recipe>),
    Replay(Replay),
    Save(Box<Save>),
    /// Checked, but not kept: only the levels that include a library use its contents.
    Library,
    /// Not read here, because settings name Bevy's keys. `game` defines their type and reads them.
    Settings,
}

impl LoadResult<Document> {
    /// Reports that `file` is the wrong kind of document, and returns `None`. `wanted` names the right kinds.
    pub fn refuse<T>(&mut self, file: &Path, found: &Document, wanted: &str) -> Option<T> {
        let kind = match found {
            Document::Level(_) => Kind::Level,
            Document::Model(_) => Kind::Model,
            Document::Island(_) => Kind::Island,
            Document::Replay(_) => Kind::Replay,
            Document::Save(_) => Kind::Save,
            Document::Library => Kind::Library,
            Document::Settings => Kind::Settings,
        };
        self.diagnostics.push(wrong_kind(file, kind, wanted));
        None
    }
}

fn wrong_kind(file: &Path, found: Kind, wanted: &str) -> Diagnostic {
    let message = format!("this file holds `{}(...)`, and {wanted} is needed here", found.name());
    Diagnostic::about_file(Problem::error(message), file)
}

/// Reads `file`, which is a path or the name of a built-in, and all that it refers to.
pub fn load(file: &Origin, content: &ContentSource) -> (Origin, LoadResult<Document>) {
    let mut loader = Loader::new(content);
    let origin = loader.files.resolve(file);
    let document = read_document(&mut loader, &origin);
    (origin, loader.finish(document))
}

/// Reads a model, or grows one from an island's recipe.
pub fn load_model(file: &Path, seed: Option<u64>, content: &ContentSource) -> LoadResult<Converted<Model>> {
    let mut loader = Loader::new(content);
    let origin = loader.files.find(None, file);
    let model = loader.open(&origin, None).and_then(|source| match loader.kind_of(&source)? {
        Kind::Model => model::read_with_notes(&mut loader, &source),
        Kind::Island => {
            let recipe = island::read(&mut loader, &source)?;
            Some(Converted { content: grow(&recipe, seed.unwrap_or(recipe.seed)).model, notes: Vec::new() })
        }
        other => {
            loader.add(wrong_kind(file, other, "a Model or an Island"));
            None
        }
    });
    loader.finish(model)
}

/// Reads the shipped level that gives the sky, sea and light to a player who lands on a model.
pub fn load_landing(hour: Hour, content: &ContentSource) -> LoadResult<Document> {
    let path = format!("assets/landings/{hour:?}.ron").to_lowercase();
    load(&Origin::Shipped(path.into()), content).1
}

/// Reads the built-in sounds alone, for the turntable, which has no level to supply them.
pub fn load_sounds(content: &ContentSource) -> LoadResult<Soundbank> {
    let mut loader = Loader::new(content);
    let sounds = level::built_in_sounds(&mut loader);
    loader.finish(sounds)
}

pub fn load_shipped_file(path: &Path, content: &ContentSource) -> LoadResult<Vec<u8>> {
    let mut loader = Loader::new(content);
    let bytes = loader.bytes(&Origin::Shipped(path.into()), None);
    loader.finish(bytes.map(|(_, bytes)| bytes))
}

pub fn read_document(loader: &mut Loader, origin: &Origin) -> Option<Document> {
    let source = loader.open(origin, None)?;
    match loader.kind_of(&source)? {
        Kind::Level => level::read(loader, &source).map(Box::new).map(Document::Level),
        Kind::Library => level::check_library(loader, &source).map(|()| Document::Library),
        Kind::Model => model::read(loader, &source).map(Box::new).map(Document::Model),
        Kind::Island => island::read(loader, &source).map(Box::new).map(Document::Island),
        Kind::Replay => replay::read(loader, &source).map(Document::Replay),
        Kind::Save => save::read(loader, &source).map(Box::new).map(Document::Save),
        Kind::Settings => Some(Document::Settings),
    }
}
