//! Walks a file's values beside the schema, to say what each one is.

use super::tree::Value;
use crate::formats::schema::{Field, Payload, Type};

/// Calls `visit` with `value` and with every value inside it that the schema knows, outermost first.
pub fn walk(text: &str, value: &Value, takes: &Type, visit: &mut impl FnMut(&Value, &Type)) {
    visit(value, takes);
    let is_list = value.brackets.as_ref().is_some_and(|brackets| brackets.opening == '[');
    let items = value.entries().iter().filter_map(|entry| entry.value.as_ref());
    match takes {
        Type::NameOr(_, inner) if value.brackets.is_some() => walk(text, value, inner, visit),
        Type::OneOrMore(inner) if !is_list => walk(text, value, inner, visit),
        Type::List(inner) | Type::OneOrMore(inner) | Type::Table(_, inner) => {
            items.for_each(|item| walk(text, item, inner, visit));
        }
        Type::Record(record) => walk_fields(text, value, &record().fields, visit),
        Type::Choice(_) => {
            let name = value.name.clone().map(|name| &text[name]);
            let variant = takes.variants().iter().find(|variant| Some(variant.name) == name);
            match variant.and_then(|variant| variant.payload.as_ref()) {
                Some(Payload::Value(_, inner)) => items.for_each(|item| walk(text, item, inner, visit)),
                Some(Payload::Fields(fields)) => walk_fields(text, value, fields, visit),
                None => {}
            }
        }
        _ => {}
    }
}

fn walk_fields(text: &str, record: &Value, fields: &[Field], visit: &mut impl FnMut(&Value, &Type)) {
    for field in fields {
        if let Some(value) = record.field(text, field.name).and_then(|entry| entry.value.as_ref()) {
            walk(text, value, &field.takes, visit);
        }
    }
}
