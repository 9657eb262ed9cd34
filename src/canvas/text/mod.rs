//! Text on the screen: the font, and the pen that writes and wraps it.

mod font;
mod pen;

pub use self::font::{CAPITAL_HEIGHT, can_write};
pub use self::pen::{FULL_WIDTH, LINE_HEIGHT, Pen, width, wrap};
