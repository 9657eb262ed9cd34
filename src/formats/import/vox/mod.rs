//! MagicaVoxel's `.vox` files. Their z is up, as ours is, but their y runs north and ours south.

mod chunks;
mod model;
mod scene;

pub use self::model::{PALETTE_ENTRIES, read_vox};
