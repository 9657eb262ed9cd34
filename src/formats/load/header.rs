//! What every RON file opens with: its encoding, its kind and its version.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::budget::Quota;
use super::loader::Loader;
use crate::formats::ron::{Kind, Optional, Problem, Source, count_values, syntax};

const NEWEST_VERSION: u64 = 1;

impl Source {
    /// The `version` field, even of a file whose other fields are unknown to this program.
    pub fn version(&self) -> Optional<u64> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Optional<u64>,
        }
        let after_name = self.span(self.opening().range().end..self.text.len());
        syntax::parse::<Versioned>(self, after_name).ok()?.version
    }
}

impl Loader<'_> {
    pub fn kind_of(&mut self, source: &Source) -> Option<Kind> {
        self.refuse_known_format(source, None)?;
        source.kind().or_else(|| {
            let (word, names) = (source.opening_word(), Kind::ALL.map(Kind::name));
            let problem = match source.text.trim() {
                "" => Problem::error("the file is empty"),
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
        self.warn_of_bad_bytes(source);
        // A long replay has more values than the quota, but they are small, and it has a limit of its own.
        if source.kind() != Some(Kind::Replay) {
            let values = count_values(&source.text, self.budget.left(Quota::Values));
            self.spend(Quota::Values, values, source.opening())?;
        }
        let document = syntax::parse::<T>(source, source.whole());
        let version = document.as_ref().map_or_else(|_| source.version(), version);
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

    fn warn_of_bad_bytes(&mut self, source: &Source) {
        let Some(start) = source.first_bad_byte else { return };
        let problem = Problem::warning("this is not UTF-8, so letters are lost from here on");
        let span = source.span(start..start + char::REPLACEMENT_CHARACTER.len_utf8());
        self.report(span, problem.help("save the file as UTF-8"));
    }
}
