//! Limits: `sizes` for one map or model, and `budget` for a load in total.

mod budget;
mod sizes;

pub use self::budget::{Budget, Quota};
pub use self::sizes::{
    COORDINATES, LONGEST_MAP_SIDE, LONGEST_MODEL_SIDE, MOST_COUNT, MOST_MODEL_CELLS, MOST_MODEL_FRAMES,
    MOST_THINGS, OFFSETS, cells_in, check_size,
};
