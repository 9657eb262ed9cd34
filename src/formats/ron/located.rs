//! Fields that remember where they were written, so that an error can point at them.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;

use ron::value::RawValue;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::span::Span;

thread_local! {
    /// The span of the text that is being parsed, and the address of its first byte.
    static PARSING: Cell<Option<(Span, usize)>> = const { Cell::new(None) };
}

/// Runs `parse` on `text`, which is written at `span`, so that each [`Located`] in it gets its position.
///
/// serde passes no context to a `Deserialize`, and `ron` gives it only a slice of the text. So the
/// start of the text is noted here, and a value's offset is the distance from there to its slice.
pub(super) fn with_positions<R>(text: &str, span: Span, parse: impl FnOnce(&str) -> R) -> R {
    let outer = PARSING.replace(Some((span, text.as_ptr().addr())));
    let parsed = parse(text);
    PARSING.set(outer);
    parsed
}

fn position_of(slice: &str) -> Option<Span> {
    let (whole, address) = PARSING.get()?;
    let start = slice.as_ptr().addr().checked_sub(address)?;
    let end = start + slice.len();
    (end <= whole.range().len()).then(|| whole.part(start..end))
}

/// A value that should be a `T`. It is parsed only when the loader asks for it, so a value of the wrong
/// type adds one error to the list, and the rest of the file is still read.
#[derive(Debug)]
pub struct Located<T> {
    pub span: Span,
    expected: PhantomData<T>,
}

impl<T> Located<T> {
    /// The text at `span`, to be read as a `T`.
    pub fn at(span: Span) -> Self {
        Self { span, expected: PhantomData }
    }
}

impl<T> Clone for Located<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Located<T> {}

impl<'de, T> Deserialize<'de> for Located<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(deserializer)?;
        // `trim` parses the value again, so it is called only where there may be a comment to remove.
        let raw = if raw.get_ron().contains('/') { raw.trim() } else { raw };
        position_of(raw.get_ron())
            .map(Self::at)
            .ok_or_else(|| Error::custom("this value is not in a loaded file"))
    }
}

/// A field that may be left out.
pub type Optional<T> = Option<Located<T>>;

/// Two numbers, written `(x, y)`.
pub type Pair = (Located<f32>, Located<f32>);

/// A `{ key: value }` table as written, repeated keys and all.
#[derive(Debug)]
pub struct Entries<K, V>(pub Vec<(Located<K>, V)>);

impl<K, V> Entries<K, V> {
    /// The same table, with its keys to be read as `Key`.
    pub fn keyed_by<Key>(self) -> Entries<Key, V> {
        Entries(self.0.into_iter().map(|(key, value)| (Located::at(key.span), value)).collect())
    }
}

impl<K, V: Clone> Clone for Entries<K, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<K, V> Default for Entries<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, K, V: Deserialize<'de>> Deserialize<'de> for Entries<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de, K, V: Deserialize<'de>> Visitor<'de> for Entries<K, V> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a table in `{ }`")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut table: A) -> Result<Self, A::Error> {
        while let Some(entry) = table.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
