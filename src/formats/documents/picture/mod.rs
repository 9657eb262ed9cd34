//! Textures and sprites.
//!
//! - `reader`: turns any kind of picture into a texture. Start here.
//! - `pixels`: reads rows of colours and PNG files, and crops them.
//! - `sign`: reads a sign's words and colours.

mod pixels;
mod reader;
mod sign;

pub use self::reader::{PictureKind, PictureReader, hint_at_scale};
