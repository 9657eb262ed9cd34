//! A picture's pixels as they are stored, in rows of colours or in a PNG, and the part that `crop` takes.

use glam::UVec2;

use crate::canvas::{Bitmap, Colour, ColourSet, Texel};
use crate::formats::import::{LONGEST_PICTURE_SIDE, PixelColours, load_png};
use crate::formats::load::{Loader, Quota, Rows, RowsField};
use crate::formats::ron::{Located, Problem, Span};
use crate::formats::schema::CropDocument;
use crate::world::story::Origin;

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
        let (image, mut colours) = (load_png(loader, origin, named)?, PixelColours::new());
        let texels = image.pixels().map(|pixel| colours.of(pixel.0).map_or(Texel::NOTHING, Texel::matte));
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
