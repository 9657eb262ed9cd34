//! `record!` declares a struct and `choice!` an enum. Both add three things to a field's Rust syntax:
//!
//! | After the type | Gives the field |
//! |---|---|
//! | `[0.0..=4.0]` | A range. Its method `document.field(loader)` returns an `Option` |
//! | `\| "words"` | A default that the reader works out, or an empty one. The words explain it to authors |
//! | `= 1.0` | A fixed default. Its method `document.field(loader)` returns the value |
//!
//! A field with no default is required, unless it is an `Option`. A doc comment is the field's meaning in
//! the manual, and a field without one shares the comment above. A reader that bypasses a range or a
//! default leaves the method unused, which the compiler reports.

macro_rules! record {
    (
        $(#[doc = $doc:literal])+ $(#[derive $derive:tt])? $(#[serde $serde:tt])?
        pub struct $name:ident {$(
            $(#[doc = $meaning:literal])*
            $field:ident: $type:ty $([$range:expr])? $(| $words:tt)? $(= $default:expr)?,
        )+}
    ) => {
        $(#[doc = $doc])+
        #[derive(serde::Deserialize)] $(#[derive $derive])?
        #[serde(deny_unknown_fields)] $(#[serde $serde])?
        pub struct $name {$(
            $(#[doc = $meaning])*
            $(#[doc = stringify!($words)] #[serde(default)])?
            pub $field: $type,
        )+}

        const _: () = {
            use $crate::formats::schema::description::*;
            use $crate::formats::schema::macros::*;

            impl $name {$(
                field_reader!($field(&self) { self.$field } $type $([$range])? $(= $default)?);
            )+}

            impl Described for $name {
                fn describe() -> Type {
                    static RECORD: std::sync::LazyLock<Record> = std::sync::LazyLock::new(|| Record {
                        name: stringify!($name).trim_end_matches("Document"),
                        meaning: concat!($($doc),+).trim(),
                        fields: describe_fields!($(
                            ($($meaning)*) $field: $type $([$range])? $(| $words)? $(= $default)?,
                        )+),
                    });
                    Type::Record(|| &RECORD)
                }
            }
        };
    };
}

/// A variant is `Name`, `Name(word: Type)` or `Name { fields }`. The methods of its fields take the field
/// in place of `self`, and are named after the field, so two variants cannot both have a range on one name.
macro_rules! choice {
    (
        $(#[doc = $doc:literal])+ $(#[derive $derive:tt])?
        pub enum $name:ident {$(
            $(#[doc = $variant_doc:literal])*
            $variant:ident
            $(($value:ident: $value_type:ty $([$value_range:expr])?))?
            $({$(
                $(#[doc = $meaning:literal])*
                $field:ident: $type:ty $([$range:expr])? $(| $words:tt)? $(= $default:expr)?,
            )+})?,
        )+}
    ) => {
        $(#[doc = $doc])+
        #[derive(serde::Deserialize)] $(#[derive $derive])?
        #[serde(deny_unknown_fields)]
        pub enum $name {$(
            $(#[doc = $variant_doc])*
            $variant $(($value_type))? $({ $($field: $type),+ })?,
        )+}

        const _: () = {
            use $crate::formats::schema::description::*;
            use $crate::formats::schema::macros::*;

            impl $name {$(
                $(field_reader!($value(field: $value_type) { field } $value_type $([$value_range])?);)?
                $($(field_reader!($field(field: $type) { field } $type $([$range])? $(= $default)?);)+)?
            )+}

            describe_choice!($name ($($doc)+) $(
                ($($variant_doc)*) $variant
                $(Payload::Value(stringify!($value), describe_type!($value_type $([$value_range])?)))?
                $(Payload::Fields(describe_fields!($(
                    ($($meaning)*) $field: $type $([$range])? $(| $words)? $(= $default)?,
                )+)))?;
            )+);
        };
    };
}

/// Describes a plain enum that `world` defines. It compiles only if every variant is listed.
macro_rules! keywords {
    ($(#[doc = $doc:literal])+ $name:ident { $($(#[doc = $meaning:literal])* $variant:ident,)+ }) => {
        const _: fn($name) = {
            use $crate::formats::schema::description::*;
            use $crate::formats::schema::macros::*;

            describe_choice!($name ($($doc)+) $(($($meaning)*) $variant;)+);
            |($($name::$variant)|+)| ()
        };
    };
}

macro_rules! field_reader {
    ($name:ident $from:tt $field:block $type:ty) => {};
    ($name:ident($($from:tt)+) { $field:expr } $type:ty [$range:expr]) => {
        pub fn $name($($from)+, loader: &mut Loader) -> Option<<$type as Readable>::Value> {
            $field.read(loader, $range)
        }
    };
    ($name:ident($($from:tt)+) { $field:expr } $type:ty $([$range:expr])? = $default:expr) => {
        pub fn $name($($from)+, loader: &mut Loader) -> <$type as Readable>::Value {
            $field.read(loader, ($($range)?)).unwrap_or_else(|| FromLiteral::from_literal($default))
        }
    };
}

macro_rules! describe_type {
    ($type:ty) => {
        <$type>::describe()
    };
    ($type:ty [$range:expr]) => {
        Type::Within(<$type>::describe().into(), *$range.start() as f32..=*$range.end() as f32)
    };
}

macro_rules! describe_default {
    ($type:ty) => {
        if <$type>::OPTIONAL { LeftOut::Nothing } else { LeftOut::Error }
    };
    ($type:ty | $words:tt $(= $default:expr)?) => {
        LeftOut::Explained($words)
    };
    ($type:ty = $default:expr) => {
        LeftOut::Value(format!("{:?}", $default))
    };
}

macro_rules! describe_fields {
    ($(($($doc:literal)*) $field:ident: $type:ty $([$range:expr])? $(| $words:tt)? $(= $default:expr)?,)+) => {{
        let above = &mut "";
        vec![$(Field {
            name: stringify!($field),
            meaning: meaning(concat!($($doc),*), above),
            takes: describe_type!($type $([$range])?),
            left_out: describe_default!($type $(| $words)? $(= $default)?),
        }),+]
    }};
}

macro_rules! describe_choice {
    ($name:ident ($($doc:literal)+) $(($($meaning:literal)*) $variant:ident $($payload:expr)?;)+) => {
        impl Described for $name {
            fn describe() -> Type {
                static CHOICE: std::sync::LazyLock<Choice> = std::sync::LazyLock::new(|| {
                    let above = &mut "";
                    Choice {
                        name: stringify!($name).trim_end_matches("Document"),
                        meaning: concat!($($doc),+).trim(),
                        variants: vec![$(Variant {
                            name: stringify!($variant),
                            meaning: meaning(concat!($($meaning),*), above),
                            payload: None $(.or(Some($payload)))?,
                        }),+],
                    }
                });
                Type::Choice(|| &CHOICE)
            }
        }
    };
}

pub(super) use {
    choice, describe_choice, describe_default, describe_fields, describe_type, field_reader, keywords, record,
};

// The expansions import these from here.
pub(super) use super::values::{FromLiteral, Readable};
pub(super) use crate::formats::load::Loader;
