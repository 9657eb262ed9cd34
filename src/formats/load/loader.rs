//! The state of one load: the files opened so far, and the problems found in them.
//!
//! Readers report a problem and carry on with a stand-in, so one run finds them all.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::budget::{Budget, Quota};
use super::files::{ContentSource, Files, ReadError, built_in_names, names_beside};
use super::result::LoadResult;
use super::story_index::StoryIndex;
use crate::formats::ron::{Diagnostic, FileId, Kind, Located, Problem, Source, Span};
use crate::world::story::Origin;

/// Of errors, and again of warnings.
pub const MOST_LISTED: usize = 200;
const MOST_FILES: usize = 2000;

pub struct Loader<'a> {
    pub files: Files<'a>,
    pub story_index: StoryIndex,
    pub budget: Budget,
    /// Indexed by [`FileId`].
    sources: Vec<Rc<Source>>,
    by_origin: HashMap<Origin, FileId>,
    /// Kept, so that a definition that is read twice is reported once.
    reported: Vec<(Span, Problem)>,
    diagnostics: Vec<Diagnostic>,
    failed: bool,
    has_given_up: bool,
}

impl<'a> Loader<'a> {
    pub fn new(content: &'a ContentSource) -> Self {
        content.textures.forget_unused();
        Self {
            files: Files::new(content),
            story_index: StoryIndex::default(),
            budget: Budget::default(),
            sources: Vec::new(),
            by_origin: HashMap::new(),
            reported: Vec::new(),
            diagnostics: Vec::new(),
            failed: false,
            has_given_up: false,
        }
    }

    pub fn finish<T>(self, document: Option<T>) -> LoadResult<T> {
        LoadResult {
            document: document.filter(|_| !self.failed),
            diagnostics: self.diagnostics,
            tried: self.files.tried,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failed
    }

    /// Whether a limit has been passed, after which nothing more is read or reported.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    pub fn report(&mut self, span: Span, problem: Problem) {
        if self.has_given_up || self.reported.iter().any(|old| (old.0, &old.1) == (span, &problem)) {
            return;
        }
        let alike = self.reported.iter().filter(|(_, old)| old.is_error() == problem.is_error()).count();
        if alike > MOST_LISTED {
            return;
        }
        self.reported.push((span, problem.clone()));
        let too_many = |what| format!("more than {MOST_LISTED} {what}; the rest are not listed");
        let problem = match (alike == MOST_LISTED, problem.is_error()) {
            (false, _) => problem,
            (true, false) => Problem::warning(too_many("warnings")),
            (true, true) => {
                self.has_given_up = true;
                Problem::error(too_many("errors"))
            }
        };
        let source = self.source(span.file);
        self.add(Diagnostic::in_text(problem, &source.path, &source.text, span.range()));
    }

    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.failed |= diagnostic.is_error();
        // A file that is named in two ways is opened twice.
        if !self.diagnostics.contains(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Reports an error, and gives `None` to return.
    pub fn fail<T>(&mut self, span: Span, problem: Problem) -> Option<T> {
        self.report(span, problem);
        None
    }

    /// Reports a limit that has been passed, and stops the load.
    pub fn give_up<T>(&mut self, span: Span, message: String) -> Option<T> {
        self.report(span, Problem::error(message));
        self.has_given_up = true;
        None
    }

    /// `None` if the budget has run out, which is then blamed on `span`.
    pub fn spend(&mut self, quota: Quota, amount: usize, span: Span) -> Option<()> {
        match self.budget.spend(quota, amount) {
            Ok(()) => (!self.has_given_up).then_some(()),
            Err(excess) => self.give_up(span, excess.to_string()),
        }
    }

    /// The bytes of a file. If it cannot be read, the blame goes to where it is `named`.
    pub fn bytes(&mut self, origin: &Origin, named: Option<Span>) -> Option<(PathBuf, Vec<u8>)> {
        if let Some(span) = named.filter(|_| self.files.tried.len() > MOST_FILES) {
            return self.give_up(span, format!("more than the limit of {MOST_FILES} files are in use"));
        }
        let (path, error) = match self.files.read(origin) {
            (path, Ok(bytes)) => {
                named.map_or(Some(()), |span| self.spend(Quota::FileBytes, bytes.len(), span))?;
                return Some((path, bytes.into_owned()));
            }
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
                None => {
                    // A built-in is a poor guess at a file that ends in `.ron`, unless that is all that is wrong.
                    let is_likely =
                        |own: &&str| path.extension().is_none() || path.file_stem() == Some(own.as_ref());
                    let built_ins = built_in_names().into_iter().filter(is_likely);
                    problem.suggest(&name, built_ins.chain(beside.iter().map(String::as_str)))
                }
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
        if let Some(&id) = self.by_origin.get(origin) {
            return Some(self.source(id));
        }
        let (path, bytes) = self.bytes(origin, named)?;
        let id = FileId(self.sources.len());
        let source = Rc::new(Source::new(id, origin.clone(), path, bytes));
        self.by_origin.insert(origin.clone(), id);
        self.sources.push(source.clone());
        Some(source)
    }

    /// The file that the load began with.
    pub fn first_source(&self) -> Option<Rc<Source>> {
        self.sources.first().cloned()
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
        let source = self.source(field.span.file);
        Some(self.files.find(Some(&source.origin), Path::new(&name)))
    }

    /// The text of a field as it was written.
    pub fn with_text<R>(&self, span: Span, read: impl FnOnce(&str) -> R) -> R {
        read(&self.source(span.file).text[span.range()])
    }

    pub fn source(&self, file: FileId) -> Rc<Source> {
        self.sources[file.0].clone()
    }
}
