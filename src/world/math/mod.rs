//! Geometry, grids, randomness and the time step. Nothing here knows about the game.
//!
//! - `angle`, `pose`: headings, and positions with a heading.
//! - `cells`, `array2`: grid coordinates, and a value for each cell.
//! - `grid_walk`: the cells along a ray.
//! - `spatial_grid`: finds the items near a point.
//! - `noise`, `random`: random numbers from a position, and from a seed.
//! - `time`: the length of a tick, and easing.

mod angle;
mod array2;
mod cells;
mod grid_walk;
mod noise;
mod pose;
mod random;
mod spatial_grid;
mod time;

pub use self::angle::Angle;
pub use self::array2::Array2;
pub use self::cells::{Side, around, cell_of, cells_between, centre_of};
pub use self::grid_walk::{GridWalk, crossing};
pub use self::noise::{value_noise, white_noise};
pub use self::pose::{Pose, View, in_frame_of};
pub use self::random::Rng;
pub use self::spatial_grid::SpatialGrid;
pub use self::time::{TICK_SECONDS, TICKS_PER_SECOND, smoothstep, ticks_in};
