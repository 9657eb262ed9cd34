//! Tiled's `.tmx` maps, with their `.tsx` tilesets and `.tx` templates. Start at `level.rs`.
//!
//! The `tiled` crate is not used: it needs C for zstd, inflates data without a limit, and gives no positions.

mod cells;
mod layers;
mod level;
mod level_text;
mod notes;
mod objects;
mod textures;
mod tile_data;
mod tile_layers;
mod tilesets;
mod xml;

pub use self::level::{TiledLevel, read_tiled_map};
pub use self::level_text::TiledLevelAsRon;
