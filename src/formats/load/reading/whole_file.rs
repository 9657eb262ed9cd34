//! Reads a RON file as a whole, and checks what every one has: an encoding, a kind and a version.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::formats::load::limits::Quota;
use crate::formats::load::loader::Loader;
use crate::formats::ron::{Kind, Optional, Problem, Source, blank_entry, count_values, syntax};

impl Source {
    /// Reads just the fields that `T` has, and ignores the rest.
    pub fn peek<T: DeserializeOwned>(&self) -> Option<T> {
        syntax::parse(self, self.span(self.opening().range().end..self.text.len())).ok()
    }

    /// The `version` field, even of a file whose other fields are unknown to this program.
    pub fn version(&self) -> Optional<u64> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Optional<u64>,
        }
        self.peek::<Versioned>()?.version
    }
}

impl Loader<'_> {
    pub fn kind_of(&mut self, source: &Source) -> Option<Kind> {
        self.refuse_known_format(source, None)?;
        source.kind().or_else(|| {
            let (word, names) = (source.opening_word(), Kind::ALL.map(Kind::name));
            let problem = match source.text.trim() {
                "" => Problem::error("the file is empty"),
                text if text.contains('\0') => {
                    Problem::error("this is not text, or it needs to be saved as UTF-8")
                }
                _ => {
                    Problem::error("this is not a kind of file that Dark Streets knows").suggest(word, names)
                }
            };
            let problem = problem.help(format!("a file opens with one of: {}(", names.join("(, ")));
            self.fail(source.opening(), problem.unfinished(!source.text.contains('(')))
        })
    }

    /// Parses a whole file. One from a newer program is refused as such, whatever else is in it.
    pub fn document<T: DeserializeOwned>(
        &mut self,
        source: &Source,
        version: impl Fn(&T) -> Optional<u64>,
    ) -> Option<T> {
        self.admit(source)?;
        let document = syntax::parse::<T>(source, source.whole());
        self.check_version(source, document.as_ref().map_or_else(|_| source.version(), version))?;
        document.map_err(|(span, problem)| self.report(span, problem)).ok()
    }

    /// Parses a whole file whose entries are all optional. Each faulty one is reported and left out,
    /// and its key is returned with the document.
    pub fn salvaged_document<T: DeserializeOwned>(&mut self, source: &Source) -> Option<(T, Vec<String>)> {
        self.admit(source)?;
        self.check_version(source, source.version())?;
        let (mut text, mut left_out) = (source.text.clone(), Vec::new());
        loop {
            self.spend(Quota::ParsedBytes, text.len(), source.opening())?;
            let (span, problem) = match syntax::parse_text(&text, source.whole()) {
                Ok(document) => return Some((document, left_out)),
                Err(fault) => fault,
            };
            // A range in the blanked text may fall inside a character of the original.
            let [start, end] =
                [span.range().start, span.range().end].map(|at| source.text.floor_char_boundary(at));
            self.report(source.span(start..end), problem);
            left_out.push(blank_entry(&mut text, span.range().start)?);
        }
    }

    /// What comes before any parse: a warning about the encoding, and the limit on the number of values.
    fn admit(&mut self, source: &Source) -> Option<()> {
        self.warn_of_bad_bytes(source);
        // A long replay has more values than the quota, but they are small, and it has a limit of its own.
        if source.kind() == Some(Kind::Replay) {
            return Some(());
        }
        let values = count_values(&source.text, self.budget.left(Quota::Values));
        self.spend(Quota::Values, values, source.opening())
    }

    fn check_version(&mut self, source: &Source, field: Optional<u64>) -> Option<()> {
        let newest = source.kind().map_or(1, Kind::newest_version);
        match field.and_then(|field| Some((field.span, self.value(field)?))) {
            Some((span, 0)) => self.fail(span, Problem::error("versions start at 1")),
            Some((span, version)) if version > newest => {
                let message = format!(
                    "version {version} needs a newer Dark Streets; this one reads up to version {newest}"
                );
                self.fail(span, Problem::error(message).external())
            }
            _ => Some(()),
        }
    }

    fn warn_of_bad_bytes(&mut self, source: &Source) {
        let Some(start) = source.first_bad_byte else { return };
        let problem = Problem::warning("this is not UTF-8, so letters are lost from here on");
        let span = source.span(start..start + char::REPLACEMENT_CHARACTER.len_utf8());
        self.report(span, problem.help("save the file as UTF-8"));
    }
}
