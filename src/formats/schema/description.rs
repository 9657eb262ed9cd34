//! The run-time description of a file: its records, their fields, and what each field takes.

use std::ops::RangeInclusive;

use crate::formats::ron::{Entries, Located};

/// What can be written in one place of a file.
pub enum Type {
    Bool,
    Integer,
    Number,
    /// Two numbers, `(x, y)`.
    Pair,
    /// In degrees.
    Angle,
    Character,
    Text,
    Colour,
    /// A string with a colour for each character.
    Colours,
    Name(NameKind),
    /// A name, or a definition that is written in its place.
    NameOr(NameKind, Box<Type>),
    /// A number or a pair, with its limits.
    Within(Box<Type>, RangeInclusive<f32>),
    List(Box<Type>),
    /// A value alone, or a list of them.
    OneOrMore(Box<Type>),
    /// `{ key: value }`.
    Table(Box<Type>, Box<Type>),
    // These two are described on demand, because an action can hold actions.
    Record(fn() -> &'static Record),
    Choice(fn() -> &'static Choice),
}

impl Type {
    /// The type of a value that is written alone, where a list of them may be.
    pub fn alone(&self) -> &Self {
        if let Self::OneOrMore(inner) = self { inner } else { self }
    }

    /// What a string that is written here refers to.
    pub fn name_kind(&self) -> Option<NameKind> {
        match self.alone() {
            Self::Name(kind) | Self::NameOr(kind, _) => Some(*kind),
            _ => None,
        }
    }

    /// The variants that can be written here.
    pub fn variants(&self) -> &'static [Variant] {
        match self.alone() {
            Self::Choice(choice) => &choice().variants,
            Self::NameOr(_, inner) => inner.variants(),
            _ => &[],
        }
    }
}

/// What a string refers to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NameKind {
    Texture,
    Sprite,
    Thing,
    Sound,
    Flag,
    Spot,
    Item,
    Counter,
    Path,
}

impl NameKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Texture => "texture",
            Self::Sprite => "sprite",
            Self::Thing => "thing",
            Self::Sound => "sound",
            Self::Flag => "flag",
            Self::Spot => "spot",
            Self::Item => "item",
            Self::Counter => "counter",
            Self::Path => "path",
        }
    }
}

/// Named fields in `( )`.
pub struct Record {
    pub name: &'static str,
    pub meaning: &'static str,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub name: &'static str,
    /// In Markdown, with links to the manual's pages.
    pub meaning: &'static str,
    pub takes: Type,
    pub left_out: LeftOut,
}

/// What it means to leave a field out.
pub enum LeftOut {
    /// The field is required.
    Error,
    Nothing,
    /// The same as writing this RON.
    Value(String),
    /// A default that is no fixed value, in words.
    Explained(&'static str),
}

/// One of several variants, such as `Sine` or `Say("Hello")`.
pub struct Choice {
    pub name: &'static str,
    pub meaning: &'static str,
    pub variants: Vec<Variant>,
}

pub struct Variant {
    pub name: &'static str,
    /// Empty if the variants' names say it all.
    pub meaning: &'static str,
    pub payload: Option<Payload>,
}

/// What a variant holds in its brackets.
pub enum Payload {
    /// One value, with a word for it.
    Value(&'static str, Type),
    Fields(Vec<Field>),
}

/// A Rust type that a field can be declared with.
pub trait Described {
    const OPTIONAL: bool = false;

    fn describe() -> Type;
}

impl<T: Described> Described for Option<T> {
    const OPTIONAL: bool = true;

    fn describe() -> Type {
        T::describe()
    }
}

impl<T: Described> Described for Located<T> {
    fn describe() -> Type {
        T::describe()
    }
}

impl<T: Described> Described for Vec<T> {
    fn describe() -> Type {
        Type::List(T::describe().into())
    }
}

impl<K: Described, V: Described> Described for Entries<K, V> {
    fn describe() -> Type {
        Type::Table(K::describe().into(), V::describe().into())
    }
}

/// The meaning of a field or variant. One with no doc comment shares the meaning of the one `above`.
pub fn meaning(comment: &'static str, above: &mut &'static str) -> &'static str {
    if !comment.is_empty() {
        *above = comment.trim();
    }
    above
}
