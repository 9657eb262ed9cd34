//! Values as they are written in RON.

use std::fmt::{self, Display, Formatter};

use crate::world::weather::Flakes;

/// Displays as a string in quotes, with whatever escapes it needs.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&ron::to_string(self.0).map_err(|_| fmt::Error)?)
    }
}

/// A list of strings, in its brackets.
pub fn quoted_list<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    format!("[{}]", texts.into_iter().map(|text| Quoted(text).to_string()).collect::<Vec<_>>().join(", "))
}

pub fn flakes_as_ron(Flakes { amount, colour, glows, fall, wind }: Flakes) -> String {
    format!("(amount: {amount}, colour: '{}', glow: {glows}, fall: {fall}, wind: {wind})", colour.to_char())
}

/// Characters for a generated legend. Letters with accents, and those of other scripts, follow `first`.
pub fn legend_letters(first: &str) -> impl Iterator<Item = char> {
    first.chars().chain(('À'..).filter(|letter| letter.is_uppercase() || letter.is_lowercase()))
}
