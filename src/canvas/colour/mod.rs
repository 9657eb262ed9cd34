//! The 32 colours: the palette, its ramps from light to dark, dithering, and colour spaces.

mod dither;
mod palette;
mod ramp;
mod spaces;

pub use self::dither::{dither, gradient};
pub use self::palette::{Colour, ColourSet};
pub use self::spaces::{linear, oklab};
