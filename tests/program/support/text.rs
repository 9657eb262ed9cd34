//! Finds words in a picture, by the glyphs of the game's font.

use std::collections::HashMap;

use super::Picture;

/// The pixels of `text`, and its width.
fn ink(text: &str) -> (Vec<(usize, usize)>, usize) {
    let mut glyphs: HashMap<char, Vec<&str>> = HashMap::from([(' ', vec![".."])]);
    for paragraph in include_str!("../../../src/canvas/text/font.txt").split("\n\n") {
        let mut lines = paragraph.lines().map(str::split_whitespace);
        let letters: Vec<_> = lines.next().unwrap().map(|word| word.chars().last().unwrap()).collect();
        for (&letter, row) in lines.flat_map(|rows| letters.iter().zip(rows)) {
            glyphs.entry(letter).or_default().push(row);
        }
    }
    let (mut pixels, mut left) = (Vec::new(), 0);
    for rows in text.chars().map(|letter| &glyphs[&letter]) {
        for (y, row) in rows.iter().enumerate() {
            pixels.extend(row.match_indices('#').map(|(x, _)| (left + x, y)));
        }
        left += rows[0].len() + 1;
    }
    (pixels, left - 1)
}

impl Picture {
    /// The top left pixel of `text`, if it is written anywhere in `colour`.
    pub fn find_text(&self, text: &str, colour: char) -> Option<(usize, usize)> {
        let (pixels, width) = ink(text);
        let height = pixels.iter().map(|(_, y)| y + 1).max().unwrap();
        let mut corners = (0..=128 - height).flat_map(|top| (0..=128 - width).map(move |left| (left, top)));
        corners.find(|&(left, top)| {
            pixels.iter().all(|(x, y)| self.at(left + x, top + y) == colour)
                && self.area(left..left + width, top..top + height).matches(colour).count() == pixels.len()
        })
    }

    pub fn says(&self, text: &str, colour: char) -> bool {
        self.find_text(text, colour).is_some()
    }
}
