//! The state of one load: the files opened so far, and the problems found in them.
//!
//! Readers report a problem and carry on with a stand-in, so one run finds them all.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::diagnostic::{Diagnostic, Problem};
use super::files::{Files, ReadError, built_in_names, names_beside};
use super::located::Located;
use super::mentions::Mentions;
use super::source::{Kind, Source, Span};
use super::{Content, Loaded};
use crate::world::Origin;

const MOST_DIAGNOSTICS: usize = 200;
const MOST_FILES: usize = 2000;

pub(super) struct Loader<'a> {
    pub files: Files<'a>,
    pub mentions: Mentions,
    sources: Vec<Rc<Source>>,
    /// Kept, so that a definition that is read twice is reported once.
    reported: Vec<(Span, Problem)>,
    diagnostics: Vec<Diagnostic>,
    failed: bool,
}

impl<'a> Loader<'a> {
    pub fn new(content: &'a Content) -> Self {
        Self {
            files: Files::new(content),
            mentions: Mentions::default(),
            sources: Vec::new(),
            reported: Vec::new(),
            diagnostics: Vec::new(),
            failed: false,
        }
    }

    pub fn finish<T>(self, document: Option<T>) -> Loaded<T> {
        Loaded {
            document: document.filter(|_| !self.failed),
            diagnostics: self.diagnostics,
            tried: self.files.tried,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failed
    }

    /// Whether further problems would go unlisted.
    pub fn has_said_enough(&self) -> bool {
        self.reported.len() > MOST_DIAGNOSTICS
    }

    pub fn report(&mut self, span: Span, problem: Problem) {
        self.failed |= problem.is_error();
        if self.has_said_enough() || self.reported.iter().any(|old| (old.0, &old.1) == (span, &problem)) {
            return;
        }
        self.reported.push((span, problem.clone()));
        let problem = match self.has_said_enough() {
            true => Problem::error(format!("more than {MOST_DIAGNOSTICS} problems; the rest are not listed")),
            false => problem,
        };
        let (source, range) = self.locate(span);
        self.add(Diagnostic::in_text(problem, &source.path, &source.text, range));
    }

    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.failed |= diagnostic.is_error();
        // A file that is named twice is opened twice.
        if !self.diagnostics.contains(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Reports an error, and gives `None` to return.
    pub fn fail<T>(&mut self, span: Span, problem: Problem) -> Option<T> {
        self.report(span, problem);
        None
    }

    /// The bytes of a file. If it cannot be read, the blame goes to where it is `named`.
    pub fn bytes(&mut self, origin: &Origin, named: Option<Span>) -> Option<(PathBuf, Vec<u8>)> {
        if let Some(span) = named.filter(|_| self.files.tried.len() > MOST_FILES) {
            return self
                .fail(span, Problem::error(format!("more than the limit of {MOST_FILES} files are in use")));
        }
        let (path, error) = match self.files.read(origin) {
            (path, Ok(bytes)) => return Some((path, bytes.into_owned())),
            (path, Err(error)) => (path, error),
        };
        let mut problem = Problem::error(format!("cannot read `{}`: {error}", path.display()));
        if matches!(error, ReadError::Missing) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let beside = names_beside(&path);
            problem = match beside.iter().find(|own| Path::new(own).file_stem() == path.file_name()) {
                Some(with_ending) => {
                    problem.help(format!("there is a `{with_ending}`: the ending is part of the name"))
                }
                None => problem
                    .suggest(&name, built_in_names().into_iter().chain(beside.iter().map(String::as_str))),
            }
            .unfinished(true);
        }
        match named {
            Some(span) => self.report(span, problem),
            None => self.add(Diagnostic::about_file(problem, &path)),
        }
        None
    }

    pub fn open(&mut self, origin: &Origin, named: Option<Span>) -> Option<Rc<Source>> {
        let (path, bytes) = self.bytes(origin, named)?;
        self.sources.push(Rc::new(Source::new(origin.clone(), path, bytes)));
        self.sources.last().cloned()
    }

    /// Opens a file that another one names, and which must be of one of `kinds`.
    pub fn open_as(&mut self, origin: &Origin, named: Span, kinds: &[Kind]) -> Option<(Rc<Source>, Kind)> {
        let source = self.open(origin, Some(named))?;
        let kind = self.kind_of(&source)?;
        if !kinds.contains(&kind) {
            let message =
                format!("`{}` is a {}, not a {}", source.path.display(), kind.name(), kinds[0].name());
            return self.fail(named, Problem::error(message));
        }
        Some((source, kind))
    }

    /// The file that `field` names, by a path relative to the file that it is in or a built-in's name.
    pub fn file_named(&mut self, field: Located<String>) -> Option<Origin> {
        let name = self.value(field)?;
        let (source, _) = self.locate(field.span);
        Some(self.files.find(Some(&source.origin), Path::new(&name)))
    }

    /// The text of a field as it was written.
    pub fn with_text<R>(&self, span: Span, read: impl FnOnce(&str) -> R) -> R {
        let (source, range) = self.locate(span);
        read(&source.text[range])
    }

    fn locate(&self, span: Span) -> (Rc<Source>, Range<usize>) {
        let found =
            self.sources.iter().rev().find_map(|source| Some((source.clone(), source.range_of(span)?)));
        found.expect("every span is made from the text of an opened file")
    }
}
