//! Decodes a PNG, within the limit on its size.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, RgbaImage};

pub const LONGEST_PICTURE_SIDE: u32 = 4096;

/// Textures and voxels have no partial transparency, so alpha is rounded to on or off.
pub fn is_opaque([.., alpha]: [u8; 4]) -> bool {
    alpha >= 128
}

pub fn decode_png(bytes: &[u8]) -> anyhow::Result<RgbaImage> {
    read_pixels(open_png(bytes)?)
}

/// Reads only the header, so that the size can be checked before the pixels are allocated.
pub fn open_png(bytes: &[u8]) -> anyhow::Result<PngDecoder<Cursor<&[u8]>>> {
    let decoder = PngDecoder::new(Cursor::new(bytes))?;
    let (width, height) = decoder.dimensions();
    anyhow::ensure!(
        width.max(height) <= LONGEST_PICTURE_SIDE,
        "it is {width}x{height}, and the limit is {LONGEST_PICTURE_SIDE}x{LONGEST_PICTURE_SIDE}"
    );
    Ok(decoder)
}

pub fn read_pixels(decoder: impl ImageDecoder) -> anyhow::Result<RgbaImage> {
    Ok(DynamicImage::from_decoder(decoder)?.into_rgba8())
}
