//! The palette colour of a surface under any light and fog.
//!
//! - `light`: how lights add up, and the exact colour that a surface would take.
//! - `matching`: chooses palette colours for those, so that textures survive.
//! - `illumination`: rounds the light at a pixel to a row of the table.
//! - `table`: every colour under every such light.

mod illumination;
mod light;
mod matching;
mod table;

pub use self::illumination::{Exposure, Illumination, light_tint};
pub use self::light::Daylight;
pub use self::table::ShadeTable;
