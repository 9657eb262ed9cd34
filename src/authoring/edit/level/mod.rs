//! Edits of a level.
//!
//! - `cells`, `clipping`, `things`, `start`, `light`, `growth`: what the editor's tools do;
//! - `brush`: what painting does to a cell's fields;
//! - `layers`: the characters of the map and its marks;
//! - `legend`: finds the character for a cell, or adds one;
//! - `cell_fields`: a legend entry, with all that it inherits.

mod brush;
mod cell_fields;
mod cells;
mod clipping;
mod growth;
mod layers;
mod legend;
mod light;
mod start;
mod things;

pub use self::brush::{Brush, Surface};
pub use self::cells::Slab;
pub use self::clipping::Clipping;
pub use self::light::{Dial, DialValue};
pub use self::things::Placing;
