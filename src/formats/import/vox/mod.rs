//! MagicaVoxel's `.vox` files. Theirs is z up with y running north, so their y runs against our rows.

mod chunks;
mod model;
mod scene;

pub use self::model::{PALETTE_ENTRIES, read_vox};
