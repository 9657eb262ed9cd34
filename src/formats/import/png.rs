//! Decodes a PNG, within the limit on its size, and matches its pixels to the palette.

use std::io::Cursor;

use glam::Vec3;
use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, RgbaImage};

use crate::canvas::Colour;
use crate::formats::load::{KnownFormat, Loader, Quota};
use crate::formats::ron::{Problem, Span};
use crate::world::story::Origin;

pub const LONGEST_PICTURE_SIDE: u32 = 4096;
/// A PNG's channels are rounded to this many shades, so that each palette match can be cached.
const SHADES: usize = 64;

/// Finds the colour that each pixel of a texture or sprite becomes.
pub struct PixelColours(Vec<Option<Colour>>);

impl PixelColours {
    pub fn new() -> Self {
        Self(vec![None; SHADES.pow(3)])
    }

    /// `None` if the pixel is transparent.
    #[inline]
    pub fn of(&mut self, pixel: [u8; 4]) -> Option<Colour> {
        let shades @ [red, green, blue] = [0, 1, 2].map(|channel| usize::from(pixel[channel]) * SHADES / 256);
        let find = || Colour::nearest(Vec3::from(shades.map(|shade| (shade as f32 + 0.5) / SHADES as f32)));
        is_opaque(pixel).then(|| *self.0[(red * SHADES + green) * SHADES + blue].get_or_insert_with(find))
    }
}

/// Reads a PNG that another file names. Errors point at where it is `named`.
pub fn load_png(loader: &mut Loader, origin: &Origin, named: Span) -> Option<RgbaImage> {
    let (path, bytes) = loader.bytes(origin, Some(named))?;
    let decoder = open_png(&bytes);
    let (width, height) = decoder.as_ref().map_or((0, 0), PngDecoder::dimensions);
    loader.spend(Quota::UncroppedPixels, (width * height) as usize, named)?;
    let problem = |error| {
        let failure = format!("cannot read `{}` as a PNG:", path.display());
        match KnownFormat::of(&path, &bytes).filter(|format| !format.is_png()) {
            Some(other) => other.problem(&format!("{failure} it")),
            None => Problem::error(format!("{failure} {error}")).unfinished(true),
        }
    };
    decoder.and_then(read_pixels).map_err(|error| loader.report(named, problem(error))).ok()
}

/// Textures and voxels have no partial transparency, so alpha is rounded to on or off.
pub fn is_opaque([.., alpha]: [u8; 4]) -> bool {
    alpha >= 128
}

pub fn decode_png(bytes: &[u8]) -> anyhow::Result<RgbaImage> {
    read_pixels(open_png(bytes)?)
}

/// Reads only the header, so that the size can be checked before the pixels are allocated.
fn open_png(bytes: &[u8]) -> anyhow::Result<PngDecoder<Cursor<&[u8]>>> {
    let decoder = PngDecoder::new(Cursor::new(bytes))?;
    let (width, height) = decoder.dimensions();
    anyhow::ensure!(
        width.max(height) <= LONGEST_PICTURE_SIDE,
        "it is {width}x{height}, and the limit is {LONGEST_PICTURE_SIDE}x{LONGEST_PICTURE_SIDE}"
    );
    Ok(decoder)
}

fn read_pixels(decoder: impl ImageDecoder) -> anyhow::Result<RgbaImage> {
    Ok(DynamicImage::from_decoder(decoder)?.into_rgba8())
}
