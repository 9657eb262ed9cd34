//! Edits of a level.
//!
//! - `cells`, `things`, `light`, `growth`: what the editor's tools do;
//! - `brush`: what painting does to a cell's fields;
//! - `legend`: finds the character for a cell, or adds one;
//! - `cell_fields`: a legend entry, with all that it inherits.

mod brush;
mod cell_fields;
mod cells;
mod growth;
mod legend;
mod light;
mod things;

pub use self::brush::{Brush, Surface};
pub use self::cells::{Clipping, Slab};
pub use self::light::{Dial, DialValue};
pub use self::things::Placing;
