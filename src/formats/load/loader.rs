//! The state of one load: the files opened so far, and the problems found in them.
//!
//! A reader reports a problem and carries on with a placeholder value, so that one run finds every problem.

use std::any::Any;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::cache::Key;
use super::content::{ContentSource, Files, cannot_read, missing_file, with_forward_slashes};
use super::limits::{Budget, Quota};
use super::positions::{Sources, StoryIndex};
use super::result::LoadResult;
use crate::formats::ron::{Diagnostic, Kind, Located, Problem, Source, Span};
use crate::platform::files::{Embedded, FileSource, ReadError};
use crate::world::story::Origin;

/// How many errors are listed, and how many warnings.
pub const MOST_LISTED: usize = 200;
const MOST_FILES: usize = 2000;

pub struct Loader<'a> {
    pub files: Files<'a>,
    pub story_index: StoryIndex,
    pub budget: Budget,
    pub sources: Sources,
    /// What has been reported, so that a definition that is read twice is reported once.
    reported: Vec<(Span, Problem)>,
    diagnostics: Vec<Diagnostic>,
    failed: bool,
    has_given_up: bool,
    /// How often a problem has been met or a file asked for. A read that does either cannot be cached.
    side_effects: usize,
}

impl<'a> Loader<'a> {
    pub fn new(content: &'a ContentSource) -> Self {
        content.textures.forget_unused();
        content.cache.begin_load();
        Self {
            files: Files::new(content),
            story_index: StoryIndex::default(),
            budget: Budget::default(),
            sources: Sources::default(),
            reported: Vec::new(),
            diagnostics: Vec::new(),
            failed: false,
            has_given_up: false,
            side_effects: 0,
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
        self.side_effects += 1;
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
        let source = self.sources.get(span.file);
        self.add(Diagnostic::in_text(problem, &source.path, &source.text, span.range()));
    }

    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.side_effects += 1;
        self.failed |= diagnostic.is_error();
        // A file that is named in two ways is opened twice, and would repeat its diagnostics.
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

    /// Takes `amount` from the budget. If too little is left, reports that at `span` and gives `None`.
    pub fn spend(&mut self, quota: Quota, amount: usize, span: Span) -> Option<()> {
        match self.budget.spend(quota, amount) {
            Ok(()) => (!self.has_given_up).then_some(()),
            Err(excess) => self.give_up(span, excess.to_string()),
        }
    }

    /// What `read` gives, or gave to a recent load with the same `input`. It must depend on nothing else, apart
    /// from other files, and leave `story_index` alone.
    pub fn cached<T: Any + Send + Sync>(
        &mut self,
        input: impl Hash,
        read: impl FnOnce(&mut Self) -> Option<Arc<T>>,
    ) -> Option<Arc<T>> {
        let (cache, key) = (&self.files.content.cache, Key::new::<T>(input));
        // The budget is charged as reading would charge it. If too little is left, reading says where.
        if let Some((value, cost)) = cache.get(&key).filter(|_| !self.has_given_up)
            && let Some(budget) = self.budget.plus(&cost)
        {
            self.budget = budget;
            return Some(value);
        }
        let (budget, side_effects) = (self.budget, self.side_effects);
        let value = read(self)?;
        if self.side_effects == side_effects && !self.has_given_up {
            cache.insert(key, value.clone(), self.budget.since(&budget));
        }
        Some(value)
    }

    /// A file's path in messages, and its bytes. A failure is reported where the file is `named`, if anywhere.
    pub fn bytes(&mut self, origin: &Origin, named: Option<Span>) -> Option<(PathBuf, Vec<u8>)> {
        self.side_effects += 1;
        if let Some(span) = named.filter(|_| self.files.tried.len() > MOST_FILES) {
            return self.give_up(span, format!("more than the limit of {MOST_FILES} files are in use"));
        }
        if let Some(span) = named
            && !self.files.content.may_name(&self.sources.get(span.file).origin, origin)
        {
            let help = "a file in a zip can use only what is in that zip, by a relative path, and built-ins";
            return self.fail(span, cannot_read(origin.path(), &ReadError::OutsideZip).help(help));
        }
        let (path, error) = match self.files.read(origin) {
            (path, Ok(bytes)) => {
                named.map_or(Some(()), |span| self.spend(Quota::FileBytes, bytes.len(), span))?;
                return Some((path, bytes.into_owned()));
            }
            (path, Err(error)) => (path, error),
        };
        let problem = match error {
            ReadError::Missing => missing_file(&path, &self.files.names_beside(origin)),
            other => cannot_read(&path, &other),
        };
        match named {
            Some(span) => self.report(span, problem),
            None => self.add(Diagnostic::about_file(problem, &path)),
        }
        None
    }

    pub fn open(&mut self, origin: &Origin, named: Option<Span>) -> Option<Rc<Source>> {
        self.side_effects += 1;
        if let Some(source) = self.sources.find(origin) {
            return Some(source.clone());
        }
        let (path, bytes) = self.bytes(origin, named)?;
        Some(self.sources.add(origin.clone(), path, bytes))
    }

    /// The program's own copy of a shipped file, if `--content` or a zip has put `source` in its place.
    pub fn hidden_by(&mut self, source: &Source) -> Option<Rc<Source>> {
        let Origin::Shipped(path) = &source.origin else { return None };
        let own = Embedded.read(path).ok().filter(|own| **own != *source.text.as_bytes())?;
        Some(self.sources.add_hidden(&source.origin, &own))
    }

    /// The file that the load began with.
    pub fn first_source(&self) -> Option<Rc<Source>> {
        self.sources.first().cloned()
    }

    /// Opens a file that another one names, and which must be of one of `kinds`.
    pub fn open_as(&mut self, origin: &Origin, named: Span, kinds: &[Kind]) -> Option<(Rc<Source>, Kind)> {
        let source = self.open(origin, Some(named))?;
        self.refuse_known_format(&source, Some(named))?;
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
        self.side_effects += 1;
        let name = self.value(field)?;
        if name.is_empty() {
            return self.fail(field.span, Problem::error("this path is empty"));
        }
        let source = self.sources.get(field.span.file);
        Some(self.files.find(Some(&source.origin), &with_forward_slashes(Path::new(&name))))
    }
}
