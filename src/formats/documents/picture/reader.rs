//! Turns a picture of any kind into a texture.

use std::collections::HashMap;
use std::mem::discriminant;
use std::path::PathBuf;
use std::sync::Arc;

use glam::UVec2;

use super::pixels::Pixels;
use super::sign::{self, SignFields};
use crate::canvas::{Bitmap, Colour, ColourSet, SpriteSheet, TEXELS_PER_CELL, Texture};
use crate::formats::load::{Loader, Quota, RowsField};
use crate::formats::ron::{Located, Optional, Problem, Span};
use crate::formats::schema::{CropDocument, PictureDocument};
use crate::world::story::Origin;

/// The sides of a texture that is written as rows are multiples of this, which catches a lost row.
const TEXTURE_SIDE_MULTIPLE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PictureKind {
    Texture,
    Sprite,
}

/// The fields of a `Picture`, for which `Rows` and `Png` are short.
#[derive(Default)]
struct PictureFields {
    rows: Option<RowsField>,
    png: Optional<PathBuf>,
    crop: Optional<CropDocument>,
    texels: Optional<u32>,
    frames: Optional<u32>,
    fps: Optional<f32>,
    views: Optional<u32>,
    glow: Optional<ColourSet>,
    transparent: Optional<Colour>,
}

/// Keeps each PNG that it has decoded, since many pictures may be cropped from one atlas.
#[derive(Default)]
pub struct PictureReader {
    pngs: HashMap<Origin, Option<Pixels>>,
}

impl PictureReader {
    /// Errors about the picture as a whole point at `key`.
    pub fn read(
        &mut self,
        loader: &mut Loader,
        key: Span,
        document: PictureDocument,
        kind: PictureKind,
    ) -> Option<Arc<Texture>> {
        let texts = field_spans(document).into_iter().map(|span| Some(loader.sources.text(span?).to_owned()));
        let input = (kind, discriminant(&document), texts.collect::<Vec<_>>());
        loader.cached(input, |loader| self.read_afresh(loader, key, document, kind))
    }

    fn read_afresh(
        &mut self,
        loader: &mut Loader,
        key: Span,
        document: PictureDocument,
        kind: PictureKind,
    ) -> Option<Arc<Texture>> {
        let mut drawn = |fields| self.read_drawn(loader, key, fields, kind);
        let (bitmap, sheet) = match document {
            PictureDocument::Rows(rows) => drawn(PictureFields { rows: Some(rows), ..Default::default() }),
            PictureDocument::Png(png) => drawn(PictureFields { png: Some(png), ..Default::default() }),
            PictureDocument::Picture { rows, png, crop, texels, frames, fps, views, glow, transparent } => {
                drawn(PictureFields { rows, png, crop, texels, frames, fps, views, glow, transparent })
            }
            PictureDocument::Sign { text, colour, glow, board, border, vertical, texels } => {
                let fields = SignFields { text, colour, glow, board, border, vertical, texels };
                sign::read(loader, fields, kind == PictureKind::Texture)
            }
        }?;
        Some(loader.files.content.textures.texture(bitmap, sheet))
    }

    fn read_drawn(
        &mut self,
        loader: &mut Loader,
        key: Span,
        fields: PictureFields,
        kind: PictureKind,
    ) -> Option<(Bitmap, SpriteSheet)> {
        let PictureFields { rows, png, crop, texels, frames, fps, views, glow, transparent } = fields;
        let sheet = SpriteSheet {
            frames: PictureDocument::frames(frames, loader),
            views: PictureDocument::views(views, loader),
            frames_per_second: PictureDocument::fps(fps, loader),
            texels_per_cell: PictureDocument::texels(texels, loader) as f32,
        };
        let (glow, transparent) = (loader.read(glow).unwrap_or_default(), loader.read(transparent));
        let (pixels, source) = match (rows, png) {
            (Some(rows), None) => (&Pixels::from_rows(loader, rows)?, rows.span),
            (None, Some(png)) => (self.png(loader, png)?, png.span),
            _ => return loader.fail(key, Problem::error("a picture needs either `rows` or `png`")),
        };
        let part = crop.map_or(Some(pixels.whole()), |crop| pixels.crop(loader, crop))?;
        let (size, parts) = (part.size, UVec2::new(sheet.frames, sheet.views));
        loader.spend(Quota::Pixels, (size.x * size.y) as usize, source)?;
        if size % parts != UVec2::ZERO {
            let (span, noun) = crop.map_or((key, "picture"), |crop| (crop.span, "crop"));
            let message = format!(
                "a {}x{} {noun} does not divide into {} frames across and {} views down",
                size.x, size.y, parts.x, parts.y
            );
            return loader.fail(span, Problem::error(message));
        }
        let frame_size = size / parts;
        let may_lack_a_row =
            kind == PictureKind::Texture && rows.is_some() && crop.is_none() && texels.is_none();
        if may_lack_a_row && frame_size % TEXTURE_SIDE_MULTIPLE != UVec2::ZERO {
            let problem =
                Problem::error(format!("this texture has {} rows of {}", frame_size.y, frame_size.x));
            let help =
                format!("a texture is 16 rows of 16, or any other multiples of {TEXTURE_SIDE_MULTIPLE}");
            return loader.fail(key, problem.help(help));
        }
        Some((part.bitmap(glow, transparent), sheet))
    }

    fn png(&mut self, loader: &mut Loader, field: Located<PathBuf>) -> Option<&Pixels> {
        let entry = self.pngs.entry(loader.read(field)?);
        entry.or_insert_with_key(|origin| Pixels::from_png(loader, origin, field.span)).as_ref()
    }
}

/// Where each of a picture's fields is written. The compiler makes sure that none is missed.
fn field_spans(document: PictureDocument) -> Vec<Option<Span>> {
    macro_rules! spans {
        ($($field:expr),+) => { vec![$($field.map(|field| field.span)),+] };
    }
    match document {
        PictureDocument::Rows(rows) => spans![Some(rows)],
        PictureDocument::Png(png) => spans![Some(png)],
        PictureDocument::Picture { rows, png, crop, texels, frames, fps, views, glow, transparent } => {
            spans![rows, png, crop, texels, frames, fps, views, glow, transparent]
        }
        PictureDocument::Sign { text, colour, glow, board, border, vertical, texels } => {
            spans![Some(text), colour, glow, board, border, vertical, texels]
        }
    }
}

/// Warns of a large square PNG that gives no scale. It was most likely drawn to fill one cell.
pub fn hint_at_scale(loader: &mut Loader, document: PictureDocument, texture: &Texture) {
    let (PictureDocument::Png(png)
    | PictureDocument::Picture { png: Some(png), crop: None, texels: None, .. }) = document
    else {
        return;
    };
    let (UVec2 { x: side, y: height }, cells) = (texture.size(), texture.cells().x);
    if side != height || cells <= 1.0 {
        return;
    }
    let fix = match document {
        PictureDocument::Png(_) => {
            format!("write `Picture(png: {}, texels: {side})`", loader.sources.text(png.span))
        }
        _ => format!("add `texels: {side}`"),
    };
    let problem = Problem::warning(format!("this {side}x{side} picture is {cells} cells wide and high"));
    let help = format!("to fit it to one cell, {fix}; `texels: {TEXELS_PER_CELL}` keeps it as it is");
    loader.report(png.span, problem.help(help));
}
