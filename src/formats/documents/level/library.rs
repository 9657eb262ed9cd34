//! Gathers definitions from the built-ins, the included files and the file itself, in that order.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Debug;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::cells::CellDocument;
use super::story::ItemDocument;
use super::things::ThingDocument;
use crate::formats::documents::picture::PictureDocument;
use crate::formats::documents::sound::SoundDocument;
use crate::formats::load::Loader;
use crate::formats::ron::{Entries, Kind, Located, Optional, Problem, Source, Span};
use crate::world::story::Origin;

const BUILT_IN_LIBRARY: &str = "assets/library.ron";
const DEEPEST_INCLUDE: usize = 32;

#[derive(Deserialize, Default)]
#[serde(rename = "Library", deny_unknown_fields, default)]
pub struct LibraryDocument {
    pub version: Optional<u64>,
    pub include: Vec<Located<String>>,
    pub textures: Entries<String, PictureDocument>,
    pub sprites: Entries<String, PictureDocument>,
    pub things: Entries<String, ThingDocument>,
    pub legend: Entries<char, CellDocument>,
    pub items: Entries<String, ItemDocument>,
    pub sounds: Entries<String, Located<SoundDocument>>,
    pub footsteps: Entries<String, Located<String>>,
}

pub struct Definition<T> {
    pub key: Span,
    pub document: T,
    /// A built-in is checked only if it is used, which keeps reloading quick.
    pub built_in: bool,
}

pub type Table<K, T> = BTreeMap<K, Definition<T>>;

#[derive(Default)]
pub struct Definitions {
    pub textures: Table<String, PictureDocument>,
    pub sprites: Table<String, PictureDocument>,
    pub things: Table<String, ThingDocument>,
    pub legend: Table<char, CellDocument>,
    pub items: Table<String, ItemDocument>,
    pub sounds: Table<String, Located<SoundDocument>>,
    pub footsteps: Table<String, Located<String>>,
}

impl Definitions {
    /// `None` if an include failed: every name in it would only be reported as unknown.
    pub fn gather(loader: &mut Loader, source: &Source, own: LibraryDocument) -> Option<Self> {
        let mut gatherer = Gatherer::with_built_ins(loader)?;
        gatherer.add(source, own)?;
        Some(gatherer.definitions)
    }

    pub fn built_in(loader: &mut Loader) -> Option<Self> {
        Gatherer::with_built_ins(loader).map(|gatherer| gatherer.definitions)
    }
}

struct Gatherer<'a, 'files> {
    loader: &'a mut Loader<'files>,
    definitions: Definitions,
    /// The chain of files that led here.
    including: Vec<Origin>,
    /// Each file is read once, so includes that fan out and meet again cannot multiply.
    included: HashSet<Origin>,
    built_in: bool,
}

impl<'a, 'files> Gatherer<'a, 'files> {
    fn with_built_ins(loader: &'a mut Loader<'files>) -> Option<Self> {
        let built_ins = loader.open(&Origin::Shipped(BUILT_IN_LIBRARY.into()), None)?;
        let mut gatherer = Self {
            loader,
            definitions: Definitions::default(),
            including: Vec::new(),
            included: HashSet::new(),
            built_in: true,
        };
        gatherer.add_library(&built_ins)?;
        Some(Self { built_in: false, ..gatherer })
    }

    fn add_library(&mut self, source: &Source) -> Option<()> {
        let document = self.loader.document(source, |document: &LibraryDocument| document.version)?;
        self.add(source, document)
    }

    fn add(&mut self, source: &Source, document: LibraryDocument) -> Option<()> {
        self.including.push(source.origin.identity());
        let failures = document.include.into_iter().filter(|&field| self.include(field).is_none()).count();
        self.including.pop();
        let Self { loader, definitions, built_in, .. } = self;
        merge(loader, &mut definitions.textures, document.textures, *built_in);
        merge(loader, &mut definitions.sprites, document.sprites, *built_in);
        merge(loader, &mut definitions.things, document.things, *built_in);
        merge(loader, &mut definitions.legend, document.legend, *built_in);
        merge(loader, &mut definitions.items, document.items, *built_in);
        merge(loader, &mut definitions.sounds, document.sounds, *built_in);
        merge(loader, &mut definitions.footsteps, document.footsteps, *built_in);
        (failures == 0).then_some(())
    }

    fn include(&mut self, field: Located<String>) -> Option<()> {
        let origin = self.loader.file_named(field)?;
        if self.including.contains(&origin.identity()) {
            return self
                .loader
                .fail(field.span, Problem::error("a circular include: that file leads back to this one"));
        }
        if self.including.len() > DEEPEST_INCLUDE {
            let message = format!("includes are nested deeper than the limit of {DEEPEST_INCLUDE}");
            return self.loader.fail(field.span, Problem::error(message));
        }
        if !self.included.insert(origin.identity()) {
            return Some(());
        }
        let (source, _) = self.loader.open_as(&origin, field.span, &[Kind::Library])?;
        self.add_library(&source)
    }
}

fn merge<K: DeserializeOwned + Ord + Debug, T>(
    loader: &mut Loader,
    table: &mut Table<K, T>,
    entries: Entries<K, T>,
    built_in: bool,
) {
    let entries = loader.table(entries).into_iter();
    table.extend(entries.map(|(name, (key, document))| (name, Definition { key, document, built_in })));
}
