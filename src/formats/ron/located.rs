//! Fields that remember where they were written, so that an error can point at them.

use std::fmt;
use std::marker::PhantomData;

use ron::value::RawValue;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::source::Span;

/// A value that should be a `T`. It is parsed when the loader asks for it, so one of the wrong type
/// is one more error in the list, rather than the end of the reading.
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
        // Trimming parses it all again, and only a comment needs it.
        let raw = if raw.get_ron().contains('/') { raw.trim() } else { raw };
        Ok(Self::at(Span::of(raw.get_ron())))
    }
}

/// A field that may be left out.
pub type Optional<T> = Option<Located<T>>;

/// Two numbers, written `(x, y)`.
pub type Pair = (Located<f32>, Located<f32>);

/// A `{ key: value }` table as written, repeated keys and all.
#[derive(Debug)]
pub struct Entries<K, V>(pub Vec<(Located<K>, V)>);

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
