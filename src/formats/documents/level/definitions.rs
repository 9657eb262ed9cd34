//! Gathers definitions from the built-ins, the included files and the file itself, in that order.
//!
//! `--content` can change and add built-in names, but takes none away: under a library that it replaces lies
//! the program's own. So a folder that an older version unpacked still has the names that are newer than it.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Debug;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::formats::load::{Loader, Sources};
use crate::formats::ron::{Entries, Kind, Located, Problem, Source, Span};
use crate::formats::schema::{
    CellDocument, CounterDocument, ItemDocument, LibraryDocument, PictureDocument, SoundDocument, SoundName,
    ThingDocument,
};
use crate::world::level::{Defined, Section};
use crate::world::story::Origin;

pub const BUILT_IN_LIBRARY: &str = "assets/library.ron";
const DEEPEST_INCLUDE: usize = 32;

pub struct Definition<T> {
    pub key: Span,
    pub document: T,
    /// A built-in is checked only if it is used, which keeps reloading quick.
    pub built_in: bool,
}

pub type Table<K, T> = BTreeMap<K, Definition<T>>;

/// The names that do not come from the built-in library.
pub fn authored_names<T>(table: &Table<String, T>) -> impl Iterator<Item = &str> {
    table.iter().filter(|(_, definition)| !definition.built_in).map(|(name, _)| name.as_str())
}

#[derive(Default)]
pub struct Definitions {
    pub textures: Table<String, PictureDocument>,
    pub sprites: Table<String, PictureDocument>,
    pub things: Table<String, ThingDocument>,
    pub legend: Table<char, CellDocument>,
    pub items: Table<String, ItemDocument>,
    pub counters: Table<String, CounterDocument>,
    pub sounds: Table<String, Located<SoundDocument>>,
    pub footsteps: Table<String, Located<SoundName>>,
}

impl Definitions {
    /// `None` if an include failed. Carrying on would report each use of its names as a further error.
    pub fn gather(loader: &mut Loader, source: &Source, own: LibraryDocument) -> Option<Self> {
        let mut gatherer = Gatherer::with_built_ins(loader)?;
        gatherer.add(source, own)?;
        Some(gatherer.definitions)
    }

    pub fn built_in(loader: &mut Loader) -> Option<Self> {
        Gatherer::with_built_ins(loader).map(|gatherer| gatherer.definitions)
    }

    /// Which file each name comes from, in the order that they were read.
    pub fn outline(&self, sources: &Sources) -> Vec<Defined> {
        fn names<K: ToString, T>(table: &Table<K, T>, section: Section) -> Vec<(Span, Section, String)> {
            table.iter().map(|(name, definition)| (definition.key, section, name.to_string())).collect()
        }
        let mut all = [
            names(&self.textures, Section::Textures),
            names(&self.sprites, Section::Sprites),
            names(&self.things, Section::Things),
            names(&self.legend, Section::Legend),
        ]
        .concat();
        all.sort_by_key(|(key, ..)| (key.file.0, key.range().start));
        let defined = |(key, section, name): (Span, _, _)| Defined {
            section,
            name,
            file: sources.get(key.file).origin.clone(),
        };
        all.into_iter().map(defined).collect()
    }

    fn cover_with(&mut self, above: Self) {
        let Self { textures, sprites, things, legend, items, counters, sounds, footsteps } = above;
        self.textures.extend(textures);
        self.sprites.extend(sprites);
        self.things.extend(things);
        self.legend.extend(legend);
        self.items.extend(items);
        self.counters.extend(counters);
        self.sounds.extend(sounds);
        self.footsteps.extend(footsteps);
    }
}

struct Gatherer<'a, 'files> {
    loader: &'a mut Loader<'files>,
    definitions: Definitions,
    /// The chain of includes that is being followed, to detect a circle.
    including: Vec<Origin>,
    /// Each file is read once. Otherwise files that include each other twice would take exponential time.
    included: HashSet<Origin>,
    built_in: bool,
    /// The program's own copies of the built-in libraries that have been replaced.
    hidden: Vec<Rc<Source>>,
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
            hidden: Vec::new(),
        };
        gatherer.add_library(&built_ins)?;
        while let Some(hidden) = gatherer.hidden.pop() {
            let above = std::mem::take(&mut gatherer.definitions);
            gatherer.add_document(&hidden)?;
            gatherer.definitions.cover_with(above);
        }
        Some(Self { built_in: false, ..gatherer })
    }

    fn add_library(&mut self, source: &Source) -> Option<()> {
        if self.built_in {
            self.hidden.extend(self.loader.hidden_by(source));
        }
        self.add_document(source)
    }

    fn add_document(&mut self, source: &Source) -> Option<()> {
        // A document's spans hold its file's number, which is the same from one load of a level to the next.
        let document = self.loader.cached((source.whole(), &source.text), |loader| {
            loader.document(source, |document: &LibraryDocument| document.version).map(Arc::new)
        })?;
        self.add(source, Arc::unwrap_or_clone(document))
    }

    fn add(&mut self, source: &Source, document: LibraryDocument) -> Option<()> {
        self.including.push(self.loader.files.content.identity(&source.origin));
        let failures = document.include.into_iter().filter(|&field| self.include(field).is_none()).count();
        self.including.pop();
        let Self { loader, definitions, built_in, .. } = self;
        merge(loader, &mut definitions.textures, document.textures, *built_in);
        merge(loader, &mut definitions.sprites, document.sprites, *built_in);
        merge(loader, &mut definitions.things, document.things, *built_in);
        merge(loader, &mut definitions.legend, document.legend, *built_in);
        merge(loader, &mut definitions.items, document.items, *built_in);
        merge(loader, &mut definitions.counters, document.counters, *built_in);
        merge(loader, &mut definitions.sounds, document.sounds, *built_in);
        merge(loader, &mut definitions.footsteps, document.footsteps, *built_in);
        (failures == 0).then_some(())
    }

    fn include(&mut self, field: Located<PathBuf>) -> Option<()> {
        let origin = self.loader.read(field)?;
        let identity = self.loader.files.content.identity(&origin);
        if self.including.contains(&identity) {
            return self
                .loader
                .fail(field.span, Problem::error("a circular include: that file leads back to this one"));
        }
        if self.including.len() > DEEPEST_INCLUDE {
            let message = format!("includes are nested deeper than the limit of {DEEPEST_INCLUDE}");
            return self.loader.fail(field.span, Problem::error(message));
        }
        if !self.included.insert(identity) {
            return Some(());
        }
        let (source, _) = self.loader.open_as(&origin, field.span, &[Kind::Library])?;
        self.add_library(&source)
    }
}

fn merge<K: DeserializeOwned + Ord + Debug, Declared, T>(
    loader: &mut Loader,
    table: &mut Table<K, T>,
    entries: Entries<Declared, T>,
    built_in: bool,
) {
    let entries = loader.table(entries.keyed_by::<K>()).into_iter();
    table.extend(entries.map(|(name, (key, document))| (name, Definition { key, document, built_in })));
}
