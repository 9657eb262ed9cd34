//! Reads single fields. Each reader gives `None` for a field that is left out, or that it has reported.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use glam::Vec2;
use serde::de::DeserializeOwned;

use super::budget::Quota;
use super::loader::Loader;
use crate::canvas::text::can_write;
use crate::canvas::{Colour, ColourSet};
use crate::formats::ron::{Entries, Located, Optional, Pair, Problem, Span, syntax};
use crate::world::math::Angle;

const MOST_LETTERS: usize = 2000;

impl Loader<'_> {
    pub fn value<T: DeserializeOwned>(&mut self, field: impl Into<Optional<T>>) -> Option<T> {
        let span = field.into()?.span;
        self.spend(Quota::ParsedBytes, span.range().len(), span)?;
        let parsed = syntax::parse(&self.source(span.file), span);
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

    /// A value that is written alone, or in a list with others.
    pub fn one_or_more<T>(&mut self, field: Located<T>) -> Option<Vec<Located<T>>> {
        let is_list = self.with_text(field.span, |text| text.starts_with('['));
        if is_list { self.value(Located::at(field.span)) } else { Some(vec![field]) }
    }

    /// Text for the screen.
    pub fn words(&mut self, field: impl Into<Optional<String>>) -> Option<Arc<str>> {
        let field = field.into()?;
        let text = self.value(field)?;
        if text.chars().count() > MOST_LETTERS {
            let message = format!("this text is longer than the limit of {MOST_LETTERS} letters");
            return self.fail(field.span, Problem::error(message));
        }
        if let Some((index, letter)) = text.chars().enumerate().find(|&(_, letter)| !can_write(letter)) {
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

    /// Where a string's letter number `index` is written, escapes and all. Past the end, it is the closing quote.
    pub fn letter_in(&self, field: Located<String>, index: usize) -> Span {
        self.with_text(field.span, |literal| {
            written_letters(literal)
                .take(index + 1)
                .last()
                .map_or(field.span, |letter| field.span.part(letter))
        })
    }
}

/// The bytes that each letter takes in a string literal, where an escape is one letter; then the closing quote.
pub fn written_letters(literal: &str) -> impl Iterator<Item = Range<usize>> {
    let is_raw = literal.starts_with('r');
    let mut rest = literal.split_once('"').map_or(literal, |(_, inside)| inside);
    std::iter::from_fn(move || {
        let length = match rest.as_bytes() {
            [b'\\', b'u', ..] if !is_raw => rest.find('}').map_or(2, |brace| brace + 1),
            [b'\\', b'x', ..] if !is_raw => 4,
            [b'\\', ..] if !is_raw => 2,
            _ => rest.chars().next()?.len_utf8(),
        };
        let start = literal.len() - rest.len();
        rest = rest.get(length..)?;
        Some(start..start + length)
    })
}

pub fn not_a_colour(digit: char) -> Problem {
    Problem::error(format!("{digit:?} is not a colour")).help("colours are 0 to 9 and a to v")
}
