//! Writes, measures and wraps text.

use glam::IVec2;

use super::font::Glyph;
use crate::canvas::colour::Colour;
use crate::canvas::frame::{Frame, SIZE};

pub const LINE_HEIGHT: i32 = 9;
/// The width of a line that leaves room for its outline, and a small margin.
pub const FULL_WIDTH: i32 = SIZE as i32 - 4;

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub scale: i32,
}

impl Pen {
    pub const OUTLINE: Colour = Colour::of('h');

    pub const fn new(colour: Colour) -> Self {
        Self { colour, scale: 1 }
    }

    pub fn write(self, frame: &mut Frame, corner: IVec2, text: &str) {
        self.stroke(frame, corner, text, 0);
    }

    /// Writes with a dark edge, to be legible over any scene.
    pub fn write_outlined(self, frame: &mut Frame, corner: IVec2, text: &str) {
        Self { colour: Self::OUTLINE, ..self }.stroke(frame, corner, text, 1);
        self.write(frame, corner, text);
    }

    pub fn write_centred(self, frame: &mut Frame, top: i32, text: &str) {
        self.write_outlined(frame, IVec2::new((SIZE as i32 - width(text) * self.scale) / 2, top), text);
    }

    pub fn write_ending_at(self, frame: &mut Frame, top_right: IVec2, text: &str) {
        self.write_outlined(frame, top_right - IVec2::X * width(text) * self.scale, text);
    }

    /// Writes on a strip of shade, so that nothing bright shows between the letters.
    pub fn write_shaded(self, frame: &mut Frame, corner: IVec2, text: &str) {
        if !text.is_empty() {
            let size = IVec2::new(width(text) + 4, LINE_HEIGHT);
            frame.recolour(corner - IVec2::new(2, 1), size, |colour| colour.darker_by(3));
        }
        self.write_outlined(frame, corner, text);
    }

    /// Centres as many lines as `text` takes, each on a strip of shade, and returns the row after them.
    pub fn write_paragraph(self, frame: &mut Frame, top: i32, text: &str) -> i32 {
        wrap(text, FULL_WIDTH).iter().fold(top, |top, line| {
            self.write_shaded(frame, IVec2::new((SIZE as i32 - width(line)) / 2, top), line);
            top + LINE_HEIGHT
        })
    }

    fn stroke(self, frame: &mut Frame, mut corner: IVec2, text: &str, spread: i32) {
        for glyph in Glyph::all_of(text) {
            for &pixel in &glyph.ink {
                let size = IVec2::splat(self.scale + 2 * spread);
                frame.fill(corner + pixel * self.scale - spread, size, self.colour);
            }
            corner.x += glyph.advance * self.scale;
        }
    }
}

/// The width of `text` in pixels.
pub fn width(text: &str) -> i32 {
    Glyph::all_of(text).iter().map(|glyph| glyph.advance).sum::<i32>() - 1
}

/// Breaks `text` into lines of at most `pixels`: at its own line ends, between words, or else inside one.
pub fn wrap(text: &str, pixels: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        if width(paragraph) <= pixels {
            lines.push(paragraph.to_owned());
            continue;
        }
        let mut line = String::new();
        for letter in paragraph.chars() {
            line.push(letter);
            if letter != ' ' && width(&line) > pixels {
                let rest =
                    line.split_off(line.rfind(' ').map_or(line.len() - letter.len_utf8(), |gap| gap + 1));
                lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
            }
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_letter_and_breaks_a_word_only_when_it_must() {
        assert_eq!(wrap("one café\n\nnnnnnnn o", width("nnnnn")), ["one", "café", "", "nnnnn", "nn o"]);
    }
}
