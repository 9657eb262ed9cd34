//! The Latin, Greek and Cyrillic letters drawn in `font.txt`. An accented letter that is not drawn there is
//! its plain letter with the accent set over it.

use std::borrow::Cow;
use std::sync::LazyLock;

use glam::IVec2;
use rustc_hash::FxHashMap;
use unicode_normalization::char::{compose, decompose_canonical, is_combining_mark};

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
static DRAWN: LazyLock<FxHashMap<char, Glyph>> = LazyLock::new(|| {
    let mut glyphs = FxHashMap::from_iter([(' ', Glyph { advance: SPACE_WIDTH + 1, ink: Vec::new() })]);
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
    pub fn all_of(text: &str) -> Vec<Cow<'static, Self>> {
        let mut parts = Vec::with_capacity(text.len());
        text.chars().for_each(|letter| decompose_canonical(letter, |part| parts.push(part)));
        parts
            .chunk_by(|_, next| is_combining_mark(*next))
            .map(|parts| Self::new(parts[0], &parts[1..]))
            .collect()
    }

    fn new(letter: char, accents: &[char]) -> Cow<'static, Self> {
        let composed = accents.iter().try_fold(letter, |letter, &accent| compose(letter, accent));
        if let Some(glyph) = composed.and_then(|letter| DRAWN.get(&letter)) {
            return Cow::Borrowed(glyph);
        }
        let letter = match letter {
            'i' | 'і' if !accents.is_empty() => 'ı',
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
        Cow::Owned(glyph)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ink(letter: char) -> Vec<IVec2> {
        Glyph::all_of(&letter.to_string()).remove(0).into_owned().ink
    }

    /// No letter may look like another, or like the box that stands for a missing one.
    fn assert_distinct(letters: impl Iterator<Item = char>) {
        let mut seen = FxHashMap::from_iter([(ink('龍'), '龍')]);
        for letter in letters {
            assert!(can_write(letter), "{letter}");
            assert_eq!(seen.insert(ink(letter), letter), None, "{letter}");
        }
    }

    #[test]
    fn each_letter_of_the_latin_alphabets_has_a_glyph_of_its_own() {
        let accented = ('À'..='ÿ').filter(|letter| letter.is_alphabetic()).chain("čšžřěůłąęśżőğşș".chars());
        // At this size, õ has the same pixels as ő. No language uses both.
        assert_distinct(('!'..='~').chain(accented).filter(|&letter| letter != 'õ'));
    }

    #[test]
    fn each_greek_letter_has_a_glyph_of_its_own() {
        let letters = ('Ά'..='ώ').filter(|letter| letter.is_alphabetic());
        assert_distinct(letters.chain('0'..='9').chain("«»΄―\u{37e}\u{387}".chars()));
    }

    #[test]
    fn each_cyrillic_letter_has_a_glyph_of_its_own() {
        assert_distinct(('Ѐ'..='џ').chain('0'..='9').chain("Ґґ«»„“‚ʼ№".chars()));
    }

    #[test]
    fn an_accent_looks_the_same_typed_after_its_letter() {
        for (apart, joined) in [("e\u{301}", 'é'), ("і\u{308}", 'ї'), ("ι\u{308}\u{301}", 'ΐ')] {
            assert_eq!(Glyph::all_of(apart)[0].ink, ink(joined), "{joined}");
        }
    }
}
