//! Files in and out. [`load`] is the one way in: it turns a path into valid content or diagnostics.

mod diagnostic;
mod files;
mod header;
mod island;
mod level;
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
mod source;
mod syntax;
mod values;

use std::path::Path;
use std::sync::Arc;

pub use diagnostic::Diagnostic;
pub use files::{Content, Tried};
pub use model_out::IslandAsRon;
pub use output::{Replace, write_file};

use self::diagnostic::Problem;
use self::files::Origin;
use self::loader::Loader;
use self::source::Kind;
use crate::canvas::Texture;
use crate::world::island::Recipe;
use crate::world::{Hour, Level, Model, Replay};

pub enum Document {
    /// A level, and the textures that its `TextureId`s count through.
    Level(Box<Level>, Vec<Arc<Texture>>),
    Model(Box<Model>),
    Island(Box<Recipe>),
    Replay(Replay),
    /// Its contents matter only to the levels that include it.
    Library,
}

pub struct Loaded {
    /// `None` if any of the diagnostics is an error.
    pub document: Option<Document>,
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
            Document::Library => Kind::Library,
        };
        let problem =
            Problem::error(format!("this file holds `{}(...)`, and {wanted} is needed here", kind.name()));
        self.diagnostics.push(Diagnostic::about_file(problem, file));
        None
    }
}

/// Reads `file`, which is a path or the name of a built-in, and all that it refers to.
pub fn load(file: &Path, content: &Content) -> Loaded {
    let mut loader = Loader::new(content);
    let origin = loader.files.find(None, file);
    read(loader, &origin)
}

/// Reads the shipped level that gives the sky, sea and light to a player who lands on a model.
pub fn load_landing(hour: Hour, content: &Content) -> Loaded {
    let path = format!("assets/landings/{hour:?}.ron").to_lowercase();
    read(Loader::new(content), &Origin::Shipped(path.into()))
}

fn read(mut loader: Loader, origin: &Origin) -> Loaded {
    let document = loader.open(origin, None).and_then(|source| match loader.kind_of(&source)? {
        Kind::Level => level::read(&mut loader, &source)
            .map(|(level, textures)| Document::Level(Box::new(level), textures)),
        Kind::Library => level::check_library(&mut loader, &source).map(|()| Document::Library),
        Kind::Model => model::read(&mut loader, &source).map(Box::new).map(Document::Model),
        Kind::Island => island::read(&mut loader, &source).map(Box::new).map(Document::Island),
        Kind::Replay => replay::read(&mut loader, &source).map(Document::Replay),
    });
    loader.finish(document)
}
