//! Text: the font, the pen that writes and wraps it on the screen, and the lettering of signs.

mod font;
mod lettering;
mod pen;
mod sign;

pub use self::font::{CAPITAL_HEIGHT, can_write};
pub use self::lettering::Lettering;
pub use self::pen::{FULL_WIDTH, LINE_HEIGHT, Pen, width, wrap};
pub use self::sign::Sign;
