//! Textures: texels, bitmaps, their mipmaps and animation frames, and a cache across reloads.

mod bitmap;
mod cache;
mod coordinate;
mod frames;
mod mipmap;
mod texel;

pub use self::bitmap::Bitmap;
pub use self::cache::TextureCache;
pub use self::coordinate::TexCoord;
pub use self::frames::{SpriteSheet, TEXELS_PER_CELL, Texture, TextureId};
pub use self::mipmap::{MipLevel, Mipmaps, blend};
pub use self::texel::Texel;
