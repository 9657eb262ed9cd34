//! A level's ground: the grid of blocks, voxel terrain, and lines of sight through them.

mod clearance;
mod explored;
mod figure;
mod grid;
mod landing_place;
mod line_of_sight;
mod map_text;
mod terrain;

pub use self::clearance::{BODY_RADIUS, CROUCHED_HEIGHT, STANDING_HEIGHT, STEP_HEIGHT};
pub use self::explored::Explored;
pub use self::figure::{Figure, Shape};
pub use self::grid::{Block, Grid, Stack, StackId, block_underfoot};
pub use self::line_of_sight::{door_hit, first_block_hit};
pub use self::map_text::{MapText, RowText};
pub use self::terrain::{TERRAIN_VOXEL_CELLS, Terrain};
