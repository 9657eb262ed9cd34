//! The entry points of loading. Each reads one file, and all that it refers to.

use std::path::Path;

use super::{game, island, level, model, replay, save, tiled, visit};
use crate::formats::import::Converted;
use crate::formats::load::{ContentSource, LoadResult, Loader};
use crate::formats::ron::{Diagnostic, Kind, Problem, Source};
use crate::world::island::{Hour, Recipe};
use crate::world::level::Level;
use crate::world::player::Replay;
use crate::world::save::Save;
use crate::world::sound::Soundbank;
use crate::world::story::{Game, Origin};
use crate::world::voxel::{LevelText, Model, Visit};

pub enum Document {
    Level(Box<Level>),
    Game(Box<Game>),
    Model(Box<Model>),
    Island(Box<Recipe>),
    Replay(Replay),
    Save(Box<Save>),
    /// Checked, but not kept: only the levels that include a library use its contents.
    Library,
    /// Checked, but not kept: the game reads the player's own from its store.
    Journal,
    /// Not read here, because settings name Bevy's keys. `game` defines their type and reads them.
    Settings,
}

impl LoadResult<Document> {
    /// Reports that `file` is the wrong kind of document, and returns `None`. `wanted` names the right kinds.
    pub fn refuse<T>(&mut self, file: &Path, found: &Document, wanted: &str) -> Option<T> {
        let kind = match found {
            Document::Level(_) => Kind::Level,
            Document::Game(_) => Kind::Game,
            Document::Model(_) => Kind::Model,
            Document::Island(_) => Kind::Island,
            Document::Replay(_) => Kind::Replay,
            Document::Save(_) => Kind::Save,
            Document::Library => Kind::Library,
            Document::Journal => Kind::Journal,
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

/// Reads a model, or grows one from an island's recipe, to be written to the file `home`.
pub fn load_model(
    file: &Path,
    seed: Option<u64>,
    home: &Path,
    content: &ContentSource,
) -> LoadResult<Converted<Model>> {
    let mut loader = Loader::new(content);
    let origin = loader.files.find(None, file);
    let model = loader.open(&origin, None).and_then(|source| match loader.kind_of(&source)? {
        Kind::Model => {
            let mut model = model::read_with_notes(&mut loader, &source)?;
            let names_files = |visit: &Visit| visit.level.text.contains("include:");
            if model.content.visit.as_ref().is_some_and(names_files) && file.parent() != home.parent() {
                model.notes.push(format!("the paths in its level stay relative to `{}`", file.display()));
            }
            Some(model)
        }
        Kind::Island => {
            let recipe = read_recipe(&mut loader, &source)?;
            let island = island::grow_island(&recipe, seed.unwrap_or(recipe.seed), home, content);
            Some(Converted { content: island.model, notes: Vec::new() })
        }
        other => {
            loader.add(wrong_kind(file, other, "a Model or an Island"));
            None
        }
    });
    loader.finish(model)
}

/// Reads a Tiled map, and gives the text of a level that is to be written to the file `home`.
pub fn load_tiled_map(file: &Path, home: &Path, content: &ContentSource) -> LoadResult<Converted<String>> {
    let mut loader = Loader::new(content);
    let text = loader.open(&Origin::Disk(file.into()), None).and_then(|source| {
        loader.refuse_known_format(&source, None)?;
        tiled::convert(&mut loader, &source, home)
    });
    loader.finish(text)
}

/// Reads the shipped level that gives the sky and the light to a player who lands at `hour`. If the model
/// has a level of its own, it reads that one under that sky.
pub fn load_landing(hour: Hour, own: Option<&LevelText>, content: &ContentSource) -> LoadResult<Level> {
    let mut loader = Loader::new(content);
    let level = loader.open(&landing_file(hour), None).and_then(|setting| match own {
        None => level::read(&mut loader, &setting),
        Some(own) => {
            let source = visit::open_level(&mut loader, own);
            level::read_under(&mut loader, &source, &setting)
        }
    });
    loader.finish(level)
}

/// Reads every shipped file that a landing could use, at any hour and on any island.
pub fn load_for_landings(content: &ContentSource) -> LoadResult<()> {
    let mut loader = Loader::new(content);
    for hour in [Hour::Dawn, Hour::Day, Hour::Sunset, Hour::Night] {
        loader.open(&landing_file(hour), None).and_then(|setting| level::read(&mut loader, &setting));
        loader.budget.renew();
    }
    let read = level::read_built_ins(&mut loader);
    loader.finish(read)
}

fn landing_file(hour: Hour) -> Origin {
    Origin::Shipped(format!("assets/landings/{hour:?}.ron").to_lowercase().into())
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
        Kind::Level if source.is_tiled_map() => {
            tiled::read(loader, &source).map(Box::new).map(Document::Level)
        }
        Kind::Level => level::read(loader, &source).map(Box::new).map(Document::Level),
        Kind::Library => level::check_library(loader, &source).map(|()| Document::Library),
        Kind::Game => game::read(loader, &source).map(Box::new).map(Document::Game),
        Kind::Model => read_model(loader, &source).map(Box::new).map(Document::Model),
        Kind::Island => read_recipe(loader, &source).map(Box::new).map(Document::Island),
        Kind::Replay => replay::read(loader, &source).map(Document::Replay),
        Kind::Save => save::read(loader, &source).map(Box::new).map(Document::Save),
        Kind::Journal => save::read_journal(loader, &source).map(|_| Document::Journal),
        Kind::Settings => Some(Document::Settings),
    }
}

fn read_recipe(loader: &mut Loader, source: &Source) -> Option<Recipe> {
    let (recipe, names) = island::read(loader, source)?;
    level::check_names(loader, source, names).and(Some(recipe))
}

/// Also reads the level of its visit, to report any problem before the player lands.
fn read_model(loader: &mut Loader, source: &Source) -> Option<Model> {
    let model = model::read(loader, source)?;
    if let Some(visit) = &model.visit {
        // That level is no part of a story that `check` follows.
        let (story_index, source) =
            (std::mem::take(&mut loader.story_index), visit::open_level(loader, &visit.level));
        level::read(loader, &source);
        loader.story_index = story_index;
    }
    Some(model)
}
