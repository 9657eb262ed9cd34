//! Pixels and colours: what everything is drawn with. Nothing here knows about the game.

mod colour_space;
mod dither;
mod filter;
mod font;
mod frame;
mod palette;
mod quick;
mod ramp;
mod shade;
pub mod text;
mod texture;
mod texture_cache;

pub use dither::{dither, gradient};
pub use filter::Detail;
pub use font::{CAPITAL_HEIGHT, can_write};
pub use frame::{Frame, SIZE, Screenful};
pub use palette::{Colour, ColourSet};
pub use quick::{at_least, at_most, quick_floor};
use quick::{quick_round, whole_numbers};
pub use shade::{Illumination, ShadeTable, light_tint};
pub use texture::{Bitmap, Sheet, TEXELS_PER_CELL, Texel, Texture};
pub use texture_cache::TextureCache;
