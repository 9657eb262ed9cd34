//! Finds the letters of a string in its literal, so that a message can point at one.

use std::ops::Range;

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
