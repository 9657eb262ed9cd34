//! Pixels and colours: what everything is drawn with. Nothing here knows about the game.
//!
//! - `frame`: the 128x128 picture.
//! - `colour`: the 32-colour palette, and dithering.
//! - `shade`: the palette colour of a surface under any light and fog.
//! - `texture`: bitmaps, with their animation frames and mipmaps.
//! - `text`: the font, and writing with it.
//! - `fast_math`: rounding and clamping for inner loops.

mod colour;
mod fast_math;
mod frame;
mod shade;
pub mod text;
mod texture;

pub use self::colour::{Colour, ColourSet, dither, gradient, linear, oklab};
pub use self::fast_math::{at_least, at_most, fast_floor, fast_fract, floored, four, lanes, whole_parts};
pub use self::frame::{Frame, SIZE};
pub use self::shade::{Daylight, Exposure, Illumination, ShadeTable, light_tint};
pub use self::texture::{
    Bitmap, MipLevel, Mipmaps, SpriteSheet, TEXELS_PER_CELL, TexCoord, Texel, Texture, TextureCache,
    TextureId, blend,
};
