//! The letters drawn in `font.txt`. An accented one is its plain letter with the accent set over it.

use std::collections::HashMap;
use std::sync::LazyLock;

use glam::IVec2;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// The rows of a capital. Descenders take two more.
pub const CAPITAL_HEIGHT: i32 = 6;
const SPACE_WIDTH: i32 = 2;
/// An accent's two rows, and a gap.
const ACCENT_HEIGHT: i32 = 3;

#[derive(Clone, Default)]
pub struct Glyph {
    /// Its width in pixels, with the gap after it.
    pub advance: i32,
    pub ink: Vec<IVec2>,
}

/// Each paragraph of the file is a line of letters, and then their pixels side by side.
static DRAWN: LazyLock<HashMap<char, Glyph>> = LazyLock::new(|| {
    let mut glyphs = HashMap::from([(' ', Glyph { advance: SPACE_WIDTH + 1, ink: Vec::new() })]);
    let mut lines = include_str!("font.txt").lines();
    while let Some(heading) = lines.next() {
        let letters: Vec<_> = heading.split_whitespace().filter_map(|word| word.chars().last()).collect();
        for (line, y) in lines.by_ref().take_while(|line| !line.is_empty()).zip(0..) {
            for (&letter, row) in letters.iter().zip(line.split_whitespace()) {
                let glyph = glyphs.entry(letter).or_default();
                glyph.advance = row.len() as i32 + 1;
                glyph.ink.extend(row.match_indices('#').map(|(x, _)| IVec2::new(x as i32, y)));
            }
        }
    }
    glyphs
});

/// Whether `letter` shows as itself, give or take an accent, rather than as a box.
pub fn can_write(letter: char) -> bool {
    let mut can = true;
    decompose_canonical(letter, |part| {
        can &= part.is_whitespace() || is_combining_mark(part) || DRAWN.contains_key(&part)
    });
    can
}

impl Glyph {
    /// The glyphs of `text`, whether its accents were typed joined to their letters or after them.
    pub fn all_of(text: &str) -> Vec<Self> {
        let mut parts = Vec::new();
        text.chars().for_each(|letter| decompose_canonical(letter, |part| parts.push(part)));
        parts
            .chunk_by(|_, next| is_combining_mark(*next))
            .map(|parts| Self::new(parts[0], &parts[1..]))
            .collect()
    }

    fn new(letter: char, accents: &[char]) -> Self {
        let letter = match letter {
            'i' if !accents.is_empty() => 'ı',
            _ if letter.is_whitespace() => ' ',
            _ => letter,
        };
        let mut glyph = DRAWN.get(&letter).unwrap_or(&DRAWN[&char::REPLACEMENT_CHARACTER]).clone();
        let top = glyph.ink.first().map_or(0, |pixel| pixel.y);
        for accent in accents.iter().filter_map(|accent| DRAWN.get(accent)) {
            let hangs_below = accent.ink[0].y >= CAPITAL_HEIGHT;
            let rise = if hangs_below { 0 } else { top - ACCENT_HEIGHT };
            let corner = IVec2::new((glyph.advance - accent.advance + 1).div_euclid(2), rise);
            glyph.ink.extend(accent.ink.iter().map(|&pixel| corner + pixel));
        }
        glyph
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_letter_of_the_latin_alphabets_has_a_glyph_of_its_own() {
        let accented = ('À'..='ÿ').filter(|letter| letter.is_alphabetic()).chain("čšžřěůłąęśżőğşș".chars());
        let mut seen = HashMap::from([(Glyph::all_of("龍").remove(0).ink, '龍')]);
        // The two differ in nothing but their language.
        for letter in ('!'..='~').chain(accented).filter(|&letter| letter != 'õ') {
            assert_eq!(
                seen.insert(Glyph::all_of(&letter.to_string()).remove(0).ink, letter),
                None,
                "{letter}"
            );
        }
        assert_eq!(Glyph::all_of("e\u{301}")[0].ink, Glyph::all_of("é")[0].ink);
    }
}
