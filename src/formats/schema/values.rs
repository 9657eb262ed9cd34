//! The types that single values are declared with, and how each is read.
//!
//! A `Located<T>` holds only a position, so `T` can be a marker that says how to read the text there.

use std::marker::PhantomData;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use glam::Vec2;

use super::description::{Described, NameKind, Type};
use crate::canvas::{Colour, ColourSet};
use crate::formats::load::{COORDINATES, Loader};
use crate::formats::ron::{Located, Pair};
use crate::world::island::{Haunt, Site, Zone};
use crate::world::level::LightKind;
use crate::world::math::Angle;
use crate::world::sound::Wave;
use crate::world::story::Origin;

/// A number of cells along one axis, from the map's corner.
pub enum Coordinate {}

/// A string of one or more colours.
pub enum Colours {}

/// A `T` alone, or a list of them.
pub struct OneOrMore<T>(PhantomData<T>);

/// A string that refers to something defined elsewhere.
pub trait Name {
    const KIND: NameKind;
}

/// A field that the loader can check and turn into a value.
pub trait Readable {
    /// What the declaration must give in `[ ]`, or else `()`.
    type Range;
    type Value;

    /// `None` if the field is left out, or if an error has been reported.
    fn read(self, loader: &mut Loader, range: Self::Range) -> Option<Self::Value>;
}

impl Loader<'_> {
    /// Reads a field that has no range and no fixed default. The others have methods of their own.
    pub fn read<F: Readable<Range = ()>>(&mut self, field: F) -> Option<F::Value> {
        field.read(self, ())
    }
}

impl<F: Readable> Readable for Option<F> {
    type Range = F::Range;
    type Value = F::Value;

    fn read(self, loader: &mut Loader, range: F::Range) -> Option<F::Value> {
        self?.read(loader, range)
    }
}

impl<T: Described> Described for OneOrMore<T> {
    fn describe() -> Type {
        Type::OneOrMore(T::describe().into())
    }
}

impl<T> Readable for Located<OneOrMore<T>> {
    type Range = ();
    type Value = Vec<Located<T>>;

    fn read(self, loader: &mut Loader, (): ()) -> Option<Self::Value> {
        loader.one_or_more(Located::at(self.span))
    }
}

macro_rules! described {
    ($($type:ty => $description:expr;)+) => {$(
        impl Described for $type {
            fn describe() -> Type {
                $description
            }
        }
    )+};
}

described! {
    bool => Type::Bool;
    i32 => Type::Integer;
    u32 => Type::Integer;
    u64 => Type::Integer;
    usize => Type::Integer;
    f32 => Type::Number;
    Coordinate => Type::Within(Type::Number.into(), COORDINATES);
    Pair => Type::Pair;
    Angle => Type::Angle;
    char => Type::Character;
    String => Type::Text;
    Colour => Type::Colour;
    Colours => Type::Colours;
    ColourSet => Type::Colours;
    PathBuf => Type::Name(NameKind::Path);
}

/// Each line is `declared type => value: |loader, field, range| how to read it`.
macro_rules! readable {
    ($($type:ty => $value:ty: |$loader:ident, $field:ident $(, $range:ident: $limit:ty)?| $read:expr;)+) => {$(
        #[allow(unused_parens)]
        impl Readable for Located<$type> {
            type Range = ($(RangeInclusive<$limit>)?);
            type Value = $value;

            fn read(self, $loader: &mut Loader, ($($range)?): Self::Range) -> Option<$value> {
                let $field = Located::at(self.span);
                $read
            }
        }
    )+};
}

readable! {
    i32 => i32: |loader, field, range: i32| loader.number(field, range);
    u32 => u32: |loader, field, range: u32| loader.number(field, range);
    usize => usize: |loader, field, range: usize| loader.number(field, range);
    f32 => f32: |loader, field, range: f32| loader.number(field, range);
    Pair => Vec2: |loader, field, range: f32| loader.pair(Some(field), range);
    Coordinate => f32: |loader, field| loader.number(field, COORDINATES);
    Angle => Angle: |loader, field| loader.angle(Some(field));
    Colour => Colour: |loader, field| loader.colour(field);
    Colours => Vec<Colour>: |loader, field| loader.colours(field);
    ColourSet => ColourSet: |loader, field| loader.colour_set(field);
    PathBuf => Origin: |loader, field| loader.file_named(field);
    bool => bool: |loader, field| loader.value(field);
    u64 => u64: |loader, field| loader.value(field);
    Wave => Wave: |loader, field| loader.value(field);
    LightKind => LightKind: |loader, field| loader.value(field);
    Site => Site: |loader, field| loader.value(field);
    Haunt => Haunt: |loader, field| loader.value(field);
    Vec<Zone> => Vec<Zone>: |loader, field| loader.value(field);
}

macro_rules! names {
    ($($type:ident => $kind:ident;)+) => {$(
        pub enum $type {}

        impl Name for $type {
            const KIND: NameKind = NameKind::$kind;
        }

        described!($type => Type::Name(Self::KIND););
        readable!($type => String: |loader, field| loader.value(field););
    )+};
}

names! {
    TextureName => Texture;
    SpriteName => Sprite;
    ThingName => Thing;
    SoundName => Sound;
    FlagName => Flag;
    SpotName => Spot;
    ItemName => Item;
    CounterName => Counter;
}

/// A value from a default, which is declared as a file would write it.
pub trait FromLiteral<Literal> {
    fn from_literal(literal: Literal) -> Self;
}

impl<T> FromLiteral<T> for T {
    fn from_literal(value: T) -> T {
        value
    }
}

impl FromLiteral<&str> for String {
    fn from_literal(text: &str) -> Self {
        text.into()
    }
}

impl FromLiteral<(f32, f32)> for Vec2 {
    fn from_literal(pair: (f32, f32)) -> Self {
        pair.into()
    }
}

impl FromLiteral<f64> for Angle {
    fn from_literal(degrees: f64) -> Self {
        Self::from_degrees(degrees)
    }
}

impl FromLiteral<char> for Colour {
    fn from_literal(digit: char) -> Self {
        Self::of(digit)
    }
}

impl FromLiteral<&str> for Vec<Colour> {
    fn from_literal(digits: &str) -> Self {
        digits.chars().map(Colour::of).collect()
    }
}
