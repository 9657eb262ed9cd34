//! A texture or a sprite.

use std::path::PathBuf;

use crate::canvas::{Colour, ColourSet};
use crate::formats::load::RowsField;
use crate::formats::ron::{Located, Optional};
use crate::formats::schema::macros::choice;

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
    }
}
