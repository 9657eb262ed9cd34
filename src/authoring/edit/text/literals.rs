//! Values, written as a person would write them.

use crate::authoring::tree::Value;

/// With no more than four decimals, so that a sum's rounding error does not show.
pub fn number_literal(number: impl Into<f64>) -> String {
    // Adding 0 turns -0 into 0.
    ((number.into() * 1e4).round() / 1e4 + 0.0).to_string()
}

pub fn letter_literal(letter: char) -> String {
    ron::to_string(&letter).unwrap_or_default()
}

/// `value` on one line and without its comments, so that two values that mean the same read the same.
pub fn on_one_line(value: &Value, text: &str) -> String {
    let written = &text[value.range.clone()];
    let Some(brackets) = &value.brackets else {
        return written.parse::<f64>().map_or_else(|_| written.into(), |number| number.to_string());
    };
    let entries = brackets.entries.iter().filter_map(|entry| {
        let value = on_one_line(entry.value.as_ref()?, text);
        Some(entry.key.clone().map_or_else(|| value.clone(), |key| format!("{}: {value}", &text[key])))
    });
    let name = value.name.clone().map_or("", |name| &text[name]);
    let closing = &text[brackets.inside.end..value.range.end];
    format!("{name}{}{}{closing}", brackets.opening, entries.collect::<Vec<_>>().join(", "))
}
