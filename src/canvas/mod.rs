//! Pixels and colours: what everything is drawn with. Nothing here knows about the game.

mod colour;
mod fast_math;
mod frame;
mod shade_table;
pub mod text;
mod texture;

pub use self::colour::{Colour, ColourSet, dither, gradient};
pub use self::fast_math::{at_least, at_most, fast_floor};
pub use self::frame::{Frame, SIZE, Screenful};
pub use self::shade_table::{Illumination, ShadeTable, light_tint};
pub use self::texture::{
    Bitmap, MipLevel, SpriteSheet, TEXELS_PER_CELL, Texel, Texture, TextureCache, TextureId,
};
