//! Completions that come from the schema alone: kinds of file, fields, variants, truth values and colours.

use super::item::{Completion, CompletionKind, Slot};
use crate::authoring::language::colours::hex;
use crate::authoring::language::hover::explain_field;
use crate::authoring::language::syntax::TokenKind;
use crate::canvas::Colour;
use crate::formats::ron::Kind;
use crate::formats::schema::{Field, LeftOut, Payload, Type, Variant, without_links};

/// Here and below, `next` is the character that follows the slot on its line.
pub fn kinds(slot: &Slot, next: Option<char>) -> Vec<Completion> {
    let item = |kind: Kind| {
        Some(Completion {
            explanation: without_links(kind.record()?.meaning),
            around_cursor: (next != Some('(')).then(|| ("(".into(), ")".into())),
            ..Completion::word(kind.name(), CompletionKind::Keyword, slot.replaces.clone())
        })
    };
    Kind::ALL.into_iter().filter_map(item).collect()
}

pub fn fields<'a>(
    fields: impl Iterator<Item = &'a Field>,
    slot: &Slot,
    next: Option<char>,
) -> Vec<Completion> {
    let item = |field: &Field| {
        let mut item = Completion::word(field.name, CompletionKind::Field, slot.replaces.clone());
        if next != Some(':') {
            item.text += ": ";
            item.around_cursor =
                delimiters(&field.takes).map(|(opening, closing)| (opening.into(), closing.into()));
        }
        Completion {
            explanation: explain_field(field),
            ..item.detail(field.takes.notation().replace('`', ""))
        }
    };
    fields.map(item).collect()
}

pub fn values(takes: &Type, slot: &Slot, next: Option<char>) -> Vec<Completion> {
    let word = |label| Completion::word(label, CompletionKind::Keyword, slot.replaces.clone());
    let colour = |colour: Colour| {
        slot.character(&colour.to_char().to_string(), CompletionKind::Colour).detail(hex(colour))
    };
    let variant = |variant: &Variant| Completion {
        explanation: without_links(variant.meaning),
        around_cursor: variant.payload.as_ref().filter(|_| next != Some('(')).map(brackets),
        ..word(variant.name)
    };
    match (takes, slot.token.kind) {
        (Type::Colour, TokenKind::Word | TokenKind::Character) => Colour::ALL.map(colour).into(),
        (Type::Bool, TokenKind::Word) => ["true", "false"].map(word).into(),
        (_, TokenKind::Word) => takes.variants().iter().map(variant).collect(),
        _ => Vec::new(),
    }
}

/// A variant's brackets, with the cursor at its value or at its first required field.
fn brackets(payload: &Payload) -> (String, String) {
    let (name, takes) = match payload {
        Payload::Value(_, takes) => (String::new(), Some(takes)),
        Payload::Fields(fields) => {
            match fields.first().filter(|field| matches!(field.left_out, LeftOut::Error)) {
                Some(field) => (format!("{}: ", field.name), Some(&field.takes)),
                None => (String::new(), None),
            }
        }
    };
    let (opening, closing) = takes.and_then(delimiters).unwrap_or_default();
    (format!("({name}{opening}"), format!("{closing})"))
}

/// What every value of a type is written between.
fn delimiters(takes: &Type) -> Option<(&'static str, &'static str)> {
    match takes {
        Type::Text | Type::Colours | Type::Name(_) => Some(("\"", "\"")),
        Type::Character | Type::Colour => Some(("'", "'")),
        Type::List(_) => Some(("[", "]")),
        Type::Table(..) => Some(("{", "}")),
        Type::Record(_) | Type::Pair => Some(("(", ")")),
        Type::Within(inner, _) => delimiters(inner),
        _ => None,
    }
}
