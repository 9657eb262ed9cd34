//! A texture or a sprite.

use std::path::PathBuf;

use crate::canvas::{Colour, ColourSet};
use crate::formats::load::{Loader, RowsField};
use crate::formats::ron::{Located, Optional};
use crate::formats::schema::description::{Described, NameKind, Type};
use crate::formats::schema::macros::{choice, record};
use crate::formats::schema::values::Readable;

choice! {
    /// The pixels of a texture or a sprite.
    #[derive(Clone, Copy)]
    pub enum PictureDocument {
        /// Short for a `Picture` with only that field.
        Rows(rows: RowsField),
        Png(path: Located<PathBuf>),
        /// Pixels that may be animated, seen from several sides, or glowing.
        Picture {
            /// The pixels, a colour for each character. A `|` in a row is skipped, to set frames apart.
            rows: Option<RowsField> | "required, without `png`",
            /// A PNG file. Its pixels become the nearest colours, and alpha under 128 becomes `.`.
            png: Optional<PathBuf>,
            /// The rectangle to take, as from an atlas. Frames and views divide what is left.
            crop: Optional<CropDocument> | "all of it",
            /// How many of its pixels span one cell.
            texels: Optional<u32> [1..=4096] = 16,
            /// Animation frames, side by side.
            frames: Optional<u32> [1..=256] = 1,
            /// Frames a second.
            fps: Optional<f32> [0.0..=60.0] = 6.0,
            /// Views of a sprite, one below the other: from its front, then walking anticlockwise round it.
            /// With 4 it faces you, left, away, right.
            views: Optional<u32> [1..=32] = 1,
            /// Colours that shine by themselves, whatever the light.
            glow: Optional<ColourSet>,
            /// A colour to treat as `.`.
            transparent: Optional<Colour>,
        },
        /// Words on a board, in the game's font.
        Sign {
            /// Up to 200 letters. `\n` starts another line.
            text: Located<String>,
            /// The colour of the letters.
            colour: Optional<Colour> = '7',
            /// The sign shines by itself, whatever the light.
            glow: Optional<bool> = false,
            /// The colour behind the letters. With `'.'` they stand free.
            board: Optional<ColourOrNothing> | "`'h'`, or `'f'` behind dark letters",
            /// The colour of a line round the edge. With `'.'` there is none.
            border: Optional<ColourOrNothing> | "`colour`, if there is a board",
            /// The letters run downwards, twice as wide, and each line is a column.
            vertical: Optional<bool> = false,
            /// How many of its pixels span one cell, as for a `Picture`. A capital is 6 high.
            texels: Optional<u32> | "24, or for a texture as many more as fit it to one cell",
        },
    }
}

record! {
    /// A rectangle of a picture, in pixels.
    pub struct CropDocument {
        /// Its top left corner, counted from 0 at the picture's top left.
        x: Optional<u32> [0..=4095] = 0,
        y: Optional<u32> [0..=4095] = 0,
        /// Its size. It must lie within the picture.
        width: Located<u32> [1..=4096],
        height: Located<u32> [1..=4096],
    }
}

/// A sprite's name, or a picture that is written in its place.
pub enum SpriteOrPicture {}

impl Described for SpriteOrPicture {
    fn describe() -> Type {
        Type::NameOr(NameKind::Sprite, PictureDocument::describe().into())
    }
}

/// A colour, or `'.'` for none.
pub enum ColourOrNothing {}

impl Described for ColourOrNothing {
    fn describe() -> Type {
        Type::Colour
    }
}

impl Readable for Located<ColourOrNothing> {
    type Range = ();
    type Value = Option<Colour>;

    fn read(self, loader: &mut Loader, (): ()) -> Option<Self::Value> {
        let field = Located::<char>::at(self.span);
        if loader.value(field)? == '.' { Some(None) } else { loader.colour(field).map(Some) }
    }
}
