//! A picture's pixels as they are stored, in rows of colours or in a PNG, and the part that `crop` takes.

use glam::{UVec2, Vec3};
use image::ImageDecoder;
use image::codecs::png::PngDecoder;

use crate::canvas::{Bitmap, Colour, ColourSet, Texel};
use crate::formats::import::{LONGEST_PICTURE_SIDE, is_opaque, open_png, read_pixels};
use crate::formats::load::{KnownFormat, Loader, Quota, Rows, RowsField};
use crate::formats::ron::{Located, Problem, Span};
use crate::formats::schema::CropDocument;
use crate::world::story::Origin;

/// A PNG's channels are rounded to this many shades, so that each palette match can be cached.
const SHADES: usize = 64;

pub struct Pixels {
    size: UVec2,
    /// In reading order. None of them glows.
    texels: Vec<Texel>,
}

/// A rectangle that lies within some [`Pixels`].
pub struct Crop<'a> {
    pixels: &'a Pixels,
    corner: UVec2,
    pub size: UVec2,
}

impl Pixels {
    pub fn from_rows(loader: &mut Loader, field: RowsField) -> Option<Self> {
        let rows = Rows::read(loader, field, "the picture", LONGEST_PICTURE_SIDE as usize, true)?;
        let size = rows.size;
        loader.spend(Quota::UncroppedPixels, (size.x * size.y) as usize, field.span)?;
        let mut texels = vec![Texel::NOTHING; (size.x * size.y) as usize];
        rows.for_each_colour(loader, |at, colour| {
            texels[(at.y * size.x + at.x) as usize] = Texel::matte(colour)
        });
        Some(Self { size, texels })
    }

    /// Errors point at where the file is `named`.
    pub fn from_png(loader: &mut Loader, origin: &Origin, named: Span) -> Option<Self> {
        let (path, bytes) = loader.bytes(origin, Some(named))?;
        let decoder = open_png(&bytes);
        let (width, height) = decoder.as_ref().map_or((0, 0), PngDecoder::dimensions);
        loader.spend(Quota::UncroppedPixels, (width * height) as usize, named)?;
        let image = match decoder.and_then(read_pixels) {
            Ok(image) => image,
            Err(error) => {
                let failure = format!("cannot read `{}` as a PNG:", path.display());
                let problem = match KnownFormat::of(&path, &bytes).filter(|format| !format.is_png()) {
                    Some(other) => other.problem(&format!("{failure} it")),
                    None => Problem::error(format!("{failure} {error}")).unfinished(true),
                };
                return loader.fail(named, problem);
            }
        };
        let mut nearest = vec![None; SHADES.pow(3)];
        let texels = image.pixels().map(|pixel| {
            let shades @ [red, green, blue] =
                [0, 1, 2].map(|channel| usize::from(pixel[channel]) * SHADES / 256);
            let find =
                || Colour::nearest(Vec3::from(shades.map(|shade| (shade as f32 + 0.5) / SHADES as f32)));
            match is_opaque(pixel.0) {
                true => {
                    Texel::matte(*nearest[(red * SHADES + green) * SHADES + blue].get_or_insert_with(find))
                }
                false => Texel::NOTHING,
            }
        });
        Some(Self { size: image.dimensions().into(), texels: texels.collect() })
    }

    pub fn whole(&self) -> Crop<'_> {
        Crop { pixels: self, corner: UVec2::ZERO, size: self.size }
    }

    pub fn crop(&self, loader: &mut Loader, field: Located<CropDocument>) -> Option<Crop<'_>> {
        let document = loader.value(field)?;
        let corner = UVec2::new(document.x(loader), document.y(loader));
        let (width, height) = (document.width(loader), document.height(loader));
        let size = UVec2::new(width?, height?);
        let end = corner + size;
        if end.cmple(self.size).all() {
            return Some(Crop { pixels: self, corner, size });
        }
        let help = match end.x > self.size.x {
            true => format!("`x` + `width` is {}, and can be at most {}", end.x, self.size.x),
            false => format!("`y` + `height` is {}, and can be at most {}", end.y, self.size.y),
        };
        let message =
            format!("this crop reaches outside the picture, which is {}x{}", self.size.x, self.size.y);
        loader.fail(field.span, Problem::error(message).help(help))
    }
}

impl Crop<'_> {
    pub fn bitmap(&self, glow: ColourSet, transparent: Option<Colour>) -> Bitmap {
        Bitmap::from_fn(self.size, |at| {
            let at = self.corner + at;
            let texel = self.pixels.texels[(at.y * self.pixels.size.x + at.x) as usize];
            let shows = texel.is_opaque() && Some(texel.colour()) != transparent;
            if shows { Texel::new(texel.colour(), glow) } else { Texel::NOTHING }
        })
    }
}
