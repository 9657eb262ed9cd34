//! The state of one load: the files opened so far, and the problems found in them.
//!
//! Readers report a problem and carry on with a stand-in, so one run finds them all.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use glam::Vec2;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::diagnostic::{Diagnostic, Problem};
use super::files::{Files, Origin, ReadError, built_in_names};
use super::located::{Entries, Located, Optional, Pair};
use super::source::{Kind, Source, Span};
use super::{Content, Document, Loaded, syntax};
use crate::canvas::{Colour, ColourSet};
use crate::world::Angle;

const NEWEST_VERSION: u64 = 1;
const MOST_DIAGNOSTICS: usize = 200;
const MOST_FILES: usize = 2000;

pub(super) struct Loader<'a> {
    pub files: Files<'a>,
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
            sources: Vec::new(),
            reported: Vec::new(),
            diagnostics: Vec::new(),
            failed: false,
        }
    }

    pub fn finish(self, document: Option<Document>) -> Loaded {
        Loaded {
            document: document.filter(|_| !self.failed),
            diagnostics: self.diagnostics,
            tried: self.files.tried,
        }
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
        self.diagnostics.push(Diagnostic::in_text(problem, &source.path, &source.text, range));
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
            problem = problem.suggest(&name, built_in_names()).unfinished(true);
        }
        match named {
            Some(span) => self.report(span, problem),
            None => self.diagnostics.push(Diagnostic::about_file(problem, &path)),
        }
        self.failed = true;
        None
    }

    pub fn open(&mut self, origin: &Origin, named: Option<Span>) -> Option<Rc<Source>> {
        let (path, bytes) = self.bytes(origin, named)?;
        self.sources.push(Rc::new(Source::new(origin.clone(), path, &bytes)));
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

    pub fn kind_of(&mut self, source: &Source) -> Option<Kind> {
        let word = source.opening_word();
        Kind::ALL.into_iter().find(|kind| kind.name() == word).or_else(|| {
            let names = Kind::ALL.map(Kind::name);
            let problem = match source.text.trim() {
                "" => Problem::error("the file is empty"),
                _ => {
                    Problem::error("this is not a kind of file that Dark Streets knows").suggest(word, names)
                }
            };
            let problem = problem.help(format!("a file opens with one of: {}(", names.join("(, ")));
            self.fail(Span::of(word), problem.unfinished(!source.text.contains('(')))
        })
    }

    /// Parses a whole file. One from a newer program is refused as such, whatever else is in it.
    pub fn document<T: DeserializeOwned>(
        &mut self,
        source: &Source,
        version: impl Fn(&T) -> Optional<u64>,
    ) -> Option<T> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Optional<u64>,
        }
        let document = syntax::parse::<T>(&source.text);
        let version = document.as_ref().map(version).unwrap_or_else(|_| {
            let word = source.range_of(Span::of(source.opening_word()))?;
            syntax::parse::<Versioned>(&source.text[word.end..]).ok()?.version
        });
        match version.and_then(|field| Some((field.span, self.value(field)?))) {
            Some((span, 0)) => self.fail(span, Problem::error("versions start at 1")),
            Some((span, version)) if version > NEWEST_VERSION => {
                let message = format!(
                    "version {version} needs a newer Dark Streets; this one reads up to version {NEWEST_VERSION}"
                );
                self.fail(span, Problem::error(message))
            }
            _ => document.map_err(|(span, problem)| self.report(span, problem)).ok(),
        }
    }

    /// The text of a field as it was written.
    pub fn with_text<R>(&self, span: Span, read: impl FnOnce(&str) -> R) -> R {
        let (source, range) = self.locate(span);
        read(&source.text[range])
    }

    pub fn value<T: DeserializeOwned>(&mut self, field: impl Into<Optional<T>>) -> Option<T> {
        let parsed = self.with_text(field.into()?.span, syntax::parse);
        parsed.map_err(|(span, problem)| self.report(span, problem.unfinished(false))).ok()
    }

    pub fn number<T>(&mut self, field: impl Into<Optional<T>>, range: RangeInclusive<T>) -> Option<T>
    where
        T: DeserializeOwned + PartialOrd + Display,
    {
        let field = field.into()?;
        let number: T = self.value(field)?;
        if range.contains(&number) {
            return Some(number);
        }
        let written = self.with_text(field.span, str::to_owned);
        let fault =
            if written.parse().is_ok_and(f64::is_finite) { "out of range" } else { "not a finite number" };
        let problem = Problem::error(format!("`{written}` is {fault}"));
        self.fail(field.span, problem.help(format!("it can be from {} to {}", range.start(), range.end())))
    }

    pub fn pair(&mut self, field: Optional<Pair>, range: RangeInclusive<f32>) -> Option<Vec2> {
        let (x, y) = self.value(field)?;
        let (x, y) = (self.number(x, range.clone()), self.number(y, range));
        Some(Vec2::new(x?, y?))
    }

    pub fn angle(&mut self, field: Optional<f64>) -> Option<Angle> {
        let degrees = self.value(field)?;
        if degrees.is_finite() {
            return Some(Angle::from_degrees(degrees));
        }
        self.fail(field?.span, Problem::error(format!("`{degrees}` is not a finite number")))
    }

    pub fn colour(&mut self, field: impl Into<Optional<char>>) -> Option<Colour> {
        let field = field.into()?;
        let digit = self.value(field)?;
        Colour::from_char(digit).or_else(|| self.fail(field.span, not_a_colour(digit)))
    }

    /// A string of one or more colours.
    pub fn colours(&mut self, field: impl Into<Optional<String>>) -> Option<Vec<Colour>> {
        let field = field.into()?;
        let digits = self.value(field)?;
        if digits.is_empty() {
            return self.fail(field.span, Problem::error("no colours are listed"));
        }
        let colour = |(index, digit)| {
            Colour::from_char(digit).or_else(|| self.fail(self.letter_in(field, index), not_a_colour(digit)))
        };
        digits.chars().enumerate().map(colour).collect()
    }

    pub fn colour_set(&mut self, field: Optional<String>) -> ColourSet {
        self.colours(field).into_iter().flatten().collect()
    }

    /// A table by its keys, each of which may be given once.
    pub fn table<K: DeserializeOwned + Ord + Debug, V>(
        &mut self,
        entries: Entries<K, V>,
    ) -> BTreeMap<K, (Span, V)> {
        let mut table = BTreeMap::new();
        for (field, value) in entries.0 {
            match self.value(field) {
                Some(key) if table.contains_key(&key) => {
                    self.report(
                        field.span,
                        Problem::error(format!("the key {key:?} is repeated"))
                            .help("remove or rename one of them"),
                    );
                }
                Some(key) => _ = table.insert(key, (field.span, value)),
                None => {}
            }
        }
        table
    }

    fn locate(&self, span: Span) -> (Rc<Source>, std::ops::Range<usize>) {
        let found =
            self.sources.iter().rev().find_map(|source| Some((source.clone(), source.range_of(span)?)));
        found.expect("every span is made from the text of an opened file")
    }
}

pub(super) fn not_a_colour(digit: char) -> Problem {
    Problem::error(format!("{digit:?} is not a colour")).help("colours are 0 to 9 and a to v")
}
