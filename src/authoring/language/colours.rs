//! The colours that fields hold, for an editor to show as swatches and to pick.

use std::ops::Range;

use glam::Vec3;

use super::files::File;
use super::syntax::{Node, TokenKind};
use crate::canvas::Colour;
use crate::formats::schema::Type;

/// The pixels of pictures and models are left out, since a swatch beside each would pull their rows apart.
pub fn swatches(file: &File) -> impl Iterator<Item = (Range<usize>, Colour)> {
    file.outline().nodes.iter().flat_map(|node| colours_in(node, &file.text))
}

pub fn colours_in(node: &Node, text: &str) -> Vec<(Range<usize>, Colour)> {
    let (token, colour) = (&node.token, |digit: &str| Colour::from_char(digit.parse().ok()?));
    match node.takes() {
        Some(Type::Colour) if token.kind == TokenKind::Character => {
            colour(&token.value(text)).map(|colour| (token.range.clone(), colour)).into_iter().collect()
        }
        Some(Type::Colours) if token.is_string() => {
            let swatch = |range: Range<usize>| Some((range.clone(), colour(&token.unescape(&text[range]))?));
            token.letters(text).filter_map(swatch).collect()
        }
        _ => Vec::new(),
    }
}

/// What to write in place of the swatch that starts at `offset`, for the palette's nearest colour to `srgb`.
pub fn spell_colour(file: &File, offset: usize, srgb: Vec3) -> String {
    let digit = Colour::nearest(srgb.clamp(Vec3::ZERO, Vec3::ONE)).to_char();
    if file.text[offset..].starts_with('\'') { format!("'{digit}'") } else { digit.into() }
}

/// As in `#ff004d`.
pub fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
