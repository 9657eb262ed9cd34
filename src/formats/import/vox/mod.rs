//! MagicaVoxel's `.vox` files. Their z is up, as ours is, but their y runs north and ours south.

mod chunks;
mod keyframes;
mod material;
mod model;
mod palette;
mod reader;
mod scene;

pub use self::model::read_vox;
pub use self::palette::PALETTE_ENTRIES;
