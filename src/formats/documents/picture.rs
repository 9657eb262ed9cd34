//! Textures and sprites, from rows of colours or from a PNG.

use std::path::PathBuf;
use std::sync::Arc;

use glam::{UVec2, Vec3};
use image::ImageDecoder;
use image::codecs::png::PngDecoder;

use crate::canvas::{Bitmap, Colour, SpriteSheet, Texel, Texture};
use crate::formats::import::{LONGEST_PICTURE_SIDE, is_opaque, open_png, read_pixels};
use crate::formats::load::{KnownFormat, Loader, Quota, Rows, RowsField};
use crate::formats::ron::{Located, Problem, Span};
use crate::formats::schema::PictureDocument;

/// The sides of a texture that is written as rows are multiples of this, which catches a lost row.
const TEXTURE_SIDE_MULTIPLE: u32 = 8;
/// A PNG's channels are rounded to this many shades, so that each palette match can be cached.
const SHADES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PictureKind {
    Texture,
    Sprite,
}

/// Errors about the picture as a whole point at `key`.
pub fn read(
    loader: &mut Loader,
    key: Span,
    document: PictureDocument,
    kind: PictureKind,
) -> Option<Arc<Texture>> {
    let (rows, png, frames, fps, views, glow, transparent) = match document {
        PictureDocument::Rows(rows) => (Some(rows), None, None, None, None, None, None),
        PictureDocument::Png(png) => (None, Some(png), None, None, None, None, None),
        PictureDocument::Picture { rows, png, frames, fps, views, glow, transparent } => {
            (rows, png, frames, fps, views, glow, transparent)
        }
    };
    let sheet = SpriteSheet {
        frames: PictureDocument::frames(frames, loader),
        views: PictureDocument::views(views, loader),
        frames_per_second: PictureDocument::fps(fps, loader),
        ..SpriteSheet::STILL
    };
    let (glow, transparent) = (loader.read(glow).unwrap_or_default(), loader.read(transparent));
    let (size, colours) = match (rows, png) {
        (Some(rows), None) => from_rows(loader, rows)?,
        (None, Some(png)) => from_png(loader, png)?,
        _ => return loader.fail(key, Problem::error("a picture needs either `rows` or `png`")),
    };
    let parts = UVec2::new(sheet.frames, sheet.views);
    if size % parts != UVec2::ZERO {
        let message = format!(
            "a {}x{} picture does not divide into {} frames across and {} views down",
            size.x, size.y, parts.x, parts.y
        );
        return loader.fail(key, Problem::error(message));
    }
    let frame_size = size / parts;
    if kind == PictureKind::Texture && rows.is_some() && frame_size % TEXTURE_SIDE_MULTIPLE != UVec2::ZERO {
        let problem = Problem::error(format!("this texture has {} rows of {}", frame_size.y, frame_size.x));
        return loader.fail(
            key,
            problem.help(format!(
                "a texture is 16 rows of 16, or any other multiples of {TEXTURE_SIDE_MULTIPLE}"
            )),
        );
    }
    let texel = |at: UVec2| {
        let colour = colours[(at.y * size.x + at.x) as usize].filter(|&colour| Some(colour) != transparent);
        colour.map_or(Texel::NOTHING, |colour| Texel::new(colour, glow))
    };
    Some(loader.files.content.textures.texture(Bitmap::from_fn(size, texel), sheet))
}

/// A size, and the colours in reading order.
type Pixels = (UVec2, Vec<Option<Colour>>);

fn from_rows(loader: &mut Loader, field: RowsField) -> Option<Pixels> {
    let rows = Rows::read(loader, field, "the picture", LONGEST_PICTURE_SIDE as usize, true)?;
    loader.spend(Quota::Pixels, (rows.size.x * rows.size.y) as usize, field.span)?;
    let mut colours = vec![None; (rows.size.x * rows.size.y) as usize];
    rows.for_each_colour(loader, |at, colour| colours[(at.y * rows.size.x + at.x) as usize] = Some(colour));
    Some((rows.size, colours))
}

fn from_png(loader: &mut Loader, field: Located<PathBuf>) -> Option<Pixels> {
    let origin = loader.read(field)?;
    let (path, bytes) = loader.bytes(&origin, Some(field.span))?;
    let decoder = open_png(&bytes);
    let (width, height) = decoder.as_ref().map_or((0, 0), PngDecoder::dimensions);
    loader.spend(Quota::Pixels, (width * height) as usize, field.span)?;
    let image = match decoder.and_then(read_pixels) {
        Ok(image) => image,
        Err(error) => {
            if let Some(other) = KnownFormat::of(&path, &bytes).filter(|format| !format.is_png()) {
                return loader.fail(
                    field.span,
                    other.problem(&format!("cannot read `{}` as a PNG: it", path.display())),
                );
            }
            let problem = Problem::error(format!("cannot read `{}` as a PNG: {error}", path.display()));
            return loader.fail(field.span, problem.unfinished(true));
        }
    };
    let mut nearest = vec![None; SHADES.pow(3)];
    let colours = image.pixels().map(|pixel| {
        let shades @ [red, green, blue] = [0, 1, 2].map(|channel| usize::from(pixel[channel]) * SHADES / 256);
        let find = || Colour::nearest(Vec3::from(shades.map(|shade| (shade as f32 + 0.5) / SHADES as f32)));
        is_opaque(pixel.0).then(|| *nearest[(red * SHADES + green) * SHADES + blue].get_or_insert_with(find))
    });
    Some((image.dimensions().into(), colours.collect()))
}
