//! Writes frames and larger pictures as PNG and GIF files.

use std::borrow::Cow;
use std::io::{Cursor, Write};

use anyhow::ensure;
use glam::{IVec2, UVec2};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use crate::canvas::{Colour, Frame, SIZE};
use crate::world::math::Array2;

/// A GIF's delays are in hundredths of a second. Three ticks are exactly five of those.
pub const TICKS_PER_GIF_FRAME: u32 = 3;
const GIF_FRAME_HUNDREDTHS: u16 = 5;
const LONGEST_PNG_SIDE: u32 = 8192;

/// How black pixels are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Black {
    Opaque,
    /// For pictures of a model. No voxel is black, so black can only be the background.
    Transparent,
}

pub fn png(frame: &Frame, scale: u32) -> anyhow::Result<Vec<u8>> {
    let picture =
        Array2::from_fn(IVec2::splat(SIZE as i32), |at| frame.columns[at.x as usize][at.y as usize]);
    large_png(&picture, scale, Black::Opaque)
}

pub fn large_png(picture: &Array2<Colour>, scale: u32, black: Black) -> anyhow::Result<Vec<u8>> {
    let UVec2 { x: width, y: height } = picture.size().as_uvec2() * scale;
    ensure!(
        width.max(height) <= LONGEST_PNG_SIDE,
        "the picture would be {width}x{height}, and the limit is {LONGEST_PNG_SIDE} a side"
    );
    let image = DynamicImage::from(RgbaImage::from_fn(width, height, |x, y| {
        let colour = picture.get((UVec2::new(x, y) / scale).as_ivec2()).unwrap_or_default();
        let [red, green, blue] = colour.rgb();
        Rgba([red, green, blue, if colour == Colour::BLACK { 0 } else { u8::MAX }])
    }));
    let image = if black == Black::Opaque { image.into_rgb8().into() } else { image };
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png)?;
    Ok(bytes.into_inner())
}

/// Writes a looping GIF. Each frame is compressed as it is added, so frames do not pile up in memory.
pub struct Gif<Out: Write> {
    encoder: gif::Encoder<Out>,
    scale: usize,
    black: Black,
}

impl<Out: Write> Gif<Out> {
    pub fn new(out: Out, scale: u32, black: Black) -> anyhow::Result<Self> {
        let side = SIZE as u16 * scale as u16;
        let mut encoder = gif::Encoder::new(out, side, side, Colour::ALL.map(Colour::rgb).as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, scale: scale as usize, black })
    }

    pub fn add(&mut self, frame: &Frame) -> anyhow::Result<()> {
        let side = SIZE * self.scale;
        let index =
            |pixel: usize| frame.columns[pixel % side / self.scale][pixel / side / self.scale].index() as u8;
        Ok(self.encoder.write_frame(&gif::Frame {
            width: side as u16,
            height: side as u16,
            delay: GIF_FRAME_HUNDREDTHS,
            transparent: (self.black == Black::Transparent).then_some(Colour::BLACK.index() as u8),
            dispose: gif::DisposalMethod::Background,
            buffer: Cow::Owned((0..side * side).map(index).collect()),
            ..gif::Frame::default()
        })?)
    }

    pub fn finish(self) -> anyhow::Result<Out> {
        Ok(self.encoder.into_inner()?)
    }
}
