//! The files that one load has opened, in which every [`Span`] of that load lies.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use serde::de::DeserializeOwned;

use crate::formats::ron::{FileId, Located, Problem, Source, Span, syntax, written_letters};
use crate::world::story::Origin;

#[derive(Default)]
pub struct Sources {
    /// Indexed by [`FileId`].
    files: Vec<Rc<Source>>,
    by_origin: HashMap<Origin, FileId>,
    hidden: HashMap<Origin, FileId>,
}

impl Sources {
    /// `path` is what messages call the file.
    pub fn add(&mut self, origin: Origin, path: PathBuf, bytes: Vec<u8>) -> Rc<Source> {
        let id = FileId(self.files.len());
        self.by_origin.insert(origin.clone(), id);
        self.files.push(Rc::new(Source::new(id, origin, path, bytes)));
        self.get(id).clone()
    }

    /// Adds the built-in file that an overlay hides, once. [`find`](Self::find) still gives the overlay's.
    pub fn add_hidden(&mut self, origin: &Origin, bytes: &[u8]) -> Rc<Source> {
        let id = *self.hidden.entry(origin.clone()).or_insert_with(|| {
            let (id, path) = (FileId(self.files.len()), format!("{} (built in)", origin.path().display()));
            self.files.push(Rc::new(Source::new(id, origin.clone(), path.into(), bytes.into())));
            id
        });
        self.get(id).clone()
    }

    pub fn get(&self, file: FileId) -> &Rc<Source> {
        &self.files[file.0]
    }

    pub fn find(&self, origin: &Origin) -> Option<&Rc<Source>> {
        self.by_origin.get(origin).map(|&file| self.get(file))
    }

    pub fn first(&self) -> Option<&Rc<Source>> {
        self.files.first()
    }

    pub fn text(&self, span: Span) -> &str {
        &self.get(span.file).text[span.range()]
    }

    pub fn parse<T: DeserializeOwned>(&self, field: Located<T>) -> Result<T, (Span, Problem)> {
        syntax::parse(self.get(field.span.file), field.span)
    }

    /// Where a string's letter number `index` is written. Past the last letter, it is the closing quote.
    pub fn letter_in(&self, field: Located<String>, index: usize) -> Span {
        let letter = written_letters(self.text(field.span)).take(index + 1).last();
        letter.map_or(field.span, |letter| field.span.part(letter))
    }
}
