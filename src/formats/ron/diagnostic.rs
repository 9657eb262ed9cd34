//! A problem in a file, and how it is shown: in full for the terminal, in short for the screen.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

const LONGEST_MESSAGE_LETTERS: usize = 1000;
/// A longer line is not quoted in a message. This is enough for the widest row of a picture.
const LONGEST_SHOWN_LINE_BYTES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// The name that was probably meant, in place of one that is unknown.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub typed: String,
    pub meant: String,
}

/// What is wrong. A [`Diagnostic`] adds where.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    severity: Severity,
    message: String,
    help: Option<String>,
    suggestion: Option<Box<Suggestion>>,
    /// Whether reading a file halfway through its being saved could cause this problem.
    unfinished: bool,
    /// Whether the cause lies outside the file: it needs another file, or a newer program.
    external: bool,
}

impl Problem {
    pub fn error(message: impl Into<String>) -> Self {
        let mut message: String = message.into();
        // The message is cut short, since it may quote a name of any length.
        if let Some((cut, _)) = message.char_indices().nth(LONGEST_MESSAGE_LETTERS) {
            message = format!("{}...", &message[..cut]);
        }
        Self {
            severity: Severity::Error,
            message,
            help: None,
            suggestion: None,
            unfinished: false,
            external: false,
        }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    pub fn unfinished(self, unfinished: bool) -> Self {
        Self { unfinished, ..self }
    }

    pub fn external(self) -> Self {
        Self { external: true, ..self }
    }

    /// Adds "did you mean", if one of `known` is close to `typed`.
    pub fn suggest<'a>(self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        const LONGEST_NAME_BYTES: usize = 100;
        if typed.len() > LONGEST_NAME_BYTES {
            return self;
        }
        let lower = typed.to_lowercase();
        let edits = |name: &str| strsim::osa_distance(&lower, &name.to_lowercase());
        let closest = known.into_iter().map(|name| (edits(name), name)).min();
        match closest.filter(|(edits, _)| *edits <= lower.len().div_ceil(3)) {
            Some((_, name)) => Self {
                message: format!("{}; did you mean `{name}`?", self.message),
                suggestion: Some(Box::new(Suggestion { typed: typed.into(), meant: name.into() })),
                ..self
            },
            None => self,
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Bytes of the file's text.
    pub range: Range<usize>,
    /// Both count from 1, and the column is in characters.
    pub line: usize,
    pub column: usize,
    /// The line's offset in the file and its text, unless it is too long to show.
    excerpt: Option<(usize, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    problem: Problem,
    path: PathBuf,
    place: Option<Place>,
}

impl Diagnostic {
    pub fn about_file(problem: Problem, path: &Path) -> Self {
        Self { problem, path: path.into(), place: None }
    }

    pub fn in_text(problem: Problem, path: &Path, text: &str, range: Range<usize>) -> Self {
        let before = &text[..range.start];
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let place = Place {
            line: before.matches('\n').count() + 1,
            column: line[..(range.start - start).min(line.len())].chars().count() + 1,
            excerpt: (line.len() <= LONGEST_SHOWN_LINE_BYTES).then(|| (start, line.into())),
            range,
        };
        Self { problem, path: path.into(), place: Some(place) }
    }

    pub fn is_error(&self) -> bool {
        self.problem.is_error()
    }

    /// Whether the cause may be that the file was read halfway through being saved.
    pub fn may_be_unfinished(&self) -> bool {
        self.problem.unfinished
    }

    /// Whether this is an error in the file itself, rather than a need for another file or a newer program.
    pub fn is_damage(&self) -> bool {
        self.is_error() && !self.problem.external
    }

    pub fn cause(&self) -> &str {
        &self.problem.message
    }

    pub fn advice(&self) -> Option<&str> {
        self.problem.help.as_deref()
    }

    pub fn suggestion(&self) -> Option<&Suggestion> {
        self.problem.suggestion.as_deref()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `None` for a problem with the file as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    /// `FILE:LINE:COLUMN`, without the folder.
    pub fn short_place(&self) -> String {
        let name = self.path.file_name().unwrap_or(self.path.as_os_str()).display();
        match &self.place {
            Some(Place { line, column, .. }) => format!("{name}:{line}:{column}"),
            None => name.to_string(),
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let path = self.path.to_string_lossy();
        let titled = Group::with_title(level.primary_title(self.cause()));
        let placed = match &self.place {
            Some(Place { range, line, excerpt: Some((start, text)), .. }) => {
                let [from, to] = [range.start, range.end].map(|offset| (offset - start).min(text.len()));
                let mark = AnnotationKind::Primary.span(from..to);
                titled.element(Snippet::source(text).line_start(*line).path(path).annotation(mark))
            }
            Some(Place { line, column, .. }) => {
                titled.element(Origin::path(path).line(*line).char_column(*column))
            }
            None => titled.element(Origin::path(path)),
        };
        let report = placed.elements(self.problem.help.iter().map(|help| Level::HELP.message(help)));
        writeln!(formatter, "{}", Renderer::plain().render(&[report]))
    }
}
