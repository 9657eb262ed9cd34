//! Reads single fields. Each reader gives `None` for a field that is left out, or whose error it has reported.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::Vec2;
use serde::de::DeserializeOwned;
use serde::de::value::{self, StrDeserializer};

use crate::canvas::text::can_write;
use crate::canvas::{Colour, ColourSet};
use crate::formats::load::limits::Quota;
use crate::formats::load::loader::Loader;
use crate::formats::ron::{Entries, Located, Optional, Pair, Problem, Span};
use crate::world::math::Angle;

const MOST_LETTERS: usize = 2000;

impl Loader<'_> {
    pub fn value<T: DeserializeOwned>(&mut self, field: impl Into<Optional<T>>) -> Option<T> {
        let field = field.into()?;
        self.spend(Quota::ParsedBytes, field.span.range().len(), field.span)?;
        let parsed = self.sources.parse(field);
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
        let written = self.sources.text(field.span);
        let fault =
            if written.parse().is_ok_and(f64::is_finite) { "out of range" } else { "not a finite number" };
        let problem = Problem::error(format!("`{written}` is {fault}"));
        self.fail(field.span, problem.help(format!("it can be from {} to {}", range.start(), range.end())))
    }

    /// A value that is written alone, or in a list with others.
    pub fn one_or_more<T>(&mut self, field: Located<T>) -> Option<Vec<Located<T>>> {
        let is_list = self.sources.text(field.span).starts_with('[');
        if is_list { self.value(Located::at(field.span)) } else { Some(vec![field]) }
    }

    /// Text that is shown on screen, and so is checked against the font.
    pub fn words(&mut self, field: impl Into<Optional<String>>) -> Option<Arc<str>> {
        let field = field.into()?;
        let text = self.value(field)?;
        if text.chars().count() > MOST_LETTERS {
            let message = format!("this text is longer than the limit of {MOST_LETTERS} letters");
            return self.fail(field.span, Problem::error(message));
        }
        // Letters that were lost in decoding have had their warning.
        let has_bad_bytes = self.sources.get(field.span.file).first_bad_byte.is_some();
        let is_fine = |letter| can_write(letter) || has_bad_bytes && letter == char::REPLACEMENT_CHARACTER;
        if let Some((index, letter)) = text.chars().enumerate().find(|&(_, letter)| !is_fine(letter)) {
            let problem = Problem::warning(format!("the font has no {letter:?}, so it shows as a box"));
            self.report(self.letter_in(field, index), problem);
        }
        Some(text.into())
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
    pub fn colours(&mut self, field: Located<String>) -> Option<Vec<Colour>> {
        let colours = self.any_colours(field)?;
        if colours.is_empty() {
            self.fail(field.span, Problem::error("no colours are listed"))
        } else {
            Some(colours)
        }
    }

    /// A string of colours, which may be empty.
    pub fn colour_set(&mut self, field: Located<String>) -> Option<ColourSet> {
        self.any_colours(field).map(ColourSet::from_iter)
    }

    fn any_colours(&mut self, field: Located<String>) -> Option<Vec<Colour>> {
        let digits = self.value(field)?;
        let colour = |(index, digit)| {
            Colour::from_char(digit).or_else(|| self.fail(self.letter_in(field, index), not_a_colour(digit)))
        };
        digits.chars().enumerate().map(colour).collect()
    }

    /// A table's values by key, each with the span of its key. A repeated key is an error.
    pub fn table<K: DeserializeOwned + Ord + Debug, V>(
        &mut self,
        entries: Entries<K, V>,
    ) -> BTreeMap<K, (Span, V)> {
        let (mut table, mut mistyped) = (BTreeMap::new(), Vec::new());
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
                None => mistyped.extend(self.guess_key(field).map(|key| (key, (field.span, value)))),
            }
        }
        // A mistyped key has had its error. Its entry is kept, so that each use of it is not another.
        for (key, entry) in mistyped {
            table.entry(key).or_insert(entry);
        }
        table
    }

    /// What was meant by a key that has the wrong quotes, no quotes, or more than its one character.
    fn guess_key<K: DeserializeOwned>(&self, field: Located<K>) -> Option<K> {
        let (as_text, as_letter) = (Located::<String>::at(field.span), Located::<char>::at(field.span));
        let unquoted =
            self.sources.parse(as_text).or_else(|_| self.sources.parse(as_letter).map(String::from));
        let text = unquoted.unwrap_or_else(|_| self.sources.text(field.span).into());
        let read = |text: &str| K::deserialize(StrDeserializer::<value::Error>::new(text)).ok();
        read(&text).or_else(|| read(&text[..text.ceil_char_boundary(1)]))
    }

    /// See [`Sources::letter_in`](crate::formats::load::Sources::letter_in).
    pub fn letter_in(&self, field: Located<String>, index: usize) -> Span {
        self.sources.letter_in(field, index)
    }
}

pub fn not_a_colour(digit: char) -> Problem {
    Problem::error(format!("{digit:?} is not a colour")).help("colours are 0 to 9 and a to v")
}
