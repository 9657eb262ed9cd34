//! Words on the screen, in a 4x6 font that has the accented Latin letters.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_4X6;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use glam::IVec2;

use super::{Colour, Frame, SIZE};

pub const LETTER_WIDTH: i32 = 4;
pub const LINE_HEIGHT: i32 = 7;

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub scale: i32,
}

impl Pen {
    pub const fn new(colour: Colour) -> Self {
        Self { colour, scale: 1 }
    }

    pub fn width(self, text: &str) -> i32 {
        (text.chars().count() as i32 * LETTER_WIDTH - 1) * self.scale
    }

    pub fn write(self, frame: &mut Frame, corner: IVec2, text: &str) {
        trace(text, |at| frame.fill(corner + at * self.scale, IVec2::splat(self.scale), self.colour));
    }

    /// Writes with a dark edge, to be legible over any scene.
    pub fn write_outlined(self, frame: &mut Frame, corner: IVec2, text: &str) {
        let edge = Self { colour: Colour::of('h'), ..self };
        for around in 0..9 {
            edge.write(frame, corner + IVec2::new(around % 3 - 1, around / 3 - 1), text);
        }
        self.write(frame, corner, text);
    }

    pub fn write_centred(self, frame: &mut Frame, top: i32, text: &str) {
        self.write_outlined(frame, IVec2::new((SIZE as i32 - self.width(text)) / 2, top), text);
    }
}

/// Breaks `text` into lines of at most `letters`, between words where it can.
pub fn wrap(text: &str, letters: usize) -> Vec<String> {
    textwrap::wrap(text, letters).into_iter().map(String::from).collect()
}

/// Calls `ink` for each pixel of `text`, counted from its top left corner.
fn trace(text: &str, ink: impl FnMut(IVec2)) {
    let style = MonoTextStyle::new(&FONT_4X6, BinaryColor::On);
    let Ok(_) = Text::with_baseline(text, Point::zero(), style, Baseline::Top).draw(&mut Page(ink));
}

struct Page<Ink>(Ink);

impl<Ink> OriginDimensions for Page<Ink> {
    fn size(&self) -> Size {
        Size::new_equal(SIZE as u32)
    }
}

impl<Ink: FnMut(IVec2)> DrawTarget for Page<Ink> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|Pixel(point, _)| self.0(IVec2::new(point.x, point.y)));
        Ok(())
    }
}
