//! PICO-8 cartridges, as `.p8` text or `.p8.png` pictures. Their code and sound are not read.

mod cart;
mod level;
mod map;

pub use self::cart::{Cart, SHEET_SIDE};
pub use self::level::{CartLevel, CartOptions, cart_as_level};
pub use self::map::MapRows;
