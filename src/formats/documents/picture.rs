//! Textures and sprites, from rows of colours or from a PNG.

use std::sync::Arc;

use glam::{UVec2, Vec3};
use image::ImageDecoder;
use image::codecs::png::PngDecoder;
use serde::Deserialize;

use crate::canvas::{Bitmap, Colour, SpriteSheet, Texel, Texture};
use crate::formats::import::{LONGEST_PICTURE_SIDE, is_opaque, open_png, read_pixels};
use crate::formats::load::{Loader, Quota, Rows, RowsField};
use crate::formats::ron::{Located, Optional, Problem, Span};

const MOST_FRAMES: u32 = 256;
const MOST_VIEWS: u32 = 32;
const DEFAULT_FRAMES_PER_SECOND: f32 = 6.0;
const TEXTURE_GRAIN: u32 = 8;
/// The shades of each channel that are told apart. A photograph has too many colours to match one by one.
const SHADES: usize = 64;

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum PictureDocument {
    Rows(RowsField),
    Png(Located<String>),
    Picture {
        rows: Option<RowsField>,
        png: Optional<String>,
        frames: Optional<u32>,
        fps: Optional<f32>,
        views: Optional<u32>,
        glow: Optional<String>,
        transparent: Optional<char>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PictureKind {
    Texture,
    Sprite,
}

/// `name` is where the picture is defined.
pub fn read(
    loader: &mut Loader,
    name: Span,
    document: PictureDocument,
    purpose: PictureKind,
) -> Option<Arc<Texture>> {
    let (rows, png, frames, fps, views, glow, transparent) = match document {
        PictureDocument::Rows(rows) => (Some(rows), None, None, None, None, None, None),
        PictureDocument::Png(png) => (None, Some(png), None, None, None, None, None),
        PictureDocument::Picture { rows, png, frames, fps, views, glow, transparent } => {
            (rows, png, frames, fps, views, glow, transparent)
        }
    };
    let sheet = SpriteSheet {
        frames: loader.number(frames, 1..=MOST_FRAMES).unwrap_or(1),
        views: loader.number(views, 1..=MOST_VIEWS).unwrap_or(1),
        frames_per_second: loader.number(fps, 0.0..=60.0).unwrap_or(DEFAULT_FRAMES_PER_SECOND),
    };
    let (glow, transparent) = (loader.colour_set(glow), loader.colour(transparent));
    let (size, colours) = match (rows, png) {
        (Some(rows), None) => from_rows(loader, rows)?,
        (None, Some(png)) => from_png(loader, png)?,
        _ => return loader.fail(name, Problem::error("a picture needs either `rows` or `png`")),
    };
    let parts = UVec2::new(sheet.frames, sheet.views);
    if size % parts != UVec2::ZERO {
        let message = format!(
            "a {}x{} picture does not divide into {} frames across and {} views down",
            size.x, size.y, parts.x, parts.y
        );
        return loader.fail(name, Problem::error(message));
    }
    let each = size / parts;
    if purpose == PictureKind::Texture && rows.is_some() && each % TEXTURE_GRAIN != UVec2::ZERO {
        let problem = Problem::error(format!("this texture has {} rows of {}", each.y, each.x));
        return loader.fail(
            name,
            problem.help(format!("a texture is 16 rows of 16, or any other multiples of {TEXTURE_GRAIN}")),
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

fn from_png(loader: &mut Loader, field: Located<String>) -> Option<Pixels> {
    let origin = loader.file_named(field)?;
    let (path, bytes) = loader.bytes(&origin, Some(field.span))?;
    let decoder = open_png(&bytes);
    let (width, height) = decoder.as_ref().map_or((0, 0), PngDecoder::dimensions);
    loader.spend(Quota::Pixels, (width * height) as usize, field.span)?;
    let image = match decoder.and_then(read_pixels) {
        Ok(image) => image,
        Err(error) => {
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
