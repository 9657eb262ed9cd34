//! Frames as PNG and GIF files.

use std::borrow::Cow;
use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};

use crate::canvas::{Colour, Frame, SIZE};

/// GIF counts time in hundredths of a second, and 5 is a whole number of ticks: 3.
pub const TICKS_PER_GIF_FRAME: u32 = 3;
const GIF_FRAME_HUNDREDTHS: u16 = 5;

pub fn png(frame: &Frame, scale: u32) -> anyhow::Result<Vec<u8>> {
    let side = SIZE as u32 * scale;
    let image = RgbImage::from_fn(side, side, |x, y| {
        Rgb(frame.columns[(x / scale) as usize][(y / scale) as usize].rgb())
    });
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

/// A looping animation, compressed as it is added to.
pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    scale: usize,
}

impl Gif {
    pub fn new(scale: u32) -> anyhow::Result<Self> {
        let side = SIZE as u16 * scale as u16;
        let mut encoder =
            gif::Encoder::new(Vec::new(), side, side, Colour::ALL.map(Colour::rgb).as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, scale: scale as usize })
    }

    pub fn add(&mut self, frame: &Frame) -> anyhow::Result<()> {
        let side = SIZE * self.scale;
        let index =
            |pixel: usize| frame.columns[pixel % side / self.scale][pixel / side / self.scale].index() as u8;
        Ok(self.encoder.write_frame(&gif::Frame {
            width: side as u16,
            height: side as u16,
            delay: GIF_FRAME_HUNDREDTHS,
            buffer: Cow::Owned((0..side * side).map(index).collect()),
            ..gif::Frame::default()
        })?)
    }

    pub fn finish(self) -> anyhow::Result<Vec<u8>> {
        Ok(self.encoder.into_inner()?)
    }
}
