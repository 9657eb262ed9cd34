//! A level's ground.
//!
//! - `grid`: the cells, each a stack of blocks.
//! - `terrain`: a voxel model as ground. `landing_place` picks where the player arrives on it.
//! - `figure`: the shape and size of a thing.
//! - `clearance`: the size of the player's body.
//! - `line_of_sight`: the block or door that a ray meets. `surface_hit` has the exact point.
//! - `explored`: the cells that the player has seen.
//! - `map_text`: where each cell is written in the level's file.

mod clearance;
mod explored;
mod figure;
mod grid;
mod landing_place;
mod line_of_sight;
mod map_text;
mod surface_hit;
mod terrain;

pub use self::clearance::{BODY_RADIUS, CROUCHED_HEIGHT, STANDING_HEIGHT, STEP_HEIGHT};
pub use self::explored::Explored;
pub use self::figure::{Figure, Shape};
pub use self::grid::{Block, Grid, Stack, StackId, block_underfoot};
pub use self::line_of_sight::{door_hit, first_block_hit, is_line_clear};
pub use self::map_text::{MapText, RowText};
pub use self::surface_hit::{BlockFace, SurfaceHit};
pub use self::terrain::{TERRAIN_VOXEL_CELLS, Terrain};
