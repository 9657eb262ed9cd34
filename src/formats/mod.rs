//! Files in and out. [`load`] is the one way in: it turns a path into valid content or diagnostics.

mod diagnostic;
mod files;
mod header;
mod island;
mod level;
mod links;
mod loader;
mod located;
mod model;
mod model_out;
mod outdoors;
mod output;
mod picture;
pub mod pictures_out;
mod replay;
mod rows;
mod save;
mod sound;
mod sound_out;
mod source;
mod stored;
mod syntax;
mod values;

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

pub use diagnostic::Diagnostic;
pub use files::{Content, Tried};
pub use model_out::IslandAsRon;
pub use output::{Replace, unused_path, write_file};
pub use replay::{MOST_REPLAY_TICKS, ReplayAsRon};
pub use save::save_as_ron;
pub use sound_out::Wav;
pub use stored::{Store, Unreadable, as_ron};

use self::diagnostic::Problem;
use self::loader::Loader;
use self::source::Kind;
use crate::canvas::Texture;
use crate::world::island::Recipe;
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
        };
        let problem =
            Problem::error(format!("this file holds `{}(...)`, and {wanted} is needed here", kind.name()));
        self.diagnostics.push(Diagnostic::about_file(problem, file));
        None
    }
}

/// Reads `file`, which is a path or the name of a built-in, and all that it refers to.
pub fn load(file: &Origin, content: &Content) -> (Origin, Loaded) {
    let mut loader = Loader::new(content);
    let origin = loader.files.resolve(file);
    let document = read(&mut loader, &origin);
    (origin, loader.finish(document))
}

/// The same, and also every file that a `Go` leads to.
pub fn load_with_links(file: &Origin, content: &Content) -> Loaded {
    let mut loader = Loader::new(content);
    let origin = loader.files.resolve(file);
    let document = read(&mut loader, &origin);
    links::follow(&mut loader, &origin, document.as_ref());
    loader.finish(document)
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
    }
}
