//! Files in and out. [`load`] turns a path into valid content or diagnostics.

mod budget;
mod census;
mod diagnostic;
mod files;
mod header;
pub mod import;
mod island;
mod level;
mod links;
mod loader;
mod located;
mod mentions;
mod model;
mod outdoors;
mod output;
mod picture;
pub mod pictures_out;
mod replay;
mod ron_out;
mod rows;
mod save;
mod sound;
mod sound_out;
mod source;
mod stored;
mod syntax;
mod values;
mod vox;
mod winnable;

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use serde::de::DeserializeOwned;

pub use diagnostic::Diagnostic;
pub use files::{Content, Tried, shipped_files};
pub use level::{Look, Shelf};
pub use output::{Replace, cannot_write, scratch_file, unused_path, write_file};
pub use replay::{MOST_REPLAY_TICKS, ReplayAsRon};
pub use ron_out::{ModelAsRon, level_as_ron};
pub use save::save_as_ron;
pub use sound_out::Wav;
pub use stored::{Store, Unreadable, as_ron};
pub use vox::model_as_vox;

use self::diagnostic::Problem;
use self::loader::Loader;
use self::source::Kind;
use crate::canvas::Texture;
use crate::world::island::{Recipe, grow};
use crate::world::{Hour, Level, Model, Origin, Replay, Save, Soundbank};

const LONGEST_MAP_SIDE: usize = 1024;
pub const COORDINATES: RangeInclusive<f32> = -100_000.0..=100_000.0;

pub enum Document {
    /// A level, and the textures that its `TextureId`s count through.
    Level(Box<Level>, Vec<Arc<Texture>>),
    Model(Box<Model>),
    Island(Box<Recipe>),
    Replay(Replay),
    Save(Box<Save>),
    /// Its contents matter only to the levels that include it.
    Library,
    /// They name Bevy's keys, so only `check` and a [`Store`], which are given the type, read them.
    Settings,
}

/// Something that has come from another format, or is going to one.
pub struct Converted<T> {
    pub content: T,
    /// What was dropped or changed on the way.
    pub notes: Vec<String>,
}

impl<T> Converted<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Converted<U> {
        Converted { content: change(self.content), notes: self.notes }
    }
}

pub struct Loaded<T = Document> {
    /// `None` if any of the diagnostics is an error.
    pub document: Option<T>,
    pub diagnostics: Vec<Diagnostic>,
    /// Every path that was looked for, found or not: a change to any may change the result.
    pub tried: Vec<Tried>,
}

impl Loaded {
    /// Adds the error that `file` holds `found` where another kind is `wanted`, and gives `None` to return.
    pub fn refuse<T>(&mut self, file: &Path, found: &Document, wanted: &str) -> Option<T> {
        let kind = match found {
            Document::Level(..) => Kind::Level,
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
pub fn load(file: &Origin, content: &Content) -> (Origin, Loaded) {
    let mut loader = Loader::new(content);
    let origin = loader.files.resolve(file);
    let document = read(&mut loader, &origin);
    (origin, loader.finish(document))
}

/// Reads `file` and every file that a `Go` leads to, for their problems and their paths.
pub fn load_with_links(file: &Origin, content: &Content) -> Loaded<()> {
    let (loader, _) = follow_links(file, content);
    loader.finish(Some(()))
}

/// The same, and if they are all sound, tries to prove that the game can be finished.
pub fn check<Settings: DeserializeOwned>(file: &Origin, content: &Content) -> Loaded<()> {
    let (mut loader, linked) = follow_links(file, content);
    if let Some(source) = loader.first_source().filter(|source| source.kind() == Some(Kind::Settings)) {
        stored::read::<Settings>(&mut loader, &source);
    }
    if !loader.has_failed() && linked.is_whole {
        winnable::check(&mut loader, &linked);
    }
    loader.finish(Some(()))
}

fn follow_links<'a>(file: &Origin, content: &'a Content) -> (Loader<'a>, links::Linked) {
    let mut loader = Loader::new(content);
    let origin = loader.files.resolve(file);
    let linked = links::follow(&mut loader, &origin);
    (loader, linked)
}

/// Reads a model, or grows one from an island's recipe.
pub fn load_model(file: &Path, seed: Option<u64>, content: &Content) -> Loaded<Converted<Model>> {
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
pub fn load_landing(hour: Hour, content: &Content) -> Loaded {
    let path = format!("assets/landings/{hour:?}.ron").to_lowercase();
    load(&Origin::Shipped(path.into()), content).1
}

/// Reads the built-in sounds, for where there is no level to bring its own.
pub fn load_sounds(content: &Content) -> Loaded<Soundbank> {
    let mut loader = Loader::new(content);
    let sounds = level::built_in_sounds(&mut loader);
    loader.finish(sounds)
}

/// Reads all that is built in.
pub fn load_catalogue(content: &Content) -> Loaded<Vec<Shelf>> {
    let mut loader = Loader::new(content);
    let shelves = level::catalogue(&mut loader);
    loader.finish(shelves)
}

pub fn load_shipped_file(path: &Path, content: &Content) -> Loaded<Vec<u8>> {
    let mut loader = Loader::new(content);
    let bytes = loader.bytes(&Origin::Shipped(path.into()), None);
    loader.finish(bytes.map(|(_, bytes)| bytes))
}

fn read(loader: &mut Loader, origin: &Origin) -> Option<Document> {
    let source = loader.open(origin, None)?;
    match loader.kind_of(&source)? {
        Kind::Level => {
            level::read(loader, &source).map(|(level, textures)| Document::Level(Box::new(level), textures))
        }
        Kind::Library => level::check_library(loader, &source).map(|()| Document::Library),
        Kind::Model => model::read(loader, &source).map(Box::new).map(Document::Model),
        Kind::Island => island::read(loader, &source).map(Box::new).map(Document::Island),
        Kind::Replay => replay::read(loader, &source).map(Document::Replay),
        Kind::Save => save::read(loader, &source).map(Box::new).map(Document::Save),
        Kind::Settings => Some(Document::Settings),
    }
}
